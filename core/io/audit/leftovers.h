#pragma once

#include "core/io/record.h"

#include <deque>

namespace sudoku::io {

/// Whether a text that gave no board, of one line or several, looks as if it should have.
bool looksLikeABoard(QStringView text);

/// Sees every line of a text, is told which were used, and finds among the rest what looks like a board. It
/// knows no layout, so it does not miss what the recognisers miss.
class Leftovers
{
public:
    /// Both return the places of what is now known to be left over and to look like a board.
    [[nodiscard]] QList<Place> see(qint64 line, QStringView text);
    /// The lines from `first` to `last` were used, and those before them never will be. A line next to
    /// them that only repeats their `board` is not left over.
    [[nodiscard]] QList<Place> use(qint64 first, qint64 last, const Board& board = {});

    bool isEmpty() const { return m_waiting.empty() && m_stretch.lines == 0; }

private:
    /// As much of a line as the judgement needs.
    struct Outline {
        qint64 line = 0;
        int digits = 0;
        QString letters;            ///< those of its words, each once
        std::optional<QString> run; ///< its digits, if it has a long run of cells
    };

    /// Lines that follow each other and have a like shape.
    struct Stretch {
        qint64 firstLine = 0;
        int lines = 0;
        int digits = 0;
        QString letters;
    };

    void judgeOldest(QList<Place>& found);
    void endStretch(QList<Place>& found);

    std::deque<Outline> m_waiting;
    Stretch m_stretch;
    std::array<Board, 2> m_neighbours; ///< the boards before and after the lines that are being judged
};

} // namespace sudoku::io
