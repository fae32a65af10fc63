#pragma once

#include "core/io/record.h"

#include <QBuffer>

#include <functional>
#include <memory>
#include <span>

namespace sudoku::io {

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
    /// Tests switch this off, to hold the strict reader equal to the guessing one.
    bool usesStrictReader = true;
    /// Asked often. Once it returns true, the reader soon ends, with or without an error.
    std::function<bool()> cancelled;
    /// Gives each record before it waits for more input. A warning about what follows may then come too late
    /// to travel with it.
    bool prompt = false;

    /// A record from a picture holds its page, and a record warns of locks and notes that no longer fit its
    /// board.
    bool forEditor = false;
    /// Reads the pages of a PDF, and the pictures in an archive, on every core. That takes more memory, and
    /// `cancelled` is then called from several threads.
    bool usesEveryCore = false;

    /// An empty folder in an archive gives an error, since in a class it stands for a pupil.
    bool listsEmptyFolders = false;

    // For an input inside an archive:
    int archiveDepth = 0;
    std::shared_ptr<Allowance> allowance;
};

/// Tells Excel, and other programs on Windows, that a file is UTF-8.
inline constexpr auto byteOrderMark = "\xEF\xBB\xBF";

/// The first bytes of an input, by which its format is known.
struct Head {
    /// Enough for every signature, and to tell a web page or binary data.
    static constexpr qsizetype wantedSize = 4096;

    QByteArray bytes;
    bool areAll = false;
};

/// A device that is ready to read these bytes.
struct OpenBuffer : QBuffer {
    explicit OpenBuffer(const QByteArray& bytes)
    {
        setData(bytes);
        QBuffer::open(ReadOnly);
    }
};

/// The reader of one family of formats.
class RecordSource
{
public:
    RecordSource() = default;
    virtual ~RecordSource() = default;
    Q_DISABLE_COPY_MOVE(RecordSource)

    /// Some records, which last until the next call. None after the last.
    virtual std::span<const Record> next() = 0;

    /// Whether the input is an archive, whose records are of several files.
    virtual bool isArchive() const { return false; }
    /// How much of an archive or a PDF has been read, from 0 to 1. For other inputs, the device's position
    /// tells that.
    virtual std::optional<double> progress() const { return std::nullopt; }
    /// After the last record: whether the input was our own format and nothing else, so that saving its
    /// boards over it loses nothing.
    virtual bool isCommaFormat() const { return false; }
    /// After the last record: the warnings that came too late for it. There are none unless the options are
    /// `prompt` or `interactive`.
    virtual QList<Diagnostic> lateWarnings() const { return {}; }
    /// How many records the strict reader has given. Tests use it to prove that it ran.
    virtual qint64 strictRecordCount() const { return 0; }
};

/// Gives records that are all known.
class KnownRecords : public RecordSource
{
public:
    explicit KnownRecords(std::vector<Record> records)
        : m_records(std::move(records))
    {
    }

    std::span<const Record> next() override
    {
        return std::span(m_records).subspan(std::exchange(m_given, m_records.size()));
    }

private:
    std::vector<Record> m_records;
    std::size_t m_given = 0;
};

/// The source of an input that is refused as a whole.
inline std::unique_ptr<RecordSource> refusal(const Diagnostic& error)
{
    return std::make_unique<KnownRecords>(std::vector{Record::failed(error)});
}

} // namespace sudoku::io
