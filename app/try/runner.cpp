#include "app/try/runner.h"

#include <QDir>
#include <QTemporaryFile>
#include <QThreadPool>

namespace sudoku::trial {

namespace {

constexpr qsizetype outputKept = 2000;
constexpr int mostEndedInARow = 5;
constexpr int mostEndedInAll = 20;

Execution executeWithFile(Command command, const QByteArray& content, double timeout)
{
    QTemporaryFile file(QDir::temp().absoluteFilePath("board-XXXXXX.txt"));
    if (!file.open() || file.write(content) != content.size() || !file.flush())
        return {.errors = file.errorString().toUtf8()};
    command.words << file.fileName();
    file.close();
    return execute(command, {}, timeout);
}

Ending endingOf(const Execution& execution, std::optional<bool> answer)
{
    switch (execution.end) {
    case Execution::NotStarted:
        return Ending::NotTried;
    case Execution::TimedOut:
        return Ending::TimedOut;
    case Execution::Flooded:
        return Ending::Flooded;
    case Execution::Signalled:
        return Ending::Crashed;
    case Execution::Exited:
        break;
    }
    if (answer)
        return *answer ? Ending::Yes : Ending::No;
    // An exit status is a crash only without an answer: many a validator returns 1 for "no".
    return execution.code == 0 ? Ending::NoAnswer : Ending::Crashed;
}

} // namespace

void Run::judge(const Protocol& protocol, const AnswerFinder& finder)
{
    QList<bool> answers;
    if (!protocol.usesStatus)
        answers = finder.answersIn(plainTextOf(execution.output));
    else if (execution.code == 0 || execution.code == 1)
        answers << (execution.code == 0);
    ending = endingOf(execution, answers.isEmpty() ? std::nullopt : std::optional(answers.last()));
    printedNo = answers.contains(false);
}

bool takesBackItsNo(const std::vector<Run>& runs)
{
    return std::ranges::any_of(runs,
                               [](const Run& run) { return run.printedNo && run.ending == Ending::Yes; })
           && std::ranges::none_of(runs, [](const Run& run) { return run.printedNo && run.board.answer; });
}

Runner::Runner(Command command, double timeout)
    : m_command(std::move(command))
    , m_timeout(timeout)
{
}

Run Runner::run(const Protocol& protocol, const TrialBoard& board)
{
    return run(protocol, AnswerFinder(protocol), board);
}

Run Runner::run(const Protocol& protocol, const AnswerFinder& finder, const TrialBoard& board)
{
    const QByteArray text = protocol.textOf(board);
    Run result{board, protocol.usesFile ? executeWithFile(m_command, text, m_timeout)
                                        : execute(m_command, text, m_timeout)};
    result.judge(protocol, finder);
    for (QByteArray* stream : {&result.execution.output, &result.execution.errors})
        *stream = stream->right(outputKept);
    if (result.execution.hadToBeEnded()) {
        ++m_endedInARow;
        ++m_endedInAll;
    } else {
        m_endedInARow = 0;
    }
    return result;
}

std::vector<Run> Runner::runAll(const Protocol& protocol, const std::vector<TrialBoard>& boards,
                                const std::function<void(int)>& progress)
{
    const AnswerFinder finder(protocol);
    std::vector<Run> runs;
    std::ranges::transform(boards, std::back_inserter(runs),
                           [](const TrialBoard& board) { return Run{board}; });
    std::atomic<std::size_t> next = 0;
    std::atomic<int> done = 0;
    const auto runNext = [&] {
        const std::size_t index = next++;
        if (index >= runs.size())
            return false;
        runs[index] = run(protocol, finder, boards[index]);
        if (progress)
            progress(++done);
        return runs[index].execution.end != Execution::NotStarted && !hasGivenUp();
    };

    // The helpers stop once a run had to be ended, so that a program that hangs keeps only one core.
    QThreadPool helpers;
    helpers.setMaxThreadCount(mostProcesses());
    for (int count = mostProcesses() - 1; count > 0; --count) {
        helpers.start([&] {
            while (m_endedInARow == 0 && runNext()) {
            }
        });
    }
    while (runNext()) {
    }
    helpers.waitForDone();
    return runs;
}

bool Runner::hasGivenUp() const
{
    return m_endedInARow >= mostEndedInARow || m_endedInAll >= mostEndedInAll;
}

QString startFailureOf(const std::vector<Run>& runs)
{
    const auto failed = std::ranges::find_if(runs, [](const Run& run) {
        return run.execution.end == Execution::NotStarted && !run.execution.errors.isEmpty();
    });
    return failed == runs.end() ? QString() : QString::fromUtf8(failed->execution.errors);
}

} // namespace sudoku::trial
