#pragma once

#include "core/io/record_source.h"

namespace sudoku::io {

/// Reads the boards of an input in any accepted format (docs/file-format.md), which it knows by the content.
/// Any input gives at least one record.
class Reader
{
public:
    /// `device` must be open, and outlive the reader. Reading 0 bytes from it means the end.
    explicit Reader(QIODevice& device, const ReadOptions& options = {});

    /// The next record, which lasts until the next call; null after the last.
    const Record* next()
    {
        if (m_ready.empty())
            m_ready = m_source->next();
        return m_ready.empty() ? nullptr : std::exchange(m_ready, m_ready.subspan(1)).data();
    }

    /// What is known about the input besides its records.
    const RecordSource& source() const { return *m_source; }

private:
    std::unique_ptr<RecordSource> m_source;
    std::span<const Record> m_ready;
};

/// All the records in `bytes`.
QList<Record> recordsIn(const QByteArray& bytes, const ReadOptions& options = {});

/// Finds the line that `error` is in, in the text that it came from, and makes it the excerpt.
void addExcerpt(Diagnostic& error, QIODevice& text);

} // namespace sudoku::io
