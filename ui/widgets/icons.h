#pragma once

#include <QIcon>
#include <QProxyStyle>

namespace sudoku::ui {

/// Returns the icon in resources/icons/actions that has this name, or a null icon. It is drawn in the
/// palette's colour of text, so it is right in light and dark alike.
QIcon iconNamed(const QString& name);

/// A style whose own icons, which stay black on a dark palette, give way to ours or to none.
class StyleWithIcons : public QProxyStyle
{
public:
    using QProxyStyle::QProxyStyle;

    QIcon standardIcon(StandardPixmap which, const QStyleOption* option,
                       const QWidget* widget) const override;
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override;
};

} // namespace sudoku::ui
