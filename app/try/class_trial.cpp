#include "app/try/class_trial.h"

#include "app/try/builder.h"
#include "app/try/report.h"
#include "core/homework/table.h"
#include "core/words/read_words.h"

#include <QJsonDocument>
#include <QTemporaryDir>
#include <QtConcurrentMap>

namespace sudoku::trial {

namespace {

/// A pupil who hands in more programs than this has handed in something else, such as a library.
constexpr qsizetype mostPrograms = 8;

QString scoreText(const Result& result)
{
    return result.score ? QString::number(*result.score) : "-";
}

/// Tries the programs that one pupil of the class has handed in.
struct ClassTrial {
    Q_DECLARE_TR_FUNCTIONS(sudoku::trial::ClassTrial)

public:
    const Submission& submission;
    const Options& options;

    static Result notTried(const QString& trouble)
    {
        return {.feedback = tr("Not tried: %1.").arg(trouble), .trouble = trouble};
    }

    Result tryProgram(const Command& command, bool hasDriver) const
    {
        Options asked = options;
        if (hasDriver) {
            asked.protocol = {options.protocol.question, InputFormat::Line};
            asked.detects = false;
        }
        const Trial trial = runTrial(command, asked);
        if (const QString reason = trial.startFailure(); !reason.isEmpty())
            return notTried(
                CommandLine::tr("cannot start %1: %2").arg(QFileInfo(command.words[0]).fileName(), reason));
        Result result = resultOf(trial, options);
        if (hasDriver)
            result.feedback += ' ' + tr("Its isValidSudoku was called as on LeetCode.");
        else if (result.score && !result.options.isEmpty())
            result.feedback += ' ' + tr("It was run with %1.").arg(result.options);
        return result;
    }

    Result tryBuilt(const Source& entry, bool hasDriver) const
    {
        static const QRegularExpression microsoft(
            R"(\b(?:conio\.h|windows\.h|stdafx\.h|pch\.h|f?scanf_s|sscanf_s|gets_s|fopen_s|strcpy_s|_getch)\b)",
            QRegularExpression::CaseInsensitiveOption);
        const Build built = build(submission, entry, hasDriver, options.isSandboxed);
        if (built.result == Build::NotTried)
            return notTried(built.message);
        if (built.result == Build::Built)
            return tryProgram(built.command, hasDriver);
        if (const QRegularExpressionMatch name = microsoft.match(built.message); name.hasMatch())
            return {
                .feedback =
                    tr("It uses %1, which only Visual Studio has: build it there, or ask for it in standard C.")
                        .arg(name.captured())};
        return {.feedback = tr("It does not build: %1").arg(built.message)};
    }

    Result trySource(const Source& entry) const
    {
        static const QRegularExpression fixedName(
            R"re(\b(?:f?open|freopen|ifstream(?:\s+\w+)?|File(?:Reader)?|Paths?\.(?:get|of))\s*[({]\s*["']([^"']+)["'])re");
        const bool isOnlyFunction = entry.hasLeetCodeFunction() && !entry.hasMain();
        Result result = tryBuilt(entry, isOnlyFunction);
        if (isOnlyFunction || !result.readsNothing)
            return result;
        // A main function that reads nothing only shows the function off.
        const auto other = std::ranges::find_if(submission.sources, &Source::hasLeetCodeFunction);
        if (other != submission.sources.end()) {
            Result called = tryBuilt(entry.hasLeetCodeFunction() ? entry : *other, true);
            if (!called.report.isEmpty())
                return called;
        }
        if (const QRegularExpressionMatch file = fixedName.match(entry.code()); file.hasMatch())
            result.feedback =
                tr("It opens the fixed file “%1”: it must read standard input, or the file that its last argument names.")
                    .arg(file.captured(1));
        return result;
    }

