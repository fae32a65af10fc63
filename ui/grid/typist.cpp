#include "ui/grid/typist.h"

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

Typist::Outcome Typist::press(TypingKey key, const BoardState& state, Cell cursor, Typing typing)
{
    Outcome outcome{state, cursor};
    switch (key.kind) {
    case TypingKey::Fill:
    case TypingKey::Blank:
        type(key.digit, typing, outcome);
        break;
    case TypingKey::Note:
        m_arrival = Arrival::Plain;
        type(key.digit, Typing::Notes, outcome);
        break;
    case TypingKey::Comma:
        break;
    case TypingKey::Enter:
        enter(outcome);
        break;
    case TypingKey::Backspace:
        takeBack(outcome);
        break;
    case TypingKey::Delete:
        if (!state.at(cursor).locked && state.at(cursor) != CellContent())
            pushHistory(outcome);
        outcome.state.place(cursor, std::nullopt);
        m_arrival = Arrival::Plain;
        break;
    }
    return outcome;
}

bool Typist::isOneShort() const
{
    return m_arrival == Arrival::OneShort;
}

void Typist::interrupt()
{
    m_history.clear();
    m_arrival = Arrival::Plain;
}

void Typist::type(std::optional<Digit> digit, Typing typing, Outcome& outcome)
{
    if (m_arrival >= Arrival::AtEnd) {
        if (std::exchange(m_arrival, Arrival::Overrun) == Arrival::AtEnd)
            outcome.state.pastTheEnd = digit;
        outcome.typedPastEnd = true;
        return;
    }
    const CellContent content = outcome.state.at(outcome.cursor);
    if (content.locked || (typing == Typing::Notes && content.digit))
        return;
    pushHistory(outcome);
    if (typing == Typing::Notes && digit)
        outcome.state.toggleNote(CellSet::of(outcome.cursor), *digit);
    else
        outcome.state.place(outcome.cursor, digit);
    if (content.doubt && (typing == Typing::MovingOn || typing == Typing::Staying)) {
        outcome.cursor = outcome.state.doubtAfter(outcome.cursor).value_or(outcome.cursor);
        m_arrival = Arrival::Plain;
        return;
    }
    if (typing != Typing::MovingOn)
        return;
    if (outcome.cursor == allCells.back()) {
        m_arrival = Arrival::AtEnd;
        return;
    }
    outcome.cursor = Cell::fromIndex(outcome.cursor.index() + 1);
    if (outcome.cursor == allCells.back())
        m_arrival = Arrival::OneShort;
    else
        m_arrival = outcome.cursor.column() == 0 ? Arrival::Wrapped : Arrival::Plain;
}

void Typist::enter(Outcome& outcome)
{
    pushHistory(outcome);
    if (std::optional<CellDoubt>& doubt = outcome.state.doubts[outcome.cursor.index()];
        doubt && m_arrival != Arrival::Wrapped) {
        doubt.reset();
        outcome.cursor = outcome.state.doubtAfter(outcome.cursor).value_or(outcome.cursor);
    } else if (m_arrival == Arrival::Wrapped) {
        m_arrival = Arrival::Plain;
    } else if (outcome.state.isAllDoubtful && m_history.size() == 1) { // not as the end of a typed row
        outcome.state.isAllDoubtful = false;
    } else if (outcome.cursor.row() < 8) {
        outcome.cursor = {outcome.cursor.row() + 1, 0};
    }
}

void Typist::takeBack(Outcome& outcome)
{
    if (m_history.empty()) {
        outcome.state.place(outcome.cursor, std::nullopt);
        return;
    }
    const Snapshot snapshot = m_history.back();
    m_history.pop_back();
    outcome.cursor = snapshot.cursor;
    outcome.state = snapshot.state;
    m_arrival = snapshot.arrival;
}

void Typist::pushHistory(const Outcome& before)
{
    m_history.push_back({before.cursor, before.state, m_arrival});
}

} // namespace sudoku::ui
