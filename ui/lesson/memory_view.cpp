#include "ui/lesson/memory_view.h"

#include "ui/lesson/scene.h"
#include "ui/widgets/theme.h"

#include <QPainter>

namespace sudoku::ui {

namespace {

// Every picture is drawn on a canvas of this size, with text of one size, and then scaled to the widget.
constexpr QSizeF canvas(560, 156);
constexpr int canvasText = 24;
constexpr qreal labelWidth = 112;
constexpr qreal masksHeight = 187;
constexpr qreal allMasksHeight = 206;

enum class Slot { Idle, Set, Active, Wrong };

class MemoryPicture
{
public:
    MemoryPicture(QPainter& painter, const Lesson& lesson)
        : m_painter(painter)
        , m_hidesBox(lesson.slide() && lesson.slide()->hidesBox)
        , m_before(lesson.stepsDone() > 1 ? lesson.trace().steps[lesson.stepsDone() - 2].memory : Memory())
        , m_step(lesson.step() ? *lesson.step() : Step())
        , m_digit(m_step.cell ? lesson.board().values()[m_step.cell->index()] : 0)
        , m_font(painter.font())
    {
        if (lesson.slide() && lesson.slide()->isBeforeStep)
            m_step.memory = m_before;
    }

    void seenTable()
    {
        label(0, "d", true);
        label(1, "seen[d]", true);
        for (int digit = 0; digit <= 9; ++digit) {
            const bool seen = m_step.memory[digit] != 0;
            const bool isCurrent = digit == m_digit && digit != 0;
            text(place(0, digit, 10), QString::number(digit), m_theme.quietInk, true);
            slot(place(1, digit, 10), seen ? "T" : "F",
                 isCurrent ? active() : (seen ? Slot::Set : Slot::Idle));
        }
    }

    /// Draws the three masks in use, `m` as it was worked out from them, and the digit's bit. They are in
    /// binary, with the bit of 9 on the left.
    void masksInUse()
    {
        const auto bitPlace = [](int row, int digit) {
            return QRectF(116 + 49 * (9 - digit), 31 * row, 46, 29);
        };
        const auto line = [&](int row, const QString& name, int mask, Slot ofDigit) {
            text({0, 31.0 * row, 112, 29}, name, m_theme.ink, true, Qt::AlignLeft);
            for (int digit = 1; digit <= 9; ++digit) {
                const bool set = (mask >> (digit - 1) & 1) != 0;
                slot(bitPlace(row, digit), set ? "1" : "0",
                     !set ? Slot::Idle : (digit == m_digit ? ofDigit : Slot::Set));
            }
        };
        text({0, 0, 112, 29}, MemoryView::tr("Digit"), m_theme.quietInk, false, Qt::AlignLeft);
        for (int digit = 1; digit <= 9; ++digit)
            text(bitPlace(0, digit), QString::number(digit),
                 digit == m_digit ? m_theme.accent : m_theme.quietInk, true);
        int joined = 0;
        for (int row = 1; const Unit unit : unitsOf(m_step.cell.value_or(Cell()))) {
            const bool isAsked = unit.kind == UnitKind::Box && m_hidesBox;
            line(row++, arrayName(unit) + '[' + (isAsked ? "?" : QString::number(unit.index)) + ']',
                 m_step.memory[slotOf(unit)], active());
            joined |= m_digit == 0 ? 0 : m_before[slotOf(unit)];
        }
        line(4, "m", joined, active());
        line(5, "bit", m_digit == 0 ? 0 : 1 << (m_digit - 1), Slot::Active);
        if (m_digit == 0)
            return;
        m_painter.setPen(QPen(m_theme.accent, 2));
        m_painter.setBrush(Qt::NoBrush);
        m_painter.drawRoundedRect(bitPlace(0, m_digit).united(bitPlace(5, m_digit)).adjusted(-2, 1, 2, 2), 5,
                                  5);
    }

    /// Draws all 27 masks under masksInUse(), in the same bit order. A bit that is set shows its digit.
    void allMasks()
    {
        for (const Unit unit : allUnits) {
            const QPointF corner(188 * static_cast<int>(unit.kind), masksHeight + 26 + 20 * unit.index);
            const bool isMarked = inUse(unit) && (unit.kind != UnitKind::Box || !m_hidesBox);
            if (unit.index == 0)
                text({corner.x() + 18, corner.y() - 22, 162, 20}, arrayName(unit), m_theme.quietInk, true,
                     Qt::AlignHCenter, 17);
            text({corner, QSizeF(16, 19)}, QString::number(unit.index),
                 isMarked ? m_theme.accent : m_theme.quietInk, true, Qt::AlignHCenter, 16);
            for (int digit = 1; digit <= 9; ++digit) {
                const bool set = (m_step.memory[slotOf(unit)] >> (digit - 1) & 1) != 0;
                const Slot look = isMarked && digit == m_digit ? active() : Slot::Set;
                slot({corner + QPointF(180 - 18 * digit, 0), QSizeF(17, 19)},
                     set ? QString::number(digit) : QString(), set ? look : Slot::Idle, 16);
            }
        }
    }

