#include "ui/lesson/memory_view.h"

#include "core/io/board_words.h"
#include "ui/widgets/theme.h"

#include <QPainter>

namespace sudoku::ui {

namespace {

// Every picture is drawn on a canvas of this size, which is then scaled to the widget.
constexpr QSizeF canvas(620, 310);

enum class Slot { Idle, Set, Active, Wrong };

class Picture
{
public:
    Picture(QPainter& painter, const Lesson& lesson)
        : m_painter(painter)
        , m_lesson(lesson)
        , m_step(lesson.step() ? *lesson.step() : Step())
        , m_digit(m_step.cell ? lesson.board().values()[m_step.cell->index()] : 0)
        , m_font(painter.font())
    {
    }

    void seenTable()
    {
        heading({0, 20, 620, 36},
                m_step.unit ? MemoryView::tr("Digits seen in %1").arg(io::BoardWords::unit(*m_step.unit))
                            : MemoryView::tr("Digits seen"));
        for (int digit = 1; digit <= 9; ++digit) {
            const QRectF box(69 * (digit - 1), 66, 64, 76);
            const Slot resting = m_step.memory[digit] != 0 ? Slot::Set : Slot::Idle;
            slot(box, QString::number(digit), 42, digit == m_digit ? active() : resting);
            text(box.translated(0, 56), m_step.memory[digit] != 0 ? "true" : "false", 19,
                 m_step.memory[digit] != 0 ? m_theme.accent : m_theme.quietInk, true);
        }
    }

    void masks()
    {
        for (const Unit unit : allUnits) {
            const QPointF corner(211 * static_cast<int>(unit.kind), 22 + 20 * unit.index);
            if (unit.index == 0)
                text({corner.x() + 18, 0, 180, 20},
                     std::array{"row[]", "col[]", "box[]"}[static_cast<int>(unit.kind)], 17, m_theme.quietInk,
                     true);
            text({corner, QSizeF(16, 19)}, QString::number(unit.index), 16,
                 inUse(unit) ? m_theme.accent : m_theme.quietInk, true);
            for (const Digit digit : allDigits) {
                const bool set = (m_step.memory[slotOf(unit)] >> (digit.value() - 1) & 1) != 0;
                const Slot look = inUse(unit) && digit.value() == m_digit ? active() : Slot::Set;
                slot({corner + QPointF(20 * digit.value() - 2, 0), QSizeF(19, 19)},
                     set ? QString::number(digit.value()) : QString(), 16, set ? look : Slot::Idle);
            }
        }
        if (m_digit != 0)
            masksInBinary();
    }

    void sorting()
    {
        const bool sorted = m_step.unit && !m_step.cell;
        int copied = sorted ? 9 : 0;
        if (m_step.cell) {
            const auto cells = m_step.unit->cells();
            copied = static_cast<int>(std::ranges::find(cells, *m_step.cell) - cells.begin()) + 1;
        }
        heading({0, 0, 620, 32}, MemoryView::tr("The copy"));
        heading({0, 104, 620, 32}, MemoryView::tr("Sorted"));
        heading({0, 208, 620, 32}, MemoryView::tr("Expected"));
        for (int k = 0; k < 9; ++k) {
            const QRectF box(69 * k, 36, 64, 60);
            const Slot filled = k + 1 == copied && !sorted ? Slot::Active : Slot::Set;
            slot(box, k < copied ? QString::number(m_step.memory[k]) : QString(), 36,
                 k < copied ? filled : Slot::Idle);
            const Slot compared =
                m_step.kind == Step::Fail && m_step.memory[9 + k] != k + 1 ? Slot::Wrong : Slot::Set;
            slot(box.translated(0, 104), sorted ? QString::number(m_step.memory[9 + k]) : QString(), 36,
                 sorted ? compared : Slot::Idle);
            slot(box.translated(0, 208), QString::number(k + 1), 36, Slot::Idle);
        }
    }

