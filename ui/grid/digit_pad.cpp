#include "ui/grid/digit_pad.h"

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

protected:
    void paintFace(QPainter& painter) override
    {
        const qreal size = std::min(width(), height()) * 0.5;
        if (m_key.digit) {
            painter.setFont(scaled(font(), size / em(font())));
            FlatButton::paintFace(painter);
            return;
        }
        // Drawn, since many fonts lack these two signs.
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(QRectF(rect()).center());
        painter.scale(size / 20, size / 20);
        painter.setPen(QPen(painter.pen().color(), 1.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        if (m_key.kind == TypingKey::Blank) {
            painter.drawPolyline(QPolygonF({{-7, 1}, {-7, 6}, {7, 6}, {7, 1}}));
        } else {
            painter.drawPolygon(QPolygonF({{-10, 0}, {-4, -6.5}, {9, -6.5}, {9, 6.5}, {-4, 6.5}}));
            painter.drawLines(QList<QLineF>{{-1, -2.5, 4, 2.5}, {-1, 2.5, 4, -2.5}});
        }
    }

private:
    TypingKey m_key;
};

} // namespace

DigitPad::DigitPad(QWidget* parent)
    : QWidget(parent)
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(4);
    const auto add = [&](TypingKey key, const QString& name) {
        auto* button = new PadButton(key, name);
        if (!key.digit)
            button->setToolTip(name);
        connect(button, &QAbstractButton::clicked, this, [this, key] { emit pressed(key); });
        row->addWidget(button);
    };
    for (const Digit digit : allDigits)
        add({TypingKey::Fill, digit}, QString::number(digit.value()));
    add({TypingKey::Blank}, tr("Empty cell"));
    add({TypingKey::Backspace}, tr("Take back"));
}

QSize DigitPad::sizeHint() const
{
    return {em(font()) * 33, em(font()) * 3};
}

} // namespace sudoku::ui
