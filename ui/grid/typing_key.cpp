#include "ui/grid/typing_key.h"

#include <QKeyEvent>

namespace sudoku::ui {

std::optional<TypingKey> TypingKey::of(const QKeyEvent& event)
{
    // Shift is no obstacle, since AZERTY needs it for digits; nor is AltGr,
    // which Windows reports as Ctrl+Alt.
    const Qt::KeyboardModifiers held =
        event.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    if (held == Qt::ControlModifier && event.key() >= Qt::Key_1 && event.key() <= Qt::Key_9)
        return TypingKey{Note, Digit(event.key() - Qt::Key_0)};
    if (held && held != (Qt::ControlModifier | Qt::AltModifier))
        return std::nullopt;

    switch (event.key()) {
    case Qt::Key_Return:
    case Qt::Key_Enter:
        return TypingKey{Enter};
    case Qt::Key_Backspace:
        return TypingKey{Backspace};
    case Qt::Key_Delete:
        return TypingKey{Delete};
    default:
        break;
    }
    if (event.text().size() != 1)
        return std::nullopt;
    // The keypad's decimal key gives a comma on Polish and German layouts.
    if (event.text() == "," && event.modifiers().testFlag(Qt::KeypadModifier))
        return TypingKey{Blank};
    return of(event.text().front());
}

std::optional<TypingKey> TypingKey::of(QChar character)
{
    if (character.isDigit())
        return character.digitValue() == 0 ? TypingKey{Blank}
                                           : TypingKey{Fill, Digit(character.digitValue())};
    if (QStringView(u". \u3000\u3002\uFF0E").contains(character)) // with the CJK space and full stops
        return TypingKey{Blank};
    if (QStringView(u",\u3001\uFF0C").contains(character))
        return TypingKey{Comma};
    return std::nullopt;
}

} // namespace sudoku::ui
