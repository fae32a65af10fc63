#include "app/try/class_trial.h"

#include "app/try/builder.h"
#include "app/try/detection.h"
#include "core/homework/table.h"
#include "core/io/record_source.h"
#include "core/words/read_words.h"

#include <QJsonDocument>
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
    for (auto [name, content] : submission.files) {
        if (!content)
            return {.trouble = ClassTrial::tr("cannot read %1").arg(name)};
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

/// Returns the sources in which a program starts, but not a build tool's own. If there is none, the first
/// source is built anyway, for the compiler to say what it lacks.
QList<Source> entriesOf(const QList<Source>& sources)
{
    static const QRegularExpression tools("(?:^|/)(?:CMakeFiles|venv|site-packages)/");
    QList<Source> entries = sources;
    entries.removeIf(
        [&](const Source& source) { return source.name.contains(tools) || !source.isEntryOf(sources); });
    return entries.isEmpty() ? sources.mid(0, 1) : entries;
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
    else if (report.score() && !report.optionsAsTyped().isEmpty())
        feedback += ' ' + ClassTrial::tr("It was run with %1.").arg(report.optionsAsTyped());
    return {.report = report, .score = report.score(), .feedback = feedback};
}

PupilResult tryBuilt(const QDir& folder, const Source& entry, const QList<Source>& sources,
                     const Options& options, bool hasDriver)
{
    static const QRegularExpression microsoft(
        R"(\b(?:conio\.h|windows\.h|stdafx\.h|pch\.h|f?scanf_s|sscanf_s|gets_s|fopen_s|strcpy_s|_getch)\b)",
        QRegularExpression::CaseInsensitiveOption);
    const Build built = build(folder, entry, sources, hasDriver, options.isSandboxed);
    if (built.result == Build::NotTried)
        return notTried(built.message);
    if (built.result == Build::Built)
        return tryProgram(built.command, options, hasDriver);
    QString feedback = ClassTrial::tr("It does not build: %1").arg(built.message);
    if (const QRegularExpressionMatch name = microsoft.match(built.message); name.hasMatch())
        feedback =
            ClassTrial::tr(
                "It uses %1, which only Visual Studio has: build it there, or ask for it in standard C.")
                .arg(name.captured());
    return {.feedback = feedback};
}

PupilResult trySource(const QDir& folder, const Source& entry, const QList<Source>& sources,
                      const Options& options)
{
    static const QRegularExpression fixedName(
        R"re(\b(?:f?open|freopen|ifstream(?:\s+\w+)?|File(?:Reader)?|Paths?\.(?:get|of))\s*[({]\s*["']([^"']+)["'])re");
    const bool isOnlyFunction = entry.hasLeetCodeFunction() && !entry.hasMain();
    PupilResult result = tryBuilt(folder, entry, sources, options, isOnlyFunction);
    if (isOnlyFunction || !result.report || !result.report->readsNothing())
        return result;
    // A main function that reads nothing only shows the function off.
    const auto function = entry.hasLeetCodeFunction()
                              ? std::ranges::find(sources, entry.name, &Source::name)
                              : std::ranges::find_if(sources, &Source::hasLeetCodeFunction);
    if (PupilResult called =
            function == sources.end() ? PupilResult() : tryBuilt(folder, *function, sources, options, true);
        called.report)
        return called;
    if (const QRegularExpressionMatch file = fixedName.match(entry.code()); file.hasMatch())
        result.feedback =
            ClassTrial::tr(
                "It opens the fixed file “%1”: it must read standard input, or the file that its last argument names.")
                .arg(file.captured(1));
    return result;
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

    QList<PupilResult> results;
    QStringList scores;
    for (qsizetype index = 0; index < count; ++index) {
        const QString name = entries.isEmpty() ? copies.programs[index] : entries[index].name;
        results << (entries.isEmpty()
                        ? tryProgram(
                              {Command::Pupil, {folder.filePath(name)}, folder.path(), options.isSandboxed},
                              options, false)
                        : trySource(folder, entries[index], copies.sources, options));
        if (!results.last().trouble.isEmpty())
            return results.last();
        scores << name + ": " + (results.last().score ? QString::number(*results.last().score) : "-");
    }
    if (std::ranges::count(results, results[0].score, &PupilResult::score) == count)
        return results[0];
    return {.feedback = ClassTrial::tr("Its programs score differently (%1): name the one that counts.")
                            .arg(scores.join(", "))};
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

QByteArray ClassTrial::report(const QList<PupilResult>& results, const Options& options)
{
    Table table{{"pupil", "id", "score", "feedback"}};
    QByteArray lines;
    for (const auto& [pupil, report, score, feedback, trouble] : results) {
        table.rows.append({pupil.name, pupil.id, score ? Table::Value(qint64{*score}) : "", feedback});
        QJsonObject object = report && options.json ? report->json() : QJsonObject{{"passed", false}};
        object["pupil"] = pupil.name;
        if (!pupil.id.isEmpty())
            object["id"] = pupil.id;
        object["score"] = score ? QJsonValue(*score) : QJsonValue();
        object["feedback"] = feedback;
        const QString text =
            (score ? QString::number(*score) : "-").rightJustified(3) + "  " + pupil.name + ": " + feedback;
        lines +=
            (options.json ? QJsonDocument(object).toJson(QJsonDocument::Compact) : printable(text).toUtf8())
            + '\n';
    }
    return options.csv ? table.toCsv() : lines;
}

} // namespace sudoku::trial
