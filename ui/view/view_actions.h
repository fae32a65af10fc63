#pragma once

#include <QString>

#include <functional>

class QMenu;

namespace sudoku::ui {

class GridView;
class Notices;

/// Adds the choices of how the program looks, sounds and speaks. All are remembered. `restart` is called when
/// the user wants a new window, in the chosen language.
void addViewActions(QMenu* menu, Notices& notices, const GridView& grid,
                    const std::function<void()>& restart);

/// The language to install before any window is made.
QString chosenLanguage();

/// Call this before there is a window, which would otherwise load the icons of the system's style and then be
/// styled again.
void applyChosenAppearance();

} // namespace sudoku::ui
