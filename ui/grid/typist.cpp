#include "ui/grid/typist.h"

namespace sudoku::ui {

Typist::Outcome Typist::press(TypingKey key, const Sheet& sheet, Cell cursor, Typing typing)
{
    Outcome outcome{sheet, cursor};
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
        if (!sheet.at(cursor).locked && sheet.at(cursor) != Sheet::Entry())
            remember(outcome);
        outcome.sheet.set(cursor, std::nullopt);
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
            outcome.sheet.pastTheEnd = digit;
        outcome.ranOver = true;
        return;
    }
    Sheet::Entry entry = outcome.sheet.at(outcome.cursor);
    if (entry.locked || (typing == Typing::Notes && entry.digit))
        return;
    remember(outcome);
    if (typing == Typing::Notes && digit) {
        entry.notes.toggle(*digit);
        outcome.sheet.set(outcome.cursor, std::nullopt, entry.notes);
    } else if (digit) {
        outcome.sheet.place(outcome.cursor, *digit);
    } else {
        outcome.sheet.set(outcome.cursor, std::nullopt);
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
    if (std::optional<Sheet::Doubt>& doubt = outcome.sheet.doubts[outcome.cursor.index()];
        doubt && m_arrival != Arrival::Carried) {
        doubt.reset();
        outcome.cursor = outcome.sheet.doubtAfter(outcome.cursor).value_or(outcome.cursor);
    } else if (m_arrival == Arrival::Carried) {
        m_arrival = Arrival::Plain;
    } else if (outcome.cursor.row() < 8) {
        outcome.cursor = {outcome.cursor.row() + 1, 0};
    }
}

void Typist::takeBack(Outcome& outcome)
{
    if (m_strokes.empty()) {
        outcome.sheet.set(outcome.cursor, std::nullopt);
        return;
    }
    const Stroke stroke = m_strokes.back();
    m_strokes.pop_back();
    outcome.cursor = stroke.cursor;
    outcome.sheet = stroke.sheet;
    m_arrival = stroke.arrival;
}

void Typist::remember(const Outcome& before)
{
    m_strokes.push_back({before.cursor, before.sheet, m_arrival});
}

} // namespace sudoku::ui
