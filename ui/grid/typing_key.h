#pragma once

#include "core/rules/digit.h"

#include <QChar>

#include <optional>

class QKeyEvent;

namespace sudoku::ui {

/// What a key means to someone typing a board, whatever the keyboard layout.
struct TypingKey {
    enum Kind { Fill, Note, Blank, Comma, Enter, Backspace, Delete };

    Kind kind = Blank;
    std::optional<Digit> digit; ///< set for Fill and Note

    /// Returns nothing for a key that does not type, such as an arrow or a shortcut.
    static std::optional<TypingKey> of(const QKeyEvent& event);
    /// Interprets a character from a key or an input method.
    static std::optional<TypingKey> of(QChar character);

    bool operator==(const TypingKey&) const = default;
};

} // namespace sudoku::ui
