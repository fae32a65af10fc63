#include "app/try/submission.h"

#include "core/io/cancellable_file.h"
#include "core/io/input/zip.h"
#include "core/io/input_files.h"
#include "core/io/record_source.h"

#include <QBuffer>
#include <QDir>

namespace sudoku::trial {

namespace {

/// All files of a class, with those in its zips.
struct ClassFiles {
    QList<HandIn> handIns;
    QList<std::optional<QByteArray>> contents;
    io::Allowance allowance;

    /// A `path` that ends in a slash is a folder with no file.
    void add(const QString& path, const std::optional<QByteArray>& content, int depth = 0)
    {
        if (content && path.endsWith(".zip", Qt::CaseInsensitive) && depth < io::deepestArchive
            && unpack(path, *content, depth))
            return;
        handIns.append({.path = path.split('/', Qt::SkipEmptyParts), .isEmptyFolder = path.endsWith('/')});
        contents << content;
    }

    bool unpack([[maybe_unused]] const QString& path, [[maybe_unused]] QByteArray bytes,
                [[maybe_unused]] int depth)
    {
        const qsizetype known = handIns.size();
#ifdef SUDOKU_HAS_ZIP
        QBuffer buffer(&bytes);
        buffer.open(QIODevice::ReadOnly);
        const io::Zip zip(buffer);
        for (const io::Zip::Member& member : zip.visibleMembers(true)) {
            const bool fits = --allowance.members >= 0 && (allowance.bytes -= member.size) >= 0;
            const auto content = fits ? zip.unpack(member) : io::Diagnostic();
            const auto* unpacked = std::get_if<QByteArray>(&content);
            // A name must not lead out of the pupil's folder.
            add(path + '/' + QString(member.name).replace("../", "__/"),
                unpacked ? std::optional(*unpacked) : std::nullopt, depth + 1);
        }
#endif
        return handIns.size() > known;
    }
};

/// Takes the folders that all files share off their names.
void shortenNames(QList<Submission::File>& files)
{
    while (!files.isEmpty() && files[0].name.contains('/')) {
        const QString top = files[0].name.section('/', 0, 0) + '/';
        if (!std::ranges::all_of(files,
                                 [&](const Submission::File& file) { return file.name.startsWith(top); }))
            return;
        for (Submission::File& file : files)
            file.name.remove(0, top.size());
    }
}

} // namespace

QList<Submission> submissionsIn(const QStringList& paths)
{
    ClassFiles found;
    for (const QString& given : paths) {
        const QString path = QDir::cleanPath(QDir::current().absoluteFilePath(given));
        QList<io::InputFile> files =
            QFileInfo(path).isDir() ? io::contentOf(path).files : QList<io::InputFile>{{path}};
        if (files.isEmpty() && paths.size() > 1)
            files.append({path, io::Diagnostic{io::Cause::EmptyFolder}});
        for (const auto& [file, problem] : std::as_const(files)) {
            io::CancellableFile device(file);
            const bool isFolder =
                problem && problem->cause != io::Cause::CannotRead; // or anything else that is no file
            const bool isRead = !problem && device.openToRead() && device.size() <= io::mostUnpacked;
            found.add(isFolder ? file + '/' : file, isRead ? std::optional(device.readAll()) : std::nullopt);
        }
    }

    QList<Submission> all;
    for (qsizetype index = -1; const std::optional<Owner>& owner : ownersOf(found.handIns)) {
        ++index;
        if (!owner)
            continue;
        auto own = std::ranges::find(all, owner->pupil, &Submission::pupil);
        if (own == all.end())
            own = all.insert(all.end(), {owner->pupil});
        if (!found.handIns[index].isEmptyFolder)
            own->files.append({io::withoutRawBytes(owner->file), found.contents[index]});
    }
    for (Submission& submission : all)
        shortenNames(submission.files);
    return all;
}

} // namespace sudoku::trial
