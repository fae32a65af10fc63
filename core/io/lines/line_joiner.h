#pragma once

#include "core/io/lines/line.h"

namespace sudoku::io {

/// Classifies lines, and deals with the two things that run over several: a quoted field of a table, and a
/// block comment.
class LineJoiner
{
public:
    /// The lines that are complete. A quote is followed across lines only if the line `mayBeRecord`.
    std::vector<Line> add(const QString& text, qint64 number, bool mayBeRecord);
    std::vector<Line> finish();

    bool isIdle() const { return m_held.isEmpty() && !m_inComment; }

private:
    QStringList m_held; ///< from the line on which a quote opened
    qint64 m_firstHeld = 0;
    bool m_inComment = false;
};

} // namespace sudoku::io
