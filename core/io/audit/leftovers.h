#pragma once

#include "core/io/record.h"

#include <deque>

namespace sudoku::io {

/// Whether a text that gave no board, of one line or several, looks as if it should have.
bool looksLikeABoard(QStringView text);

/// Finds unused lines that look like a board. It sees every line of a text, and is told which were used. It
/// knows no layout, so it does not share the recognisers' blind spots.
class Leftovers
{
public:
    /// Takes note of a line. Like use(), returns the places now known to hold an unread board.
    [[nodiscard]] QList<Place> see(qint64 line, const QString& text);
    /// Marks the lines from `first` to `last` as used, and judges the unused lines before them. A line next
    /// to them that only repeats their `board` is not left over.
    [[nodiscard]] QList<Place> use(qint64 first, qint64 last, const Board& board = {});

private:
    /// A summary of a line, which is all that is needed to judge it.
    struct Outline {
        qint64 line = 0;
        int digits = 0;
        QString letters;            ///< the letters of its words, each once
        std::optional<QString> run; ///< its digits, if it has a long run of cells
        QString text;               ///< the line itself, if it has yet to be summarised
    };

    /// Consecutive unused lines that have a similar shape.
    struct Stretch {
        qint64 firstLine = 0;
        int lines = 0;
        int digits = 0;
        QString letters;
    };

    bool isEmpty() const { return m_waiting.empty() && m_stretch.lines == 0; }
    static Outline outlineOf(qint64 line, QStringView text);
    void judgeOldest(QList<Place>& found);
    void endStretch(QList<Place>& found);

    std::deque<Outline> m_waiting;
    Stretch m_stretch;
    std::array<Board, 2> m_neighbours; ///< the boards before and after the lines that are being judged
};

} // namespace sudoku::io
