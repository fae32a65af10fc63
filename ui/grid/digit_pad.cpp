#include "ui/grid/digit_pad.h"

#include "ui/grid/grid_view.h"
#include "ui/widgets/flat_button.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/tr.h"

#include <QHBoxLayout>
#include <QPainter>

namespace sudoku::ui {

namespace {

class PadButton : public FlatButton
{
public:
    PadButton(TypingKey key, const QString& name)
        : FlatButton(name)
        , m_key(key)
    {
        setFocusPolicy(Qt::NoFocus);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }

    QSize sizeHint() const override { return QSize(3, 3) * em(font()); }

    void refresh(const Session& session)
    {
        const bool isUsedUp =
            std::ranges::count(session.active().board().values(), m_key.digit->value()) >= 9;
        const bool isNote = session.mode() == Mode::Notes;
        if (isUsedUp == m_isUsedUp && isNote == m_isNote)
            return;
        m_isUsedUp = isUsedUp;
        m_isNote = isNote;
        setAccessibleDescription(isUsedUp ? Tr::tr("used up") : QString());
        update();
    }

protected:
    void paintFace(QPainter& painter) override
    {
        const qreal size = std::min(width(), height()) * 0.5;
        if (m_key.digit) {
            paintDigit(painter, size);
            return;
        }
        // These signs are drawn, since many fonts lack them.
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(QRectF(rect()).center());
        painter.scale(size / 20, size / 20);
        painter.setPen(QPen(painter.pen().color(), 1.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        if (m_key.kind == TypingKey::Blank) {
            painter.drawPolyline(QPolygonF({{-7, 1}, {-7, 6}, {7, 6}, {7, 1}}));
        } else if (m_key.kind == TypingKey::Note) {
            painter.drawPolygon(QPolygonF({{-8, 8}, {-7, 3}, {4, -8}, {8, -4}, {-3, 7}}));
            painter.drawLine(QLineF(1.5, -5.5, 5.5, -1.5));
        } else if (m_key.kind == TypingKey::Enter) {
            painter.drawLine(QLineF(-8, 0, 8, 0));
            painter.drawPolyline(QPolygonF({{2, -6}, {8, 0}, {2, 6}}));
        } else {
            painter.drawPolygon(QPolygonF({{-10, 0}, {-4, -6.5}, {9, -6.5}, {9, 6.5}, {-4, 6.5}}));
            painter.drawLines(QList<QLineF>{{-1, -2.5, 4, 2.5}, {-1, 2.5, 4, -2.5}});
        }
    }

private:
    void paintDigit(QPainter& painter, qreal size)
    {
        const int place = m_key.digit->value() - 1;
        const int row = place / 3;
        const QPointF offset = m_isNote ? QPointF(place % 3 - 1, row - 1) * size * 0.42 : QPointF();
        const QRectF face = QRectF(rect()).translated(offset);
        if (m_isUsedUp || m_isNote)
            painter.setPen(m_isUsedUp ? Theme::current().quietInk : Theme::current().accent);
        painter.setFont(scaled(font(), size * (m_isNote ? 0.8 : 1) / em(font())));
        painter.drawText(face, Qt::AlignCenter, text());
        painter.setRenderHint(QPainter::Antialiasing);
        if (const QPointF half = QPointF(1, -1) * size * 0.55; m_isUsedUp)
            painter.drawLine(QRectF(rect()).center() - half, QRectF(rect()).center() + half);
    }

    TypingKey m_key;
    bool m_isUsedUp = false;
    bool m_isNote = false;
};

} // namespace

QWidget* createDigitPad(Session& session, GridView& grid)
{
    auto* pad = new QWidget;
    pad->setObjectName("pad");
    auto* row = new QHBoxLayout(pad);
    row->setContentsMargins({});
    row->setSpacing(4);
    const auto add = [&](TypingKey key, const QString& name, const auto& slot) {
        auto* button = new PadButton(key, name);
        row->addWidget(button);
        QObject::connect(button, &QAbstractButton::clicked, slot);
        if (key.digit)
            QObject::connect(&session, &Session::shownChanged, button,
                             [button, &session] { button->refresh(session); });
        else
            button->setToolTip(name);
        return button;
    };
    const auto addKey = [&](TypingKey key, const QString& name) {
        add(key, name, [&grid, key] { grid.typeOnPad(key); });
    };
    for (const Digit digit : allDigits)
        addKey({TypingKey::Fill, digit}, QString::number(digit.value()));
    addKey({TypingKey::Blank}, Tr::tr("Empty cell"));
    addKey({TypingKey::Backspace}, Tr::tr("Take back"));
    add({TypingKey::Enter}, Tr::tr("Next cell"), [&] { grid.stepOn(); });
    PadButton* notes = add({TypingKey::Note}, Tr::tr("Notes"),
                           [&](bool on) { session.setMode(on ? Mode::Notes : Mode::Digits); });
    notes->setCheckable(true);
    QObject::connect(&session, &Session::modeChanged, notes,
                     [notes, &session] { notes->setChecked(session.mode() == Mode::Notes); });
    return pad;
}

} // namespace sudoku::ui
