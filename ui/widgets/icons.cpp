#include "ui/widgets/icons.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>

#include <map>

namespace sudoku::ui {

namespace {

/// Each icon is some lines on a square of 16. A line is its points as x and y, and `;` starts another. Three
/// numbers are a circle's centre and radius.
const std::map<std::string_view, const char*>& drawings()
{
    static const std::map<std::string_view, const char*> all{
        {"new", "3 2 9.5 2 13 5.5 13 14 3 14 3 2; 9.5 2 9.5 5.5 13 5.5"},
        {"open", "13 7 13 5 7.5 5 6 3 1.5 3 1.5 13 12.5 13 15 7 4 7 1.5 13"},
        {"openFolder", "14.5 5 7.5 5 6 3 1.5 3 1.5 13 14.5 13 14.5 5"},
        {"save", "2 2 11.5 2 14 4.5 14 14 2 14 2 2; 5 2 5 5.5 10 5.5 10 2; 4.5 14 4.5 9 11.5 9 11.5 14"},
        {"print",
         "4.5 12 2 12 2 6 14 6 14 12 11.5 12; 4.5 6 4.5 2 11.5 2 11.5 6; 4.5 9.5 11.5 9.5 11.5 14 4.5 14 4.5 9.5"},
        {"undo",
         "5.5 2.5 2.5 5.5 5.5 8.5; 2.5 5.5 10 5.5 12 6.2 13.3 7.8 13.6 9.5 13 11.3 11.7 12.5 10 13 6 13"},
        {"redo",
         "10.5 2.5 13.5 5.5 10.5 8.5; 13.5 5.5 6 5.5 4 6.2 2.7 7.8 2.4 9.5 3 11.3 4.3 12.5 6 13 10 13"},
        {"copy", "6 5.5 14 5.5 14 14.5 6 14.5 6 5.5; 6 11 2.5 11 2.5 2 10.5 2 10.5 5.5"},
        {"paste", "5.5 3.5 3 3.5 3 14.5 13 14.5 13 3.5 10.5 3.5; 5.5 2 10.5 2 10.5 5 5.5 5 5.5 2"},
        {"lockClues",
         "3 7 13 7 13 14 3 14 3 7; 5 7 5 4.6 5.6 3 6.8 2.2 8 2 9.2 2.2 10.4 3 11 4.6 11 7; 8 9.5 8 11.5"},
        {"notes", "2 14 2.8 10.6 11.2 2.2 13.8 4.8 5.4 13.2 2 14; 9.4 4 12 6.6"},
        {"hint", "8 6 4.2; 6 9.8 6 12 10 12 10 9.8; 6.8 14.3 9.2 14.3"},
        {"checkWork", "2.5 8.5 6.5 12.5 13.5 4"},
        {"lesson",
         "1.5 2.5 14.5 2.5 14.5 11 1.5 11 1.5 2.5; 5 14.5 8 11 11 14.5; 6.7 4.8 10 6.8 6.7 8.8 6.7 4.8"},
        {"present", "2 6 2 2 6 2; 10 2 14 2 14 6; 14 10 14 14 10 14; 6 14 2 14 2 10"},
        {"addBoard", "8 3 8 13; 3 8 13 8"},
        {"removeBoard", "2.5 4 13.5 4; 4 4 4.8 14 11.2 14 12 4; 6 4 6 2 10 2 10 4"},
        {"titleBoard", "3.5 5 3.5 3 12.5 3 12.5 5; 8 3 8 13; 6 13 10 13"},
        {"moveBoardUp", "8 13.5 8 2.5; 3.5 7 8 2.5 12.5 7"},
        {"moveBoardDown", "8 2.5 8 13.5; 3.5 9 8 13.5 12.5 9"},
        {"markAgainst", "8 8 6.3; 5 8.3 7.2 10.5 11 6"},
        {"manual",
         "8 4 5.5 2.8 1.5 2.8 1.5 12.2 5.5 12.2 8 13.5 10.5 12.2 14.5 12.2 14.5 2.8 10.5 2.8 8 4 8 13.5"},
        {"more", "3.5 4 7.5 8 3.5 12; 8.5 4 12.5 8 8.5 12"},
        {"close", "3.5 3.5 12.5 12.5; 12.5 3.5 3.5 12.5"},
    };
    return all;
}

class LineIcon : public QIconEngine
{
public:
    explicit LineIcon(const char* drawing)
        : m_drawing(drawing)
    {
    }

    QIconEngine* clone() const override { return new LineIcon(m_drawing); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const QColor ink = QGuiApplication::palette().color(
            mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active,
            mode == QIcon::Selected ? QPalette::HighlightedText : QPalette::WindowText);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->translate(rect.topLeft());
        painter->scale(rect.width() / 16.0, rect.height() / 16.0);
        painter->setPen(QPen(ink, 1.25, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter->setBrush(Qt::NoBrush);
        for (const QByteArray& line : QByteArray(m_drawing).split(';')) {
            const QByteArrayList numbers = line.trimmed().split(' ');
            QPolygonF points;
            for (qsizetype at = 0; at + 1 < numbers.size(); at += 2)
                points << QPointF(numbers[at].toDouble(), numbers[at + 1].toDouble());
            if (numbers.size() == 3)
                painter->drawEllipse(points[0], numbers[2].toDouble(), numbers[2].toDouble());
            else
                painter->drawPolyline(points);
        }
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap drawn(size);
        drawn.fill(Qt::transparent);
        if (QPainter painter; !drawn.isNull() && painter.begin(&drawn))
            paint(&painter, drawn.rect(), mode, state);
        return drawn;
    }

private:
    const char* m_drawing;
};

} // namespace

QIcon iconNamed(std::string_view name)
{
    const auto found = drawings().find(name);
    return found == drawings().end() ? QIcon() : QIcon(new LineIcon(found->second));
}

QIcon StyleWithIcons::standardIcon(StandardPixmap which, const QStyleOption* option,
                                   const QWidget* widget) const
{
    if (which == SP_ToolBarHorizontalExtensionButton)
        return iconNamed("more");
    const bool closes = which == SP_TitleBarCloseButton || which == SP_DockWidgetCloseButton;
    return closes ? iconNamed("close") : QProxyStyle::standardIcon(which, option, widget);
}

int StyleWithIcons::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                              QStyleHintReturn* data) const
{
    return hint == SH_DialogButtonBox_ButtonsHaveIcons ? 0
                                                       : QProxyStyle::styleHint(hint, option, widget, data);
}

} // namespace sudoku::ui
