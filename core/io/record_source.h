#pragma once

#include "core/io/reader.h"

#include <utility>
#include <vector>

namespace sudoku::io {

/// The first bytes of an input, by which its format is known.
struct Head {
    /// Enough for every signature, and to tell UTF-16 without its byte order mark.
    static constexpr qsizetype wantedSize = 4096;

    QByteArray bytes;
    bool areAll = false;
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

    virtual bool isArchive() const { return false; }
    virtual std::optional<double> progress() const { return std::nullopt; }
    virtual bool isCommaFormat() const { return false; }
    virtual QList<Diagnostic> lateWarnings() const { return {}; }
    virtual qint64 fastRecordCount() const { return 0; }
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