    void sorting()
    {
        const bool sorted = m_step.unit && !m_step.cell;
        int copied = sorted ? 9 : 0;
        if (m_step.cell) {
            const auto cells = m_step.unit->cells();
            copied = static_cast<int>(std::ranges::find(cells, *m_step.cell) - cells.begin()) + 1;
        }
        label(0, "copy", true);
        label(1, MemoryView::tr("Sorted"), false);
        label(2, "k + 1", true);
        for (int k = 0; k < 9; ++k) {
            const Slot filled = k + 1 == copied && !sorted ? Slot::Active : Slot::Set;
            slot(place(0, k), k < copied ? QString::number(m_step.memory[k]) : QString(),
                 k < copied ? filled : Slot::Idle);
            const Slot compared =
                m_step.kind == Step::Fail && k == comparedLast(m_step) ? Slot::Wrong : Slot::Set;
            slot(place(1, k), sorted ? QString::number(m_step.memory[9 + k]) : QString(),
                 sorted ? compared : Slot::Idle);
            slot(place(2, k), QString::number(k + 1), Slot::Idle);
        }
    }

    void counters()
    {
        for (int row = 0; const QString& name :
                          {MemoryView::tr("Rows"), MemoryView::tr("Columns"), MemoryView::tr("Boxes")})
            label(row++, name, false);
        for (const Unit unit : allUnits) {
            const bool checked = m_step.unit && slotOf(unit) < slotOf(*m_step.unit);
            const bool touched = m_step.unit == unit || (m_step.kind == Step::Take && inUse(unit));
            slot(place(static_cast<int>(unit.kind), unit.index), QString::number(m_step.memory[slotOf(unit)]),
                 touched ? active() : (checked ? Slot::Set : Slot::Idle));
        }
    }

private:
    static QRectF place(int row, int column, int columns = 9)
    {
        const qreal pitch = (canvas.width() - labelWidth) / columns;
        return {labelWidth + pitch * column, 2.0 + 52 * row, pitch - 2, 47};
    }
    static QString arrayName(Unit unit)
    {
        return std::array{"row", "col", "box"}[static_cast<std::size_t>(unit.kind)];
    }

    bool inUse(Unit unit) const { return m_step.cell && unit.contains(*m_step.cell); }
    Slot active() const { return endsTheMethod(m_step) ? Slot::Wrong : Slot::Active; }

    void label(int row, const QString& words, bool isCode)
    {
        text({0, place(row, 0).y(), labelWidth, place(row, 0).height()}, words,
             isCode ? m_theme.ink : m_theme.quietInk, isCode, Qt::AlignLeft);
    }

    void text(const QRectF& rect, const QString& words, const QColor& ink, bool fixed,
              Qt::Alignment side = Qt::AlignHCenter, int size = canvasText)
    {
        QFont font = fixed ? m_fixedFont : m_font;
        font.setPixelSize(size);
        const qreal needed = QFontMetricsF(font).horizontalAdvance(words) + size / 3.0;
        if (needed > rect.width())
            font.setStretch(static_cast<int>(100 * rect.width() / needed));
        m_painter.setFont(font);
        m_painter.setPen(ink);
        m_painter.drawText(rect, static_cast<int>(side | Qt::AlignVCenter) | Qt::TextDontClip, words);
    }

    void slot(const QRectF& rect, const QString& words, Slot look, int size = canvasText)
    {
        const auto index = static_cast<std::size_t>(look);
        const QColor fill =
            std::array{m_theme.surface, m_theme.accentFill, m_theme.accent, m_theme.bad}[index];
        m_painter.setPen(QPen(look == Slot::Idle ? m_theme.border : fill, 1));
        m_painter.setBrush(fill);
        // A wrong slot is round, like the rings on the board, so that it is not told by colour alone.
        const qreal radius = rect.height() / (look == Slot::Wrong ? 2 : 8);
        m_painter.drawRoundedRect(rect, radius, radius);
        text(rect, words, std::array{m_theme.quietInk, m_theme.ink, m_theme.surface, m_theme.surface}[index],
             false, Qt::AlignHCenter, size);
    }

    QPainter& m_painter;
    const Theme& m_theme = Theme::current();
    bool m_hidesBox;
    Memory m_before;
    Step m_step;
    int m_digit;
    QFont m_font;
    QFont m_fixedFont = fixedFont(m_font);
};

} // namespace

MemoryView::MemoryView(const Lesson& lesson)
    : m_lesson(lesson)
{
    setObjectName("memory");
    setAccessibleName(tr("Memory"));
    connect(&lesson, &Lesson::changed, this, &MemoryView::refresh);
}

int MemoryView::textSize() const
{
    return static_cast<int>(scale() * canvasText);
}

int MemoryView::wantedWidth() const
{
    return qCeil(canvas.width() * textSizeIn(m_lesson, *this) / canvasText);
}

bool MemoryView::showsAllMasks() const
{
    return m_lesson.state().method == Method::Bitmask && !m_lesson.session().isPresenting()
           && window()->height() >= 56 * em(window()->font());
}

qreal MemoryView::scale() const
{
    return std::min(width() / canvas.width(), (textSizeIn(m_lesson, *this) + 0.01) / canvasText);
}

void MemoryView::refresh()
{
    const Method method = m_lesson.state().method;
    const qreal usual = method == Method::Passes ? canvas.height() * 2 / 3 : canvas.height();
    const qreal height = method == Method::Bitmask ? masksHeight : usual;
    setFixedHeight(qCeil(scale() * (height + (showsAllMasks() ? allMasksHeight : 0))) + 1);
    update();
}

void MemoryView::resizeEvent(QResizeEvent* /*event*/)
{
    refresh();
}

void MemoryView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate((width() - scale() * canvas.width()) / 2, 0);
    painter.scale(scale(), scale());

    MemoryPicture picture(painter, m_lesson);
    switch (m_lesson.state().method) {
    case Method::Passes:
        picture.seenTable();
        break;
    case Method::Bitmask:
        picture.masksInUse();
        if (showsAllMasks())
            picture.allMasks();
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
