#include "app/try/trial.h"
#include "core/trial/diagnosis.h"

#include <QDir>
#include <QTemporaryFile>
#include <QtConcurrentMap>

#include <atomic>
#include <mutex>

namespace sudoku::trial {

namespace {

constexpr qsizetype outputKept = 2000;
constexpr qsizetype answersKept = 100;
constexpr int mostFailedInARow = 5;
constexpr int mostFailedInAll = 20;

Execution executeWithFile(Command command, const QByteArray& content, double timeout)
{
    QTemporaryFile file(QDir::temp().absoluteFilePath("board-XXXXXX.txt"));
    if (!file.open() || file.write(content) != content.size() || !file.flush())
        return {.errors = file.errorString().toUtf8()};
    command.words << file.fileName();
    file.close();
    return execute(command, {}, timeout);
}

/// Even a validator with bugs gets the first few plain boards right, if it can read them.
constexpr std::size_t obviousCount = 4;

/// Returns the few boards on which a validator shows how it reads and answers. Among the obvious ones, yes
/// and no take turns, and the first two are full. The rest break only one kind of unit, and show up a
/// validator that sees only a part of the board.
std::vector<TrialBoard> plainBoards(TrialQuestion question)
{
    const std::vector<TrialBoard> all = trialBoards(question); // the first ones are solved
    std::vector<TrialBoard> boards{all[0], {"smeared"}, all[1], {"smeared"}};
    for (const Cell cell : allCells) {
        for (const int smeared : {1, 3})
            boards[smeared].numbers[cell.index()] =
                boards[smeared - 1].at({cell.row() / 2 * 2, cell.column() / 2 * 2});
    }
    // The first cell is emptied too, so that a program that stops reading at an empty cell sees nothing.
    for (int index = 0; question == TrialQuestion::Valid && index < cellCount; index += 4)
        boards[2].numbers[index] = boards[3].numbers[index] = 0;
    for (const Fault fault : {Fault::Rows, Fault::Columns, Fault::Boxes}) {
        std::vector<TrialBoard> faulty;
        std::ranges::copy_if(all, std::back_inserter(faulty),
                             [&](const TrialBoard& board) { return faultOf(question, board) == fault; });
        boards.insert(boards.end(), {faulty.front(), faulty[faulty.size() / 2], faulty.back()});
    }
    return boards;
}

/// How well a protocol explains what a validator did with the plain boards. A greater fit is a better one.
struct Fit {
    /// How many obvious boards were answered rightly or, if those are more, wrongly. A validator that has yes
    /// and no the wrong way round has still read the board, and should be told of its real fault.
    std::size_t obvious = 0;
    std::size_t byKind = 0; ///< how many of the other boards were answered rightly

    auto operator<=>(const Fit&) const = default;
};

Fit fitOf(const Trial& trial)
{
    // Without this, a forgotten return would hide which input the validator reads.
    const bool countsFirstNo = trial.printsNoThenYes();
    Fit fit;
    std::size_t wrong = 0;
    for (std::size_t index = 0; const Run& run : trial.runs) {
        const bool isObvious = index++ < obviousCount;
        if (run.isRight() || (countsFirstNo && run.printedNo()))
            ++(isObvious ? fit.obvious : fit.byKind);
        else if (isObvious && run.isAnswered())
            ++wrong;
    }
    fit.obvious = std::max(fit.obvious, wrong);
    return fit;
}

struct Runner {
    const Command& command;
    const Options& options;
    const QRegularExpression answerPattern = options.protocol.answerPattern();
    std::atomic<int> failedInARow = 0; ///< the runs that had to be ended, or could not be started
    std::atomic<int> failedInAll = 0;

    bool hasGivenUp() const { return failedInARow >= mostFailedInARow || failedInAll >= mostFailedInAll; }

