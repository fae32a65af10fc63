#include "core/homework/hand_in.h"

#include "core/io/input_files.h"
#include "core/words/read_words.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace sudoku {

namespace {

/// What one segment of a path says.
struct Segment {
    Pupil pupil;
    QString file; ///< its own name, without a prefix; empty for Moodle's folders
    bool hasPrefix = false;
};

Segment segmentOf(const HandIn& handIn, qsizetype level, bool isCanvas)
{
    static const QRegularExpression moodle(R"(^(.+?)(?:_(\d*))?_assignsubmission_[a-z]+_?(.*)$)");
    static const QRegularExpression canvas(R"(^(?![A-Z]+_)([^_]+)(?:_LATE)?_(\d+)_\d+_(.+)$)");
    // macOS writes "ż" as two characters.
    const QString name = io::withoutRawBytes(handIn.path[level]).normalized(QString::NormalizationForm_C);
    const bool isFile = (level == handIn.path.size() - 1 && !handIn.isEmptyFolder)
                        || name.endsWith(".zip", Qt::CaseInsensitive);
    if (name.contains('_')) {
        const QRegularExpressionMatch prefix =
            (name.contains(u"_assignsubmission_") ? moodle : canvas).match(name);
        if (prefix.hasMatch() && (prefix.regularExpression() == moodle || (isCanvas && isFile)))
            return {{prefix.captured(1), prefix.captured(2)}, prefix.captured(3), true};
    }
    const qsizetype dot = isFile ? name.lastIndexOf('.') : -1;
    return {{dot > 0 ? name.left(dot) : name}, name};
}

/// The hand-ins that were opened together, and that have paths.
using Batch = QList<const HandIn*>;

/// Returns the first level at which the paths differ or name a pupil, or else that of the shortest one's
/// file.
qsizetype levelOfPupils(const Batch& batch, bool isCanvas)
{
    const qsizetype last =
        std::ranges::min(batch, {}, [](const HandIn* one) { return one->path.size(); })->path.size() - 1;
    for (qsizetype level = 0; level < last; ++level) {
        const Segment first = segmentOf(*batch[0], level, isCanvas);
        const auto differs = [&](const HandIn* other) {
            return other->path[level] != batch[0]->path[level]
                   && segmentOf(*other, level, isCanvas).pupil != first.pupil;
        };
        if (first.hasPrefix || std::ranges::any_of(batch, differs))
            return level;
    }
    return last;
}

/// Names such as "scan_2024_03_a.png" look like Canvas's too, but all start with the same word.
bool isFromCanvas(const Batch& batch)
{
    const qsizetype level = levelOfPupils(batch, true);
    QSet<QString> names;
    QSet<QString> files;
    for (const HandIn* handIn : batch) {
        if (const Segment segment = segmentOf(*handIn, level, true); segment.hasPrefix) {
            names << segment.pupil.name;
            files << handIn->path[level];
        }
    }
    return names.size() > 1 || files.size() == 1;
}

/// Whether the hand-in is the file that was set, or a copy of it that stands above the class.
bool isSetFile(const HandIn& handIn, const QStringList& set, const Batch& batch)
{
    if (set.isEmpty() || handIn.path.last() != set.last())
        return false;
    const QStringList folder = handIn.path.first(handIn.path.size() - 1);
    const auto isNamesake = [&](const HandIn* other) { return other->path.last() == set.last(); };
    if (handIn.path == set)
        return std::ranges::any_of(batch, [&](const HandIn* other) { return other->path != set; });
    return std::ranges::all_of(batch,
                               [&](const HandIn* other) {
                                   return isNamesake(other) || other->path.mid(0, folder.size()) == folder;
                               })
           && !std::ranges::all_of(batch, isNamesake);
}

/// Returns what names the pupil in a file that holds a whole class: the sheet or the page, or else the title.
QString nameWithinFile(const HandIn& handIn, bool partsDiffer)
{
    QString part = handIn.part.section('/', 0, 0);
    // The grids of one picture are one pupil's, and "Sheet1" says less than a title.
    if (partsDiffer && !part.isEmpty() && !part.startsWith("grid ")
        && (handIn.title.isEmpty() || !part.back().isDigit()))
        return part;
    const bool isNumbered = handIn.title.isEmpty() && handIn.number > 0 && !part.startsWith("grid ");
    return isNumbered ? ReadWords::untitled(handIn.number) : handIn.title;
}

QList<Owner> ownersIn(const Batch& batch)
{
    const bool isCanvas = isFromCanvas(batch);
    const qsizetype level = levelOfPupils(batch, isCanvas);
    const auto differ = [&](auto key) {
        return std::ranges::any_of(batch, [&](const HandIn* other) { return key(*other) != key(*batch[0]); });
    };
    const bool partsDiffer = differ([](const HandIn& one) { return one.part.section('/', 0, 0); });
    const auto nameWithin = [&](const HandIn& one) { return nameWithinFile(one, partsDiffer); };
    const bool isOneFile = !differ(std::mem_fn(&HandIn::path))
                           && !segmentOf(*batch[0], level, isCanvas).hasPrefix
                           && (batch[0]->hasOwnTitle || differ(nameWithin));
    QList<Owner> owners;
    for (const HandIn* handIn : batch) {
        const Segment segment = segmentOf(*handIn, level, isCanvas);
        QStringList file = handIn->path.mid(level + 1);
        if (file.isEmpty() || segment.file.endsWith(".zip", Qt::CaseInsensitive))
            file.prepend(segment.file);
        if (isOneFile && !nameWithin(*handIn).isEmpty())
            owners.append({{nameWithin(*handIn)},
                           handIn->number > 0 ? ReadWords::untitled(handIn->number) : segment.file});
        else
            owners.append({segment.pupil, file.join('/')});
    }
    return owners;
}

} // namespace

HandIn HandIn::of(const QString& file, const io::Record& record, qsizetype number)
{
    return {.path = (file + '/' + record.member).split('/', Qt::SkipEmptyParts),
            .part = record.part.mid(record.member.isEmpty() ? 0 : record.member.size() + 1),
            .title = record.title,
            .hasOwnTitle = record.hasTitleLine,
            .isEmptyFolder = record.error && record.error->cause == io::Cause::EmptyFolder,
            .number = record.member.isEmpty() ? number : 0};
}

QList<std::optional<Owner>> ownersOf(const QList<HandIn>& handIns, const QString& setFile)
{
    QList<std::optional<Owner>> owners(handIns.size());
    QHash<QString, Batch> batches;
    for (const HandIn& handIn : handIns) {
        if (handIn.path.isEmpty())
            owners[&handIn - handIns.data()] = {{handIn.title}, handIn.title};
        else if (!handIn.path.last().endsWith(io::markingSuffix))
            batches[handIn.batch] << &handIn;
    }
    const QStringList set = setFile.split('/', Qt::SkipEmptyParts);
    for (const Batch& all : std::as_const(batches)) {
        Batch batch;
        std::ranges::copy_if(all, std::back_inserter(batch),
                             [&](const HandIn* one) { return !isSetFile(*one, set, all); });
        for (qsizetype index = 0; const Owner& owner : batch.isEmpty() ? QList<Owner>() : ownersIn(batch))
            owners[batch[index++] - handIns.data()] = owner;
    }
    return owners;
}

} // namespace sudoku
