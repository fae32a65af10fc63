#include "ui/grid/typist.h"

namespace sudoku::ui {

Typist::Outcome Typist::press(TypingKey key, const Board& board, Cell cursor)
{
    Outcome outcome{board, cursor};
    switch (key.kind) {
    case TypingKey::Fill:
    case TypingKey::Blank:
        type(key.digit, outcome);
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
        if (board.at(cursor))
            remember(outcome);
        outcome.board.set(cursor, std::nullopt);
        m_arrival = Arrival::Plain;
        break;
    }
    return outcome;
}

void Typist::interrupt()
{
    m_strokes.clear();
    m_arrival = Arrival::Plain;
}

void Typist::setMovesOn(bool movesOn)
{
    m_movesOn = movesOn;
    interrupt();
}

void Typist::type(std::optional<Digit> digit, Outcome& outcome)
{
    if (m_arrival == Arrival::Spent) {
        outcome.ranOver = true;
        return;
    }
    remember(outcome);
    outcome.board.set(outcome.cursor, digit);
    if (!m_movesOn)
        return;
    if (outcome.cursor == allCells.back()) {
        m_arrival = Arrival::Spent;
        return;
    }
    outcome.cursor = Cell::fromIndex(outcome.cursor.index() + 1);
    m_arrival = outcome.cursor.column() == 0 ? Arrival::Carried : Arrival::Plain;
}

void Typist::enter(Outcome& outcome)
{
    remember(outcome);
    if (m_arrival == Arrival::Carried)
        m_arrival = Arrival::Plain;
    else if (outcome.cursor.row() < 8)
        outcome.cursor = {outcome.cursor.row() + 1, 0};
}

void Typist::takeBack(Outcome& outcome)
{
    if (m_strokes.empty()) {
        outcome.board.set(outcome.cursor, std::nullopt);
        return;
    }
    const Stroke stroke = m_strokes.back();
    m_strokes.pop_back();
    outcome.cursor = stroke.cursor;
    outcome.board.set(stroke.cursor, stroke.content);
    m_arrival = stroke.arrival;
}

void Typist::remember(const Outcome& before)
{
    m_strokes.push_back({before.cursor, before.board.at(before.cursor), m_arrival});
}

} // namespace sudoku::ui
