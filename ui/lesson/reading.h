#pragma once

#include "core/rules/board.h"

#include <QStringList>

namespace sudoku::ui {

/// A program that is part of the way through reading a board in the comma format, a character at a time.
class Reading
{
public:
    /// `count` is how many characters have been read, which is at least one.
    Reading(const Board& board, int count);

    const QByteArray& text() const { return m_text; }
    int count() const { return m_count; }
    /// Returns the cells that have been filled in.
    const Board& board() const { return m_board; }
    /// Returns the cell that the last character went to, unless it was skipped.
    std::optional<Cell> cell() const;

    /// Returns a pattern that matches the code lines that deal with the last character, in all three
    /// languages.
    QString linePattern() const;
    /// Returns the variables, as C writes them.
    QStringList values() const;

private:
    char last() const { return m_text[m_count - 1]; }

    QByteArray m_text;
    int m_count;
    Board m_board;
};

} // namespace sudoku::ui
