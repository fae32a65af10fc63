#pragma once

class QString;
class QWidget;

namespace sudoku::ui {

/// Has a screen reader say `text` without moving the focus. It costs nothing when none is listening, and says
/// nothing for a widget that is hidden. What is announced at one moment is said together.
void announce(QWidget* source, const QString& text);

} // namespace sudoku::ui
