#include "ui/widgets/theme.h"

#include <QFontDatabase>
#include <QFontInfo>
#include <QGuiApplication>
#include <QPainter>

namespace sudoku::ui {

const Theme& Theme::light()
{
    static const Theme theme{
        .background = 0xF5F6F8,
        .surface = 0xFFFFFF,
        .border = 0xC9CED6,
        .heavyLine = 0x27303F,
        .ink = 0x1A202C,
        .quietInk = 0x535D6E,
        .accent = 0x1A4BD2,
        .accentFill = 0xD6E3FF,
        .peerFill = 0xEFF3FE,
        .twinFill = 0xDDE7FC,
        .readFill = 0xE9EBEF,
        .bad = 0xA4161A,
        .badFill = 0xFDE3E1,
        .warning = 0x9A5300,
        .warningFill = 0xFFF1CF,
        .good = 0x14612E,
        .goodFill = 0xDFF4E4,
    };
    return theme;
}

const Theme& Theme::dark()
{
    static const Theme theme{
        .background = 0x171A21,
        .surface = 0x20252E,
        .border = 0x434B59,
        .heavyLine = 0xAEB7C6,
        .ink = 0xECEFF4,
        .quietInk = 0xB0B9C8,
        .accent = 0x9BBAFF,
        .accentFill = 0x2B4070,
        .peerFill = 0x272F40,
        .twinFill = 0x2F3E5E,
        .readFill = 0x13161C,
        .bad = 0xFFABA3,
        .badFill = 0x522426,
        .warning = 0xF5C061,
        .warningFill = 0x453613,
        .good = 0x8FE0A6,
        .goodFill = 0x1B3B27,
    };
    return theme;
}

QPalette Theme::palette() const
{
    QPalette colours(surface, background);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        colours.setColor(role, ink);
        colours.setColor(QPalette::Disabled, role,
                         quietInk.lightness() > 128 ? quietInk.darker(160) : quietInk.lighter(170));
    }
    for (const auto role : {QPalette::Base, QPalette::ToolTipBase, QPalette::HighlightedText})
        colours.setColor(role, surface);
    colours.setColor(QPalette::AlternateBase, peerFill);
    colours.setColor(QPalette::PlaceholderText, quietInk);
    colours.setColor(QPalette::Highlight, accent);
    colours.setColor(QPalette::Link, accent);
    return colours;
}

const Theme& Theme::current()
{
    const QPalette palette = QGuiApplication::palette();
    return palette.window().color().lightness() < palette.windowText().color().lightness() ? dark() : light();
}

int em(const QFont& font)
{
    return font.pixelSize() > 0 ? font.pixelSize() : QFontInfo(font).pixelSize();
}

QFont scaled(QFont font, qreal factor, QFont::Weight weight)
{
    font.setPixelSize(std::max(1, qRound(em(font) * factor)));
    font.setWeight(weight);
    return font;
}

QFont fixedFont(const QFont& font)
{
    QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    fixed.setStyleHint(QFont::Monospace);
    fixed.setPixelSize(em(font));
    return fixed;
}

void paintCard(QPainter& painter, const QRectF& rect, const QColor& fill, const QColor& border,
               qreal borderWidth)
{
    const qreal radius = em(painter.font()) * 0.45;
    const qreal inset = borderWidth / 2;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(border, borderWidth));
    painter.setBrush(fill);
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius);
    painter.restore();
}

} // namespace sudoku::ui
