#include "app/try/class_trial.h"
#include "app/try/report.h"
#include "app/try/submission.h"
#include "core/io/safe_save.h"
#include "core/words/language.h"

#include <QDir>
#include <QJsonDocument>
#include <QStandardPaths>

using namespace sudoku;
using namespace sudoku::trial;

namespace {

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
            return console.fail(CommandLine::tr("cannot write to %1: %2").arg(options.folder, error->reason));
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
               && (languageOf(word) != Language::None
                   || (file.isExecutable() && QStandardPaths::findExecutable(file.fileName()).isEmpty()));
    });
}

ExitStatus tryCommand(const Options& options, Console& console)
{
    const QString& program = options.operands[0];
    const Command command{Command::Given, options.operands, QDir::currentPath(), options.isSandboxed};
    const Trial trial = runTrial(command, options);
    Console::showProgress({});
    raiseCaughtSignal();
    if (const QString reason = trial.startFailure(); !reason.isEmpty()) {
        console.fail(CommandLine::tr("cannot start %1: %2").arg(program, reason.section(": ", -1)));
        if (const QFileInfo file(program);
            file.isDir() || (file.isFile() && languageOf(program) != Language::None))
            console.fail(CommandLine::tr("To build a source, or to try a class's folder, use --each."));
        return ExitStatus::Trouble;
    }

    const Result result = resultOf(trial, options);
    if (options.json)
        console.printLine(QJsonDocument(result.json).toJson(QJsonDocument::Compact));
    else
        console.print(result.report.toStdString());
    if (programsAmong(options.operands) > 1)
        console.fail(CommandLine::tr(
            "Only one program was tried, with the others as its arguments. To try them all, use --each."));
    return result.score == 100 ? ExitStatus::AllTrue : ExitStatus::SomeFalse;
}

ExitStatus perform(const Parser& parser, Console& console)
{
    const Options options = CommandLine::optionsOf(parser);
    if (!options.folder.isEmpty())
        return writeBoards(options, console);
    if (options.isSandboxed) {
        if (const Execution probe = execute({Command::Pupil, {"true"}, "/"}, {}, 30); !probe.hasSucceeded())
            return console.fail(
                CommandLine::tr(
                    "No sandbox can be started, so nothing was run (%1). Install bubblewrap, and allow it user namespaces: on Ubuntu 24.04, load the profile bwrap-userns-restrict from apparmor-profiles. To run the programs with all your rights, use --no-sandbox.")
                    .arg(QString::fromUtf8(probe.errors)));
    }
    if (options.json) // JSON is never translated.
        installLanguage("en");
    catchSignals();
    return options.isClass ? tryClass(options, console) : tryCommand(options, console);
}

} // namespace

int main(int argc, char* argv[])
{
    const terminal::Program program{CommandLine::describe, CommandLine::objectionTo, perform};
    return program.run("sudoku-try", argc, argv);
}
