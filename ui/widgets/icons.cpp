#include "ui/widgets/icons.h"

#include <QFile>
#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QSvgRenderer>

namespace sudoku::ui {

namespace {

/// Paints an SVG file with the palette's colour of text as its `currentColor`. The file is not read until
/// then.
class TintedIcon : public QIconEngine
{
public:
    explicit TintedIcon(QString path)
        : m_path(std::move(path))
    {
    }

    QIconEngine* clone() const override { return new TintedIcon(m_path); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const QColor ink = QGuiApplication::palette().color(
            mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active,
            mode == QIcon::Selected ? QPalette::HighlightedText : QPalette::WindowText);
        painter->save();
        painter->setOpacity(painter->opacity() * ink.alphaF());
        if (QFile file(m_path); file.open(QIODevice::ReadOnly))
            QSvgRenderer(file.readAll().replace("currentColor", ink.name().toLatin1())).render(painter, rect);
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
    QString m_path;
};

} // namespace

QIcon iconNamed(const QString& name)
{
    const QString path = ":/icons/actions/" + name + ".svg";
    return QFile::exists(path) ? QIcon(new TintedIcon(path)) : QIcon();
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
