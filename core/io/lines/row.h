#pragma once

#include "core/io/cells/cell_table.h"

#include <QList>

namespace sudoku::io {

/// Cuts a normalised line into fields, by the separator that fits it best.
Row splitRow(QStringView line, qint64 number);

/// Cuts `text` at each `separator` that is not within a quoted field. With a space, runs count as one.
QList<QStringView> splitAt(QStringView text, QChar separator);

} // namespace sudoku::io
