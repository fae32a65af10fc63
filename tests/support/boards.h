#pragma once

#include "core/rules/conflicts.h"

#include <QTest>

#include <random>

namespace sudoku {

/// Lets a failed QCOMPARE print the values.
char* toString(const Board& board);
char* toString(const Cell& cell);

} // namespace sudoku

namespace sudoku::test {

/// A board from its 81 cells; white space between them is for the reader.
Board grid(std::string_view cells);

Board exampleA();
Board exampleB();
Board solvedA();
Board allFives();
/// No duplicates and no solution; a solver that only guesses needs minutes for it.
Board trap();

Board with(Board board, Cell cell, int value);

/// A line of 81 characters for each board.
QByteArray linesFor(const QList<Board>& boards);

/// Seeded, so that a failure comes back on every run.
class Random
{
public:
    explicit Random(unsigned seed)
        : m_engine(seed)
    {
    }

    int below(int limit) { return static_cast<int>(m_engine() % static_cast<unsigned>(limit)); }
    bool oneIn(int chances) { return below(chances) == 0; }
    Cell cell() { return Cell::fromIndex(below(cellCount)); }

    template <typename List>
    auto pick(const List& list)
    {
        return *(std::begin(list) + below(static_cast<int>(std::size(list))));
    }

    /// The same puzzle in disguise: digits renamed, rows and columns reordered, perhaps transposed.
    Board disguise(const Board& board);
    Board solved() { return disguise(solvedA()); }
    /// Of any kind: sparse or full, clean, slightly wrong or noise.
    Board board();
    /// What a few keys leave behind: some stray digits, and perhaps a line of one digit or of 1 to 9.
    Board doodle();

private:
    std::mt19937 m_engine;
};

/// The cells in conflict, found the slow and obvious way: by comparing all pairs.
CellSet oracleDuplicates(const Board& board);

} // namespace sudoku::test
