#include "ui/session/loading.h"

#include "core/io/cancellable_file.h"
#include "core/io/job_queue.h"
#include "core/io/reader.h"
#include "core/words/read_words.h"
#include "ui/session/recovery_file.h"

#include <QFileInfo>
#include <QScopeGuard>
#include <QSet>

namespace sudoku::ui {

namespace {

/// Finds the digest of a file from the bytes that the reader takes, so that the file is read only once.
class DigestedFile : public io::CancellableFile
{
public:
    using CancellableFile::CancellableFile;

    void dropDigest() { m_hash.reset(); }
    QByteArray digest() const { return m_hash ? m_hash->result() : QByteArray(); }

protected:
    qint64 readData(char* data, qint64 size) override
    {
        const qint64 count = CancellableFile::readData(data, size);
        if (m_hash && count > 0)
            m_hash->addData(QByteArrayView(data, count));
        return count;
    }

private:
    std::optional<QCryptographicHash> m_hash{Source::digestAlgorithm};
};

struct LoadedFile {
    BoardList boards;
    QByteArray digest;
    Loaded::End end = Loaded::End::Complete;
    bool isArchive = false;
    bool isCommaFormat = false;
};

LoadedFile loadFile(const FileListing::Entry& entry, bool wantsDigest, LoadControl& control)
{
    LoadedFile loaded{BoardList(entry.file.path, entry.label)};
    const std::function<bool()> stops = [&control] { return control.stops.load(); };
    DigestedFile device(entry.file.path, stops);
    if (entry.problem || !device.openToRead()) {
        loaded.boards.add(io::Record::failed(entry.problem.value_or(
            io::Diagnostic{.cause = io::Cause::CannotRead, .text = device.errorString()})));
        return loaded;
    }
    const qint64 size = std::max<qint64>(entry.file.stamp.size, 0);
    if (!wantsDigest || size > io::largestDocument)
        device.dropDigest();

    io::Reader reader(
        device, {.cancelled = stops, .forEditor = true, .usesEveryCore = true, .listsEmptyFolders = true});
    qint64 bytesDone = 0;
    const auto advanceTo = [&](qint64 bytes) {
        control.bytesDone += bytes - std::exchange(bytesDone, bytes);
    };
    // A reader that is stopped makes errors of what it had begun, so nothing that comes after the stop is
    // kept.
    for (const io::Record* record = reader.next(); record && !control.stops; record = reader.next()) {
        const qsizetype count = loaded.boards.size();
        if (count == BoardList::mostRecords) {
            loaded.end = Loaded::End::Full;
            break;
        }
        loaded.boards.add(*record);
        if (count == Document::mostItems)
            device.dropDigest();
        if (count < Document::mostItems || count % 1024 == 0)
            advanceTo(reader.source().progress() ? qRound64(*reader.source().progress() * size)
                                                 : device.pos());
    }
    advanceTo(size);
    if (control.stops)
        loaded.end = Loaded::End::Stopped;
    loaded.digest = device.digest();
    loaded.isArchive = reader.source().isArchive();
    loaded.isCommaFormat = reader.source().isCommaFormat();
    return loaded;
}

/// Returns one list of all the files.
LoadedFile loadEach(const FileListing& listing, LoadControl& control)
{
    LoadedFile all;
    io::JobQueue<LoadedFile> jobs(true);
    // However this ends, the jobs that are still running must not keep it waiting.
    const auto stopJobs = qScopeGuard([&control] { control.stops = true; });
    for (auto entry = listing.entries.begin(); all.end != Loaded::End::Full;) {
        for (; entry != listing.entries.end() && !jobs.isFull() && !control.stops; ++entry)
            jobs.add([entry, &control] { return loadFile(*entry, false, control); });
        if (jobs.isEmpty())
            break;
        LoadedFile file = jobs.takeFirst();
        if (!all.boards.append(std::move(file.boards)) || file.end == Loaded::End::Full)
            all.end = Loaded::End::Full;
    }
    if (control.stops)
        all.end = Loaded::End::Stopped;
    return all;
}

} // namespace

FileListing FileListing::of(const QStringList& paths, const std::function<bool()>& cancelled)
{
    FileListing listing;
    QSet<QString> seen;
    for (const QString& path : paths) {
        const io::FolderContent content =
            QFileInfo(path).isDir() ? io::contentOf(path, cancelled) : io::FolderContent{{{path}}};
        listing.folders += content.folders;
        for (const io::InputFile& input : content.files) {
            if (!seen.contains(input.path))
                listing.entries.append({{*seen.insert(input.path), FileStamp::of(input.path)},
                                        io::labelOf(input.path, path, paths.size() == 1),
                                        input.problem});
        }
    }
    return listing;
}

QList<Source::File> FileListing::files() const
{
    QList<Source::File> all;
    for (const Entry& entry : entries)
        all << entry.file;
    return all;
}

Loaded loadFiles(const QStringList& paths, LoadControl& control)
{
    const FileListing listing = FileListing::of(paths, [&control] { return control.stops.load(); });
    for (const FileListing::Entry& entry : listing.entries)
        control.bytesInAll += std::max<qint64>(entry.file.stamp.size, 0);
    const bool isOneFile = listing.entries.size() == 1 && listing.folders.isEmpty();
    LoadedFile read = isOneFile ? loadFile(listing.entries[0], true, control) : loadEach(listing, control);
    read.boards.setBatch(paths[0]);
    if (!isOneFile || read.isArchive)
        read.boards.setNaming(isOneFile ? BoardList::Naming::ByMember : BoardList::Naming::ByPath);

    Loaded loaded{
        .source = {.kind = Source::Kind::Files,
                   .name = printable(QFileInfo(paths[0]).fileName()) + (paths.size() > 1 ? ", …" : ""),
                   .paths = paths,
                   .files = listing.files(),
                   .folders = listing.folders,
                   .isPartial = read.end == Loaded::End::Stopped},
        .boards = std::make_shared<BoardList>(std::move(read.boards)),
        .end = read.end};
    loaded.items = loaded.boards->items();
    const auto error =
        isOneFile && loaded.boards->size() == 1 ? loaded.boards->record(0).error : std::nullopt;
    if (error && error->cause == io::Cause::MarkingFile && error->part.isEmpty())
        loaded.marking = readMarkingFile(paths[0]);
    if (isOneFile && !listing.entries[0].file.stamp.isKnown()) { // a pipe cannot be read again
        loaded.source.kind = Source::Kind::Detached;
    } else if (isOneFile && !read.isArchive && read.end == Loaded::End::Complete && loaded.fitsDocument()) {
        loaded.source.kind = Source::Kind::OneFile;
        loaded.source.digest = read.digest;
        loaded.source.savesInPlace = read.isCommaFormat && !read.digest.isEmpty();
    }
    return loaded;
}

} // namespace sudoku::ui
