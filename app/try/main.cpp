#include "app/terminal/console.h"
#include "app/try/report.h"
#include "core/io/safe_save.h"
#include "core/words/language.h"
#include "core/words/read_words.h"

#include <QDir>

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
    const std::vector<TrialBoard> boards = options.boards();
    for (const TrialBoard& board : boards) {
        const QString path = folder.filePath(QString::fromStdString(board.name));
        std::optional<io::SaveError> error = io::saveSafely(path + ".in", options.textOf(board));
        if (!error)
            error = io::saveSafely(path + ".out", options.wordFor(board.answer).toUtf8() + '\n');
        if (error)
            return complain(console,
                            CommandLine::tr("cannot write to %1: %2").arg(options.folder, error->reason));
    }
    if (!options.json)
        console.printLine(CommandLine::tr("Boards written: %1.").arg(boards.size()));
    return ExitStatus::AllTrue;
}

ExitStatus tryCommand(const Options& options, Console& console)
{
    if (!options.folder.isEmpty())
        return writeBoards(options, console);
    const Trial trial = runTrial(options);
    Console::showProgress({});
    if (trial.startFailure)
        return complain(console,
                        CommandLine::tr("cannot start %1: %2").arg(options.command[0], *trial.startFailure));
    const Report report(options, trial.runs);
    if (options.json)
        installLanguage("en");
    console.print(options.json ? report.json().toStdString() : report.text().toStdString());
    return report.isAllRight() ? ExitStatus::AllTrue : ExitStatus::SomeFalse;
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
        options ? tryCommand(*options, console) : console.printReply(*std::get_if<Reply>(&parsed));
    console.flush();
    if (console.failure())
        status = complain(console, CommandLine::tr("cannot write the output: %1").arg(*console.failure()));
    return static_cast<int>(status);
}
