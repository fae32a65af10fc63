#pragma once

#include "core/io/cells/cell_table.h"

#include <QList>

namespace sudoku::io {

/// Cuts a normalised line into fields, by the separator that fits it best.
Row splitRow(QStringView line, qint64 number);

/// Cuts `text` at each `separator` that is not within a quoted field. With a space, runs count as one.
QList<QStringView> splitAt(QStringView text, QChar separator);

/// Returns the character that fills a row of only dashes, stars, underscores or spaces; 0 for a row of only
/// separators; and nothing for any other row.
std::optional<char> fillerOf(const Row& row);

/// Returns the parts of `line` between the characters at whose index `isBreak` holds. None is empty.
template <typename Test>
QList<QStringView> splitWhere(QStringView line, Test isBreak)
{
    QList<QStringView> parts;
    parts.reserve(9);
    for (qsizetype start = 0, at = 0; at <= line.size(); ++at) {
        if (at < line.size() && !isBreak(at))
            continue;
        if (at > start)
            parts << line.sliced(start, at - start);
        start = at + 1;
    }
    return parts;
}

} // namespace sudoku::io
