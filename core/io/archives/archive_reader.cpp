// Reads zip files.

#include "core/io/format.h"
#include "core/io/input/zip.h"
#include "core/io/job_queue.h"
#include "core/io/reader.h"
#include "core/io/sheets/workbook.h"

namespace sudoku::io {

namespace {

/// Finding a line again takes a pass over its file, so only the first errors of a file get theirs.
constexpr int mostExcerpts = 20;

/// Puts the name of an archive's member in front of the parts that the record names.
Record inMember(const Zip::Member& member, Record record)
{
    const QString name = member.name.endsWith('/') ? member.name.chopped(1) : member.name;
    if (member.isNameGuessed)
        record.warnings.append({Cause::NameNotUtf8});
    record.member = joinedPath(name, record.member);
    record.putInside(name);
    return record;
}

/// Reads the members in order. Pictures take long and give few records, so several may be read at once. Any
/// other member may give a million records, and is read as they are asked for.
class ArchiveReader : public RecordSource
{
public:
    ArchiveReader(std::unique_ptr<Zip> zip, std::vector<Zip::Member> members, ReadOptions options)
        : m_zip(std::move(zip))
        , m_members(std::move(members))
        , m_options(std::move(options))
        , m_jobs(m_options.usesEveryCore)
    {
    }

    bool isArchive() const override { return true; }
    std::optional<double> progress() const override
    {
        return static_cast<double>(m_next) / static_cast<double>(m_members.size());
    }

    std::span<const Record> next() override
    {
        if (m_next > 0 && !m_reader && m_options.cancelled && m_options.cancelled())
            return {};
        while (!m_reader && m_next < m_members.size() && !m_jobs.isFull())
            start(m_members[m_next++]);
        if (!m_jobs.isEmpty()) {
            m_records = m_jobs.takeFirst();
        } else if (!m_reader) {
            return {};
        } else if (const Record* record = m_reader->next()) {
            m_records = {inMember(m_members[m_next - 1], withExcerpt(*record))};
        } else {
            m_reader.reset();
            return next();
        }
        return {m_records.constData(), static_cast<std::size_t>(m_records.size())};
    }

private:
    /// A picture or an error becomes a job. Any other member gets the reader.
    void start(const Zip::Member& member)
    {
        const std::variant<QByteArray, Diagnostic> content =
            member.name.endsWith('/') ? Diagnostic{Cause::EmptyFolder} : m_zip->unpack(member);
        const auto* bytes = std::get_if<QByteArray>(&content);
        const Format format = bytes ? formatOf(bytes->left(Head::wantedSize)) : Format::Text;
        if (bytes && format != Format::Image && format != Format::Pdf) {
            m_excerpts = 0;
            m_reader.emplace(m_content.emplace(*bytes), m_options);
            return;
        }
        m_jobs.add([member, content, options = m_options] {
            const auto* error = std::get_if<Diagnostic>(&content);
            QList<Record> records =
                error ? QList{Record::failed(*error)} : recordsIn(std::get<QByteArray>(content), options);
            for (Record& record : records)
                record = inMember(member, std::move(record));
            return records;
        });
    }

    Record withExcerpt(Record record)
    {
        if (std::optional<Diagnostic>& error = record.error;
            error && error->part.isEmpty() && error->excerpt.isEmpty() && error->place.line > 0
            && m_excerpts++ < mostExcerpts) {
            OpenBuffer text(m_content->data());
            addExcerpt(*error, text);
        }
        return record;
    }

    std::unique_ptr<Zip> m_zip;
    std::vector<Zip::Member> m_members;
    ReadOptions m_options;
    std::size_t m_next = 0;
    JobQueue<QList<Record>> m_jobs;
    std::optional<OpenBuffer> m_content;
    std::optional<Reader> m_reader; ///< of the member that follows those jobs
    QList<Record> m_records;
    int m_excerpts = 0;
};

/// The kind of an office document that is no workbook; nothing for a plain archive.
std::optional<Cause> otherDocumentIn(const Zip& zip, const QByteArray& mediaType)
{
    if (zip.find("word/document.xml") || mediaType.contains("opendocument.text"))
        return Cause::WordDocument;
    if (mediaType == markingMediaType)
        return Cause::MarkingFile;
    if (mediaType.contains("hwp"))
        return Cause::HangulDocument;
    if (zip.find("xl/workbook.bin"))
        return Cause::OldWorkbook;
    if (zip.find("ppt/presentation.xml") || zip.find("Index/Document.iwa")
        || mediaType.contains("opendocument"))
        return Cause::OtherOfficeDocument;
    return std::nullopt;
}

std::unique_ptr<RecordSource> readArchive(std::unique_ptr<Zip> zip, ReadOptions options)
{
    Allowance& allowance = *options.allowance;
    if (options.archiveDepth++ == deepestArchive)
        return refusal({Cause::ArchiveTooDeep});
    if (zip->memberCount() > allowance.members)
        return refusal({Cause::TooManyMembers});

    // The limits are held against what the archive declares, so that a refusal comes before any unpacking.
    std::vector<Zip::Member> members = zip->visibleMembers(options.listsEmptyFolders);
    qint64 bytes = 0;
    for (const Zip::Member& member : members)
        bytes += member.size <= largestMember ? member.size : 0;
    if (bytes > allowance.bytes)
        return refusal({Cause::ArchiveTooLarge});
    if (members.empty())
        return refusal({Cause::NoFiles});
    allowance.members -= zip->memberCount();
    allowance.bytes -= bytes;
    options.interactive = options.prompt = false;
    return std::make_unique<ArchiveReader>(std::move(zip), std::move(members), std::move(options));
}

} // namespace

std::unique_ptr<RecordSource> readZip(QIODevice& device, const Head& head, ReadOptions options)
{
    // A zip file has its directory at its end, so one from a pipe is first copied.
    const QByteArray copy = device.isSequential() ? bytesOf(device, head, largestPipedArchive) : QByteArray();
    if (copy.size() > largestPipedArchive)
        return refusal({Cause::PipedArchiveTooLarge});
    auto zip = device.isSequential() ? std::make_unique<Zip>(copy) : std::make_unique<Zip>(device);
    if (zip->failure())
        return refusal(*zip->failure());

    if (!options.allowance)
        options.allowance = std::make_shared<Allowance>();
    const QByteArray mediaType = zip->contentOf("mimetype", 200);
    if (std::unique_ptr<RecordSource> workbook = readWorkbook(*zip, mediaType, options))
        return workbook;
    if (const std::optional<Cause> cause = otherDocumentIn(*zip, mediaType))
        return refusal({*cause});
    return readArchive(std::move(zip), std::move(options));
}

} // namespace sudoku::io
