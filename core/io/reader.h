#pragma once

#include "core/io/record.h"

#include <QList>

#include <functional>
#include <memory>
#include <span>

class QIODevice;

namespace sudoku::io {

struct ReadOptions {
    /// Which field of a record holds the board: a name, or a number from 1. By default the first that can.
    QString field;
    /// A person is typing: a board is ready with its ninth row, and there is no header.
    bool interactive = false;
    /// Tests switch this off, to hold the fast path equal to the general reader.
    bool fastPath = true;
    /// Asked often. Once it returns true, the reader ends with an error.
    std::function<bool()> cancelled;
};

/// Reads the boards of a text in any accepted layout (docs/file-format.md), in bounded memory.
/// Any input gives at least one record.
class Reader
{
public:
    /// `device` must be open, and outlive the reader. Reading 0 bytes from it means the end.
    explicit Reader(QIODevice& device, const ReadOptions& options = {});
    ~Reader();
    Q_DISABLE_COPY_MOVE(Reader)

    /// The next record, which lasts until the next call; null after the last.
    const Record* next();

    /// The warnings so far, each kind once.
    const QList<ReadError>& warnings() const;

    /// How many records the fast path has given. Tests use it to prove that it ran.
    qint64 fastRecordCount() const;

private:
    class Stages;
    std::unique_ptr<Stages> m_stages;
    std::span<const Record> m_ready;
};

/// The text of one line, decoded and counted as the reader does, to show where an error is.
QString lineOf(QIODevice& device, qint64 number);

} // namespace sudoku::io