    Run run(const Protocol& protocol, const TrialBoard& board)
    {
        const QByteArray text = protocol.textOf(board);
        Execution execution = protocol.usesFile ? executeWithFile(command, text, options.timeout)
                                                : execute(command, text, options.timeout);
        const bool hasFailed = execution.hadToBeEnded() || execution.end == Execution::NotStarted;
        failedInARow = hasFailed ? failedInARow + 1 : 0;
        failedInAll += hasFailed ? 1 : 0;

        const QList<PrintedAnswer> printed = answersIn(execution.output, answerPattern);
        const bool hasExited = execution.end == Execution::Exited;
        std::optional<bool> answer;
        if (hasExited && protocol.usesStatus && (execution.code == 0 || execution.code == 1))
            answer = execution.code == 0;
        else if (hasExited && !protocol.usesStatus && !printed.isEmpty())
            answer = printed.last().isYes;
        execution.output = execution.output.right(outputKept);
        execution.errors = execution.errors.right(outputKept);
        return {board, execution, printed.last(std::min(printed.size(), answersKept)), answer};
    }

    /// Stops early if the validator hangs, or does the same with a solved board as with a very wrong one.
    Trial runPlainBoards(Protocol protocol, const std::vector<TrialBoard>& boards)
    {
        Trial trial{protocol};
        std::vector<Run>& runs = trial.runs;
        for (const TrialBoard& board : boards) {
            const Execution& last = runs.emplace_back(run(protocol, board)).execution;
            const Execution& first = runs.front().execution;
            if (last.hadToBeEnded()
                || (runs.size() == 2 && first.output == last.output && first.code == last.code))
                break;
        }
        const bool answersByStatus =
            runs.size() > 2 && runs[0].execution.code + runs[1].execution.code == 1 && trial.printsNoAnswer();
        if (protocol.usesStatus || options.namesWord || !answersByStatus)
            return trial;
        protocol.usesStatus = true;
        return runPlainBoards(protocol, boards);
    }

    /// If nothing works better, the options' protocol stays.
    Protocol detectProtocol()
    {
        const std::vector<TrialBoard> boards = plainBoards(options.protocol.question);
        Protocol best = options.protocol;
        Fit bestFit;
        for (const bool usesFile : {false, true}) {
            for (const InputFormat input :
                 {InputFormat::Comma, InputFormat::Spaces, InputFormat::Digits, InputFormat::Line}) {
                const bool isPerfect = bestFit.obvious + bestFit.byKind == boards.size();
                if (isPerfect || hasGivenUp() || (options.protocol.usesFile && !usesFile)
                    || (options.namesInput && input != options.protocol.input))
                    continue;
                Protocol protocol = options.protocol;
                protocol.input = input;
                protocol.usesFile = usesFile;
                if (const Trial trial = runPlainBoards(protocol, boards); fitOf(trial) > bestFit) {
                    best = trial.protocol;
                    bestFit = fitOf(trial);
                }
            }
        }
        return best;
    }
};

} // namespace

Trial runTrial(const Command& command, const Options& options)
{
    Runner runner{command, options};
    Trial trial{options.detects ? runner.detectProtocol() : options.protocol};
    for (const TrialBoard& board : trial.protocol.boards(options.thorough))
        trial.runs.push_back({board});
    std::atomic<int> done = 0;
    std::mutex oneAtATime;
    QThreadPool threads;
    threads.setMaxThreadCount(mostProcesses());
    QtConcurrent::blockingMap(&threads, trial.runs, [&](Run& run) {
        // After a failure the runs take turns, so that a program that hangs keeps only one core.
        std::unique_lock turn(oneAtATime);
        if (done > 0 && runner.hasGivenUp())
            return;
        if (runner.failedInARow == 0)
            turn.unlock();
        run = runner.run(trial.protocol, run.board);
        ++done;
        if (!options.isClass)
            Console::showProgress(CommandLine::tr("Board %1 of %2").arg(done.load()).arg(trial.runs.size()));
    });
    return trial;
}

} // namespace sudoku::trial
