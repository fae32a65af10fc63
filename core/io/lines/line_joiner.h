#pragma once

#include "core/io/lines/line.h"

namespace sudoku::io {

/// Classifies lines, and handles what can span several: a quoted field of a table, and a block comment.
class LineJoiner
{
public:
    /// Returns the lines now complete. A line that starts with a quote is joined only if it `mayBeRecord`.
    std::vector<Line> add(const QString& text, qint64 number, bool mayBeRecord);
    std::vector<Line> finish();

    bool isIdle() const { return m_held.isEmpty() && !m_inComment; }

private:
    QStringList m_held; ///< the lines since a quote was opened
    qint64 m_firstHeld = 0;
    bool m_inComment = false;
};

} // namespace sudoku::io
