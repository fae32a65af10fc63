#include "core/homework/pupil.h"

#include "core/io/input_files.h"
#include "core/words/read_words.h"

#include <QRegularExpression>

#include <algorithm>

namespace sudoku {

namespace {

QRegularExpressionMatch moodleName(const QString& entry)
{
    static const QRegularExpression pattern(R"(^(.+?)_(\d+)_assignsubmission_)");
    return pattern.match(entry);
}

/// Returns where the suffix starts, or -1. A path does not show whether "anna.nowak" is a folder or a file
/// with parts, so unless the entry is known to be a file, only the suffixes of hand-ins count. The title of
/// one of several boards may follow the suffix.
qsizetype suffixOf(const QString& entry, bool isFile)
{
    static const QRegularExpression any(R"((?<=.)\.[A-Za-z0-9]+$)");
    static const QRegularExpression usual(
        R"((?<=.)\.(csv|tsv|txt|json|xml|html?|xls[xm]?|ods|odt|docx?|hwpx?|pdf|png|jpe?g|heic|webp|tiff?|bmp|gif|zip)(: .*)?$)",
        QRegularExpression::CaseInsensitiveOption);
    return entry.indexOf(isFile ? any : usual);
}

Pupil pupilOf(const HandInPath& handIn)
{
    const QString entry = io::withoutRawBytes(handIn.path.section('/', 0, 0))
                              .normalized(QString::NormalizationForm_C); // macOS writes "ż" as two characters
    if (const QRegularExpressionMatch moodle = moodleName(entry); moodle.hasMatch())
        return {moodle.captured(1), moodle.captured(2)};
    const qsizetype suffix = suffixOf(entry, !handIn.isTitle && !handIn.path.contains('/'));
    return {suffix < 0 ? entry : entry.left(suffix)};
}

bool isZip(const QString& entry)
{
    return entry.endsWith(".zip", Qt::CaseInsensitive);
}

bool isFolder(const QString& entry)
{
    return suffixOf(entry, false) < 0;
}

/// Takes the first entry off the paths, if all have the same one, and it is of that kind and no pupil's own.
void lookInto(const QList<QString*>& paths, bool (*isOfKind)(const QString&))
{
    const QString top = paths.isEmpty() ? QString() : paths[0]->section('/', 0, 0);
    const QString prefix = top + '/';
    if (!isOfKind(top) || moodleName(top).hasMatch()
        || !std::ranges::all_of(paths, [&](const QString* path) { return path->startsWith(prefix); }))
        return;
    for (QString* path : paths)
        path->remove(0, prefix.size());
}

} // namespace

HandInPath HandInPath::inFolder(const QString& file, const io::Record& record)
{
    return {record.part.isEmpty() ? file : file + '/' + record.part};
}

HandInPath HandInPath::inOneFile(const QString& file, const io::Record& record, qsizetype index,
                                 qsizetype count)
{
    const QString title = record.title.isEmpty() ? record.part : record.title;
    // A lone board is one pupil's, and so are the grids of one picture.
    if ((count == 1 && !record.hasTitleLine) || (title == record.part && title.startsWith("grid ")))
        return {file};
    return {title.isEmpty() ? ReadWords::untitled(index + 1) : title, true};
}

QList<Pupil> pupilsOf(const QList<HandInPath>& paths)
{
    // A row that the teacher has given a title does not keep the others' top folder from being looked into.
    QList<HandInPath> relative = paths;
    std::array<QList<QString*>, 2> byKind;
    for (HandInPath& handIn : relative)
        byKind[static_cast<std::size_t>(handIn.isTitle)] << &handIn.path;
    const QList<QString*>& deciding = byKind[byKind[0].isEmpty() ? 1 : 0];
    lookInto(deciding, isZip);
    lookInto(deciding, isFolder);

    QList<Pupil> pupils;
    std::ranges::transform(relative, std::back_inserter(pupils), pupilOf);
    return pupils;
}

} // namespace sudoku
