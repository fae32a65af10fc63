#include "app/try/submission.h"

#include "app/try/source.h"
#include "core/io/cancellable_file.h"

#include <QFileInfo>

namespace sudoku::trial {

namespace {

bool holdsOneProgram(const QList<io::InputFile>& files)
{
    QList<Source> sources;
    for (const io::InputFile& file : files) {
        if (const std::optional<Language> language = languageOf(file.path))
            sources.append({file.path, *language, contentOf(file).value_or("")});
    }
    return std::ranges::count_if(sources, [&](const Source& source) { return source.isEntryOf(sources); })
           <= 1;
}

/// Takes the folders that all files share off their names.
void shortenNames(QList<Submission::File>& files)
{
    while (files[0].name.contains('/')) {
        const QString top = files[0].name.section('/', 0, 0) + '/';
        if (!std::ranges::all_of(files,
                                 [&](const Submission::File& file) { return file.name.startsWith(top); }))
            return;
        for (Submission::File& file : files)
            file.name.remove(0, top.size());
    }
}

QList<Submission> submissionsAt(const QString& path, bool isOnlyPath)
{
    QList<io::InputFile> files =
        QFileInfo(path).isDir() ? io::contentOf(path).files : QList<io::InputFile>{{path}};
    const bool isClass = isOnlyPath || !holdsOneProgram(files);
    QList<HandIn> handIns;
    for (const io::InputFile& file : std::as_const(files))
        handIns << HandIn::of(file.path, {.error = file.problem});
    QList<Pupil> pupils;
    for (const std::optional<Owner>& owner : ownersOf(handIns))
        pupils << (isClass || !QFileInfo(path).isDir() ? owner.value_or(Owner()).pupil
                                                       : Pupil{io::labelOf(path, path, true)});

    QList<Submission> all;
    for (qsizetype index = 0; index < files.size(); ++index) {
        auto own = std::ranges::find(all, pupils[index], &Submission::pupil);
        if (own == all.end())
            own = all.insert(all.end(), {pupils[index]});
        own->files.append({files[index], io::withoutRawBytes(io::labelOf(files[index].path, path, isClass))});
    }
    for (Submission& submission : all)
        shortenNames(submission.files);
    return all;
}

} // namespace

QList<Submission> submissionsIn(const QStringList& paths)
{
    QList<Submission> all;
    QHash<Pupil, int> counts;
    for (const QString& path : paths)
        all += submissionsAt(path, paths.size() == 1);
    for (const Submission& submission : std::as_const(all))
        ++counts[submission.pupil];
    // Paths such as */main.c would all give the same name.
    for (Submission& submission : all) {
        if (counts.value(submission.pupil) > 1)
            submission.pupil.name = io::withoutRawBytes(submission.files[0].original.path);
    }
    return all;
}

std::optional<QByteArray> contentOf(const io::InputFile& file)
{
    io::CancellableFile device(file.path);
    return !file.problem && device.openToRead() ? std::optional(device.readAll()) : std::nullopt;
}

} // namespace sudoku::trial