    Result tryAll() const
    {
        if (!submission.trouble.isEmpty())
            return notTried(submission.trouble);
        const QList<Source> entries = submission.entries();
        if (entries.isEmpty())
            return {.feedback =
                        tr("Not tried: there is no program, and no source in C, C++, Python or Java.")};
        if (entries.size() > mostPrograms)
            return {.feedback = tr("Not tried: there are more than %1 programs.").arg(mostPrograms)};

        QList<Result> results;
        QStringList scores;
        for (const Source& entry : entries) {
            results << trySource(entry);
            if (!results.last().trouble.isEmpty())
                return results.last();
            scores << entry.name + ": " + scoreText(results.last());
        }
        if (std::ranges::count(results, results[0].score, &Result::score) == results.size())
            return results[0];
        return {
            .feedback =
                tr("Its programs score differently (%1): name the one that counts.").arg(scores.join(", "))};
    }
};

void printResults(const QList<Submission>& submissions, const QList<Result>& results, const Options& options,
                  Console& console)
{
    Table table{{"pupil", "id", "score", "feedback"}};
    for (qsizetype index = 0; const Result& result : results) {
        const auto& [name, id] = submissions[index++].pupil;
        if (options.csv) {
            table.rows.append(
                {name, id, result.score ? Table::Value(qint64{*result.score}) : "", result.feedback});
        } else if (options.json) {
            QJsonObject object = result.json;
            object["pupil"] = name;
            if (!id.isEmpty())
                object["id"] = id;
            object["feedback"] = result.feedback;
            console.printLine(QJsonDocument(object).toJson(QJsonDocument::Compact));
        } else {
            console.printLine(
                printable(scoreText(result).rightJustified(3) + "  " + name + ": " + result.feedback));
        }
    }
    if (options.csv)
        console.print(table.toCsv().toStdString());
}

} // namespace

ExitStatus tryClass(const Options& options, Console& console)
{
    for (const QString& path : options.operands) {
        if (!QFileInfo::exists(path))
            return console.fail(CommandLine::tr("cannot read %1").arg(path));
    }
    QTemporaryDir root(QDir::temp().absoluteFilePath("sudoku-try-XXXXXX"));
    if (!root.isValid())
        return console.fail(
            CommandLine::tr("cannot write to %1: %2").arg(QDir::tempPath(), root.errorString()));
    // All is copied before anything runs. A process that started meanwhile would hold a copy open for
    // writing, and that copy could then not be executed.
    const QList<Submission> submissions = copyClass(options.operands, root.path());
    if (submissions.isEmpty())
        return console.fail(CommandLine::tr("There are no files in %1.").arg(options.operands.join(", ")));

    std::atomic<int> done = 0;
    const auto showProgress = [&](int count) {
        Console::showProgress(ClassTrial::tr("Pupils done: %1 of %2").arg(count).arg(submissions.size()));
    };
    showProgress(0);
    // With more threads than cores, the others go on while a few programs hang.
    QThreadPool threads;
    threads.setMaxThreadCount(2 * mostProcesses());
    const auto results =
        QtConcurrent::blockingMapped<QList<Result>>(&threads, submissions, [&](const Submission& one) {
            Result result = ClassTrial{one, options}.tryAll();
            showProgress(++done);
            return result;
        });
    Console::showProgress({});
    root.remove();
    raiseCaughtSignal();

    printResults(submissions, results, options, console);
    ExitStatus status = ExitStatus::AllTrue;
    for (qsizetype index = 0; index < results.size(); ++index) {
        if (!results[index].trouble.isEmpty())
            status = console.fail(submissions[index].pupil.name + ": " + results[index].trouble);
        else if (results[index].score != 100)
            status = std::max(status, ExitStatus::SomeFalse);
    }
    if (const auto unscored = std::ranges::count(results, std::optional<int>(), &Result::score); unscored > 0)
        console.complain(
            CommandLine::tr("Pupils with no score: %1 of %2.").arg(unscored).arg(results.size()));
    return status;
}

} // namespace sudoku::trial
