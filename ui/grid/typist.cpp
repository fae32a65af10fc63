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
            remember(outcome);
        outcome.state.set(cursor, std::nullopt);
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
    m_strokes.clear();
    m_arrival = Arrival::Plain;
}

void Typist::type(std::optional<Digit> digit, Typing typing, Outcome& outcome)
{
    if (m_arrival >= Arrival::Spent) {
        if (std::exchange(m_arrival, Arrival::Overrun) == Arrival::Spent)
            outcome.state.pastTheEnd = digit;
        outcome.ranOver = true;
        return;
    }
    CellContent content = outcome.state.at(outcome.cursor);
    if (content.locked || (typing == Typing::Notes && content.digit))
        return;
    remember(outcome);
    if (typing == Typing::Notes && digit) {
        content.notes.toggle(*digit);
        outcome.state.set(outcome.cursor, std::nullopt, content.notes);
    } else if (digit) {
        outcome.state.place(outcome.cursor, *digit);
    } else {
        outcome.state.set(outcome.cursor, std::nullopt);
    }
    if (typing != Typing::MovingOn)
        return;
    if (outcome.cursor == allCells.back()) {
        m_arrival = Arrival::Spent;
        return;
    }
    outcome.cursor = Cell::fromIndex(outcome.cursor.index() + 1);
    if (outcome.cursor == allCells.back())
        m_arrival = Arrival::OneShort;
    else
        m_arrival = outcome.cursor.column() == 0 ? Arrival::Carried : Arrival::Plain;
}

void Typist::enter(Outcome& outcome)
{
    remember(outcome);
    if (std::optional<CellDoubt>& doubt = outcome.state.doubts[outcome.cursor.index()];
        doubt && m_arrival != Arrival::Carried) {
        doubt.reset();
        outcome.cursor = outcome.state.doubtAfter(outcome.cursor).value_or(outcome.cursor);
    } else if (m_arrival == Arrival::Carried) {
        m_arrival = Arrival::Plain;
    } else if (outcome.cursor.row() < 8) {
        outcome.cursor = {outcome.cursor.row() + 1, 0};
    }
}

void Typist::takeBack(Outcome& outcome)
{
    if (m_strokes.empty()) {
        outcome.state.set(outcome.cursor, std::nullopt);
        return;
    }
    const Stroke stroke = m_strokes.back();
    m_strokes.pop_back();
    outcome.cursor = stroke.cursor;
    outcome.state = stroke.state;
    m_arrival = stroke.arrival;
}

void Typist::remember(const Outcome& before)
{
    m_strokes.push_back({before.cursor, before.state, m_arrival});
}

} // namespace sudoku::ui
