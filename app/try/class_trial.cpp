#include "app/try/class_trial.h"

#include "app/try/builder.h"
#include "app/try/detection.h"
#include "core/io/record_source.h"

#include <QTemporaryDir>
#include <QtConcurrentMap>

namespace sudoku::trial {

namespace {

/// A pupil who hands in more programs than this has handed in something else, such as a library.
constexpr qsizetype mostPrograms = 8;

/// The copies of a pupil's files that can be run.
struct Copies {
    QList<Source> sources;
    QStringList programs;
    QString trouble;
};

PupilResult notTried(const QString& trouble)
{
    return {.feedback = ClassTrial::tr("Not tried: %1.").arg(trouble), .trouble = trouble};
}

/// A zip drops the permission to execute, and some disks give it to every file, so the content decides.
bool isProgram(const QByteArray& content)
{
    return std::ranges::any_of(std::array{"\177ELF", "#!", "\xCF\xFA\xED\xFE", "MZ"},
                               [&](const char* start) { return content.startsWith(start); });
}

Copies copyInto(const QDir& folder, const Submission& submission)
{
    Copies copies;
    for (const auto& [original, name] : submission.files) {
        std::optional<QByteArray> content = contentOf(original);
        if (!content && original.problem && !languageOf(name)) // such as a link to a folder
            continue;
        if (!content)
            return {.trouble = ClassTrial::tr("cannot read %1").arg(io::withoutRawBytes(original.path))};
        // Windows editors write a byte order mark, which javac refuses.
        if (languageOf(name) && content->startsWith(io::byteOrderMark))
            *content = content->sliced(QByteArrayView(io::byteOrderMark).size());
        QFile copy(folder.filePath(name));
        folder.mkpath(QFileInfo(name).path());
        if (!copy.open(QIODevice::WriteOnly, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner)
            || copy.write(*content) != content->size() || !copy.flush())
            return {.trouble =
                        CommandLine::tr("cannot write to %1: %2").arg(copy.fileName(), copy.errorString())};
        if (const std::optional<Language> language = languageOf(name))
            copies.sources.append({name, *language, *content});
        else if (isProgram(*content))
            copies.programs << name;
    }
    return copies;
}

/// Returns the sources in which a program starts, but not those deeper down, where build tools keep their
/// own. If there is none, the first source is built anyway, for the compiler to say what it lacks.
QList<Source> entriesOf(const QList<Source>& sources)
{
    QList<Source> entries;
    std::ranges::copy_if(sources, std::back_inserter(entries),
                         [&](const Source& source) { return source.isEntryOf(sources); });
    if (entries.isEmpty())
        return sources.mid(0, 1);
    const auto depthOf = [](const Source& source) { return source.name.count('/'); };
    const qsizetype least = depthOf(std::ranges::min(entries, {}, depthOf));
    entries.removeIf([&](const Source& source) { return depthOf(source) > least; });
    return entries;
}

PupilResult tryProgram(const Command& command, const Options& options, bool hasDriver)
{
    Runner runner(command, options.timeout);
    const Protocol protocol =
        hasDriver ? Protocol{options.protocol.question, InputFormat::Line} : detectProtocol(runner, options);
    std::vector<Run> runs = runner.runAll(protocol, protocol.boards(options.thorough));
    if (const QString reason = startFailureOf(runs); !reason.isEmpty())
        return notTried(
            CommandLine::tr("cannot start %1: %2").arg(QFileInfo(command.words[0]).fileName(), reason));
    const Report report(options, protocol, std::move(runs));
    QString feedback = report.feedback();
    if (hasDriver)
        feedback += ' ' + ClassTrial::tr("Its isValidSudoku was called as on LeetCode.");
    else if (!protocol.options().isEmpty())
        feedback += ' ' + ClassTrial::tr("It was run with %1.").arg(protocol.optionsAsTyped());
    return {.report = report, .score = report.score(), .feedback = feedback};
}

PupilResult trySource(const QDir& folder, const Source& entry, const QList<Source>& sources,
                      const Options& options)
{
    const Build built = build(folder, entry, sources);
    if (built.result == Build::NotTried)
        return notTried(built.message);
    if (built.result == Build::Failed)
        return {.score = 0, .feedback = ClassTrial::tr("It does not build: %1").arg(built.message)};
    return tryProgram(built.command, options, entry.needsDriver());
}

PupilResult tryCopies(const QDir& folder, const Copies& copies, const Options& options)
{
    if (!copies.trouble.isEmpty())
        return notTried(copies.trouble);
    const QList<Source> entries = entriesOf(copies.sources);
    const qsizetype count = entries.isEmpty() ? copies.programs.size() : entries.size();
    if (count == 0)
        return {.feedback = ClassTrial::tr(
                    "Not tried: there is no program, and no source in C, C++, Python or Java.")};
    if (count > mostPrograms)
        return {.feedback = ClassTrial::tr("Not tried: there are more than %1 programs.").arg(mostPrograms)};

    PupilResult best;
    QString bestName;
    for (qsizetype index = 0; index < count && best.score != 100; ++index) {
        const QString name = entries.isEmpty() ? copies.programs[index] : entries[index].name;
        const PupilResult result = entries.isEmpty()
                                       ? tryProgram({{folder.filePath(name)}, folder.path()}, options, false)
                                       : trySource(folder, entries[index], copies.sources, options);
        if (!result.score)
            return result;
        if (result.score > best.score) {
            best = result;
            bestName = name;
        }
    }
    if (count > 1)
        best.feedback.prepend(ClassTrial::tr("Of several programs, the best is %1.").arg(bestName) + ' ');
    return best;
}

} // namespace

QList<PupilResult> ClassTrial::run(const QList<Submission>& submissions, const Options& options)
{
    // All is copied before anything runs. A process that started meanwhile would hold a copy open for
    // writing, and that copy could then not be executed.
    const QTemporaryDir root(QDir::temp().absoluteFilePath("sudoku-try-XXXXXX"));
    QList<std::pair<QDir, Copies>> work;
    for (const Submission& submission : submissions) {
        const QDir folder(root.filePath(QString::number(work.size())));
        work.append(
            {folder, root.isValid() ? copyInto(folder, submission) : Copies{.trouble = root.errorString()}});
    }

    std::atomic<int> done = 0;
    const auto showProgress = [&](int count) {
        terminal::Console::showProgress(tr("Pupils done: %1 of %2").arg(count).arg(work.size()));
    };
    showProgress(0);
    // With more threads than cores, the others go on while a few programs hang.
    QThreadPool threads;
    threads.setMaxThreadCount(2 * mostProcesses());
    auto results = QtConcurrent::blockingMapped<QList<PupilResult>>(
        &threads, work, [&](const std::pair<QDir, Copies>& one) {
            PupilResult result = tryCopies(one.first, one.second, options);
            showProgress(++done);
            return result;
        });
    for (qsizetype index = 0; index < results.size(); ++index)
        results[index].pupil = submissions[index].pupil;
    return results;
}

} // namespace sudoku::trial
