#pragma once

#include <QStringList>

namespace sudoku::bench {

struct Cost {
    double milliseconds = 0;
    double mebibytes = 0; ///< peak resident memory
};

/// Runs a command with the file `input` as its standard input, and drops its output. The best of `runs`.
Cost costOf(const QStringList& command, const QString& input, int runs);

/// A memory figure of this process from /proc/self/status, such as "VmHWM".
double ownMebibytes(const QByteArray& key);

enum class Layout {
    Comma,  ///< with nothing between the boards
    Saved,  ///< as Save writes them, with an empty line between
    Titled, ///< the same, each with a title
    Line,
    Table,     ///< id,puzzle,rating
    WideTable, ///< id,puzzle,solution,clues,difficulty
    Euler,     ///< nine lines of digits under "Grid 1", as in Project Euler's problem 96
};

/// Writes `count` boards without duplicates, so that no checker can stop early.
void writeBoards(const QString& path, Layout layout, int count);

} // namespace sudoku::bench
