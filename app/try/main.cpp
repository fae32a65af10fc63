#include "app/terminal/console.h"
#include "app/try/class_trial.h"
#include "app/try/detection.h"
#include "app/try/source.h"
#include "core/io/safe_save.h"
#include "core/words/language.h"
#include "core/words/read_words.h"

#include <QDir>
#include <QJsonDocument>
#include <QStandardPaths>

using namespace sudoku;
using namespace sudoku::trial;
using terminal::Console;
using terminal::ExitStatus;

namespace {

ExitStatus complain(Console& console, const QString& message)
{
    console.complain("sudoku-try: " + printable(message));
    return ExitStatus::Trouble;
}

ExitStatus writeBoards(const Options& options, Console& console)
{
    const QDir folder(options.folder);
    QDir().mkpath(folder.path());
    const std::vector<TrialBoard> boards = options.protocol.boards(options.thorough);
    for (const TrialBoard& board : boards) {
        const QString path = folder.filePath(QString::fromStdString(board.name));
        std::optional<io::SaveError> error = io::saveSafely(path + ".in", options.protocol.textOf(board));
        if (!error)
            error = io::saveSafely(path + ".out", options.protocol.wordFor(board.answer).toUtf8() + '\n');
        if (error)
            return complain(console,
                            CommandLine::tr("cannot write to %1: %2").arg(options.folder, error->reason));
    }
    if (!options.json)
        console.printLine(CommandLine::tr("Boards written: %1.").arg(boards.size()));
    return ExitStatus::AllTrue;
}

/// Counts the words that name a source or a program of the user's. An interpreter on the PATH is neither.
qsizetype programsAmong(const QStringList& words)
{
    return std::ranges::count_if(words, [](const QString& word) {
        const QFileInfo file(word);
        return file.isFile()
               && (languageOf(word)
                   || (file.isExecutable() && QStandardPaths::findExecutable(file.fileName()).isEmpty()));
    });
}

ExitStatus tryCommand(const Options& options, Console& console)
{
    const QString& program = options.operands[0];
    Runner runner({Command::Given, options.operands, QDir::currentPath(), options.isSandboxed},
                  options.timeout);
    const Protocol protocol = options.detects ? detectProtocol(runner, options) : options.protocol;
    const std::vector<TrialBoard> boards = protocol.boards(options.thorough);
    std::vector<Run> runs = runner.runAll(protocol, boards, [&](int done) {
        Console::showProgress(CommandLine::tr("Board %1 of %2").arg(done).arg(boards.size()));
    });
    Console::showProgress({});
    raiseCaughtSignal();
    if (const QString reason = startFailureOf(runs); !reason.isEmpty()) {
        complain(console, CommandLine::tr("cannot start %1: %2").arg(program, reason.section(": ", -1)));
        if (const QFileInfo file(program); file.isDir() || (file.isFile() && languageOf(program)))
            complain(console, CommandLine::tr("To build a source, or to try a class's folder, use --each."));
        return ExitStatus::Trouble;
    }

    const QString caution = CommandLine::tr(
        "Only one program was tried, with the others as its arguments. To try them all, use --each.");
    const Report report(options, protocol, std::move(runs));
    if (options.json) {
        installLanguage("en");
        console.printLine(QJsonDocument(report.json()).toJson(QJsonDocument::Compact));
    } else {
        console.print(report.text().toStdString());
    }
    if (programsAmong(options.operands) > 1)
        complain(console, caution);
    return report.isAllRight() ? ExitStatus::AllTrue : ExitStatus::SomeFalse;
}

ExitStatus tryClass(const Options& options, Console& console)
{
    for (const QString& path : options.operands) {
        if (!QFileInfo::exists(path))
            return complain(console, ClassTrial::tr("cannot read %1").arg(path));
    }
    const QList<Submission> submissions = submissionsIn(options.operands);
    if (submissions.isEmpty())
        return complain(console,
                        CommandLine::tr("There are no files in %1.").arg(options.operands.join(", ")));
    if (options.json)
        installLanguage("en");
    const QList<PupilResult> results = ClassTrial::run(submissions, options);
    Console::showProgress({});
    raiseCaughtSignal();
    console.print(ClassTrial::report(results, options).toStdString());

    ExitStatus status = ExitStatus::AllTrue;
    for (const PupilResult& result : results) {
        if (!result.trouble.isEmpty())
            status = complain(console, result.pupil.name + ": " + result.trouble);
        else if (result.score != 100)
            status = std::max(status, ExitStatus::SomeFalse);
    }
    if (const auto unscored = std::ranges::count(results, std::optional<int>(), &PupilResult::score);
        unscored > 0)
        console.complain(
            CommandLine::tr("Pupils with no score: %1 of %2.").arg(unscored).arg(results.size()));
    return status;
}

ExitStatus perform(const Options& options, Console& console)
{
    if (!options.folder.isEmpty())
        return writeBoards(options, console);
    if (const Execution probe = options.isSandboxed ? execute({Command::Pupil, {"true"}, "/"}, {}, 30)
                                                    : Execution{Execution::Exited};
        probe.end != Execution::Exited || probe.code != 0)
        return complain(
            console,
            CommandLine::tr(
                "No sandbox can be started, so nothing was run (%1). Install bubblewrap, and allow it user namespaces: on Ubuntu 24.04, load the profile bwrap-userns-restrict from apparmor-profiles. To run the programs with all your rights, use --no-sandbox.")
                .arg(QString::fromUtf8(probe.errors)));
    catchSignals();
    return options.isClass ? tryClass(options, console) : tryCommand(options, console);
}

} // namespace

int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    installLanguage(systemLanguage());
    Console console;
    const auto parsed = CommandLine::parse(QCoreApplication::arguments());
    const auto* options = std::get_if<Options>(&parsed);
    ExitStatus status =
        options ? perform(*options, console) : console.printReply(*std::get_if<Reply>(&parsed));
    console.flush();
    if (console.failure())
        status = complain(console, CommandLine::tr("cannot write the output: %1").arg(*console.failure()));
    return static_cast<int>(status);
}
