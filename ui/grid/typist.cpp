#include "ui/grid/typist.h"

namespace sudoku::ui {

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
