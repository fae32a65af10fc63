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
    const QList<io::InputFile> files =
        QFileInfo(path).isDir() ? io::contentOf(path).files : QList<io::InputFile>{{path}};
    const bool isClass = isOnlyPath || !holdsOneProgram(files);
    QList<HandInPath> names;
    for (const io::InputFile& file : files)
        names.append({io::withoutRawBytes(io::labelOf(file.path, path, isClass))});
    QList<Pupil> pupils = pupilsOf(names);
    if (!isClass && QFileInfo(path).isDir()) // The folder would be looked into as a lone top folder.
        pupils.fill(pupilsOf({{io::labelOf(path, path, true)}}).constFirst());

    QList<Submission> all;
    for (qsizetype index = 0; index < files.size(); ++index) {
        auto own = std::ranges::find(all, pupils[index], &Submission::pupil);
        if (own == all.end())
            own = all.insert(all.end(), {pupils[index]});
        own->files.append({files[index], names[index].path});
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
