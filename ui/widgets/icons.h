#pragma once

#include <QIcon>
#include <QProxyStyle>

namespace sudoku::ui {

/// The icon of the action with this name; null if it has none. It is drawn in the palette's colour of text,
/// so it is right in light and dark alike.
QIcon iconNamed(std::string_view name);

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
