#include "ui/grid/digit_pad.h"

#include "ui/session/session.h"
#include "ui/widgets/flat_button.h"
#include "ui/widgets/theme.h"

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
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    }

    void refresh(const Session& session)
    {
        const bool isUsedUp =
            std::ranges::count(session.active().board().values(), m_key.digit->value()) >= 9;
        const bool isNote = session.mode() == Mode::Notes;
        if (isUsedUp == m_isUsedUp && isNote == m_isNote)
            return;
        m_isUsedUp = isUsedUp;
        m_isNote = isNote;
        setAccessibleDescription(isUsedUp ? DigitPad::tr("used up") : QString());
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

DigitPad::DigitPad(Session& session, QWidget* parent)
    : QWidget(parent)
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(4);
    const auto add = [&](TypingKey key, const QString& name) {
        auto* button = new PadButton(key, name);
        if (!key.digit)
            button->setToolTip(name);
        connect(button, &QAbstractButton::clicked, this, [this, key, &session](bool isOn) {
            if (key.kind == TypingKey::Note)
                session.setMode(isOn ? Mode::Notes : Mode::Digits);
            else if (key.kind == TypingKey::Enter)
                emit nextCellRequested();
            else
                emit pressed(key);
        });
        row->addWidget(button);
        if (key.digit)
            connect(&session, &Session::shownChanged, button,
                    [button, &session] { button->refresh(session); });
        return button;
    };
    for (const Digit digit : allDigits)
        add({TypingKey::Fill, digit}, QString::number(digit.value()));
    add({TypingKey::Blank}, tr("Empty cell"));
    add({TypingKey::Backspace}, tr("Take back"));
    add({TypingKey::Enter}, tr("Next cell"));
    PadButton* notes = add({TypingKey::Note}, tr("Notes"));
    notes->setCheckable(true);
    connect(&session, &Session::modeChanged, notes,
            [notes, &session] { notes->setChecked(session.mode() == Mode::Notes); });
}

QSize DigitPad::sizeHint() const
{
    return {em(font()) * 33, em(font()) * 3};
}

} // namespace sudoku::ui
