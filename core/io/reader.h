#pragma once

#include "core/io/record.h"

#include <functional>
#include <memory>
#include <span>

class QIODevice;

namespace sudoku::io {

class RecordSource;

/// What is left of the limits on unpacking, which an archive shares with those inside it.
struct Allowance {
    qint64 members = mostMembers;
    qint64 bytes = mostUnpacked;
};

struct ReadOptions {
    /// Which field of a record holds the board: a name, or a number from 1. By default the reader chooses.
    QString field;
    /// A person is typing: a board is ready with its ninth row, and there is no header.
    bool interactive = false;
    /// Tests switch this off, to hold the strict reader and the fast path equal to the guessing reader.
    bool fastPath = true;
    /// Asked often. Once it returns true, the reader ends with an error.
    std::function<bool()> cancelled;
    /// Gives each record before it waits for more input. A warning about what follows may then come too late
    /// to travel with it.
    bool prompt = false;

    /// A record from a picture holds its page, and a record warns of locks and notes that no longer fit its
    /// board.
    bool forEditor = false;
    /// For the fuzzer: a picture gives Cause::PictureSkipped at once.
    bool skipsPictures = false;
    /// Reads the pages of a PDF, and the pictures in an archive, on every core. That takes more memory, and
    /// `cancelled` is then called from several threads.
    bool usesEveryCore = false;

    // For an input inside an archive:
    int archiveDepth = 0;
    std::shared_ptr<Allowance> allowance;
};

/// Reads the boards of an input in any accepted format (docs/file-format.md), which it knows by the content.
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

    /// Whether the input is an archive, whose records are of several files.
    bool isArchive() const;

    /// How much of an archive or a PDF has been read, from 0 to 1. For other inputs, the device's position
    /// tells that.
    std::optional<double> progress() const;

    /// After the last record: whether the input was our own format and nothing else, so that saving its
    /// boards over it loses nothing.
    bool isCommaFormat() const;

    /// After the last record: the warnings that came too late for it. There are none unless the options are
    /// `prompt` or `interactive`.
    QList<Diagnostic> lateWarnings() const;

    /// How many records the strict reader and the fast path have given. Tests use it to prove that they ran.
    qint64 fastRecordCount() const;

private:
    std::unique_ptr<RecordSource> m_source;
    std::span<const Record> m_ready;
};

/// All the records in `bytes`.
QList<Record> recordsIn(const QByteArray& bytes, const ReadOptions& options = {});

/// Finds the line that `error` is in, in the text that it came from, and makes it the excerpt.
void addExcerpt(Diagnostic& error, QIODevice& text);

} // namespace sudoku::io