    void counters()
    {
        const std::array headings{MemoryView::tr("Rows"), MemoryView::tr("Columns"), MemoryView::tr("Boxes")};
        for (const Unit unit : allUnits) {
            const int kind = static_cast<int>(unit.kind);
            if (unit.index == 0)
                heading({0, 90.0 * kind, 620, 30},
                        QString("%1: s[%2] … s[%3]").arg(headings[kind]).arg(9 * kind).arg(9 * kind + 8));
            const bool checked = m_step.unit && slotOf(unit) < slotOf(*m_step.unit);
            const bool touched = m_step.unit == unit || (m_step.kind == Step::Take && inUse(unit));
            slot({69.0 * unit.index, 32.0 + 90 * kind, 64, 48}, QString::number(m_step.memory[slotOf(unit)]),
                 25, touched ? active() : (checked ? Slot::Set : Slot::Idle));
        }
        if (m_step.cell) {
            text({0, 272, 620, 34},
                 (m_digit != 0 ? MemoryView::tr("Range check: %1 is within 1 to 9")
                               : MemoryView::tr("Range check: %1 is outside 1 to 9"))
                     .arg(m_digit),
                 23, m_digit != 0 ? m_theme.good : m_theme.bad, false, Qt::AlignLeft);
        }
    }

private:
    /// The three masks as they were before this step, and what AND and OR make of them.
    void masksInBinary()
    {
        const auto binary = [](int value) { return QString::number(value, 2).rightJustified(9, '0'); };
        const auto line = [&](int row, const QString& name, const QStringList& columns, const QColor& ink) {
            text({0, 210.0 + 25 * row, 100, 25}, name, 21, ink, true, Qt::AlignLeft);
            for (int column = 0; column < 3; ++column)
                text({100.0 + 150 * column, 210.0 + 25 * row, 210, 25}, columns[column], 21, ink, true,
                     Qt::AlignLeft);
        };
        const int bit = 1 << (m_digit - 1);
        const Memory before =
            m_lesson.stepsDone() > 1 ? m_lesson.trace().steps[m_lesson.stepsDone() - 2].memory : Memory();
        line(0, "bit", {binary(bit), "& bit", "| bit"}, m_theme.accent);
        for (int row = 1; const Unit unit : unitsOf(*m_step.cell)) {
            const int mask = before[slotOf(unit)];
            line(row, QString(std::array{"row[%1]", "col[%1]", "box[%1]"}[row - 1]).arg(unit.index),
                 {binary(mask), binary(mask & bit),
                  m_step.kind == Step::Take ? binary(mask | bit) : QString()},
                 (mask & bit) != 0 ? m_theme.bad : m_theme.ink);
            ++row;
        }
    }

    bool inUse(Unit unit) const { return m_step.cell && unit.contains(*m_step.cell); }
    Slot active() const
    {
        return m_step.kind == Step::Repeat || m_step.kind == Step::Fail ? Slot::Wrong : Slot::Active;
    }

    void heading(const QRectF& rect, const QString& words)
    {
        text(rect, words, 23, m_theme.quietInk, false, Qt::AlignLeft);
    }

    void text(const QRectF& rect, const QString& words, int size, const QColor& ink, bool fixed,
              Qt::Alignment side = Qt::AlignHCenter)
    {
        QFont font = fixed ? m_fixedFont : m_font;
        font.setPixelSize(size);
        m_painter.setFont(font);
        m_painter.setPen(ink);
        m_painter.drawText(rect, static_cast<int>(side | Qt::AlignVCenter) | Qt::TextDontClip, words);
    }

    void slot(const QRectF& rect, const QString& words, int size, Slot look)
    {
        const auto index = static_cast<std::size_t>(look);
        const QColor fill =
            std::array{m_theme.surface, m_theme.accentFill, m_theme.accent, m_theme.bad}[index];
        m_painter.setPen(QPen(look == Slot::Idle ? m_theme.border : fill, 1));
        m_painter.setBrush(fill);
        // What is wrong is round, like the rings on the board, so that it does not rest on colour.
        const qreal radius = rect.height() / (look == Slot::Wrong ? 2 : 8);
        m_painter.drawRoundedRect(rect, radius, radius);
        text(rect, words, size,
             std::array{m_theme.quietInk, m_theme.ink, m_theme.surface, m_theme.surface}[index], false);
    }

    QPainter& m_painter;
    const Lesson& m_lesson;
    const Theme& m_theme = Theme::current();
    Step m_step;
    int m_digit;
    QFont m_font;
    QFont m_fixedFont = fixedFont(m_font);
};

} // namespace

MemoryView::MemoryView(const Lesson& lesson, QWidget* parent)
    : QWidget(parent)
    , m_lesson(lesson)
{
    setAccessibleName(tr("Memory"));
    connect(&lesson, &Lesson::changed, this, qOverload<>(&QWidget::update));
}

void MemoryView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const qreal scale = std::min(width() / canvas.width(), height() / canvas.height());
    painter.translate((width() - scale * canvas.width()) / 2 + 1, 0);
    painter.scale(scale, scale);

    Picture picture(painter, m_lesson);
    switch (m_lesson.method()) {
    case Method::Passes:
        picture.seenTable();
        break;
    case Method::Bitmask:
        picture.masks();
        break;
    case Method::Sort:
        picture.sorting();
        break;
    case Method::Sum:
    case Method::PowerSum:
        picture.counters();
        break;
    }
}

} // namespace sudoku::ui
