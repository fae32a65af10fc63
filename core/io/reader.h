#pragma once

#include "core/io/record.h"

class QIODevice;

namespace sudoku::io {

/// Reads the boards of a text, one at a time. Any input gives at least one record.
class Reader
{
public:
    /// `device` must be open, and outlive the reader.
    explicit Reader(QIODevice& device);

    /// The next record, which lasts until the next call; null after the last.
    const Record* next();

private:
    void addRow(const QString& line, int row);

    QIODevice& m_device;
    Record m_record;
    qint64 m_line = 0;
    bool m_yielded = false;
};

} // namespace sudoku::io
