#include "app/try/runner.h"

#include "core/trial/score.h"

#include <QDir>
#include <QTemporaryFile>
#include <QThreadPool>

namespace sudoku::trial {

namespace {

constexpr qsizetype outputKept = 2000;
constexpr qsizetype answersKept = 100;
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

bool printsNoThenYes(const std::vector<Run>& runs)
{
    return std::ranges::any_of(runs,
                               [](const Run& run) { return run.printedNo() && run.ending == Ending::Yes; })
           && std::ranges::none_of(runs, [](const Run& run) { return run.printedNo() && run.board.answer; });
}

int scoreOf(TrialQuestion question, const std::vector<Run>& runs)
{
    std::vector<TrialAnswer> answers;
    std::ranges::transform(runs, std::back_inserter(answers), [](const Run& run) {
        return TrialAnswer{run.board, run.isRight() == run.board.answer};
    });
    return scoreOf(question, answers);
}

Run Runner::run(const Protocol& protocol, const AnswerFinder& finder, const TrialBoard& board)
{
    const QByteArray text = protocol.textOf(board);
    Run result{board, protocol.usesFile ? executeWithFile(m_command, text, m_timeout)
                                        : execute(m_command, text, m_timeout)};
    result.printed = finder.answersIn(result.execution.output);
    std::optional<bool> answer;
    if (protocol.usesStatus && (result.execution.code == 0 || result.execution.code == 1))
        answer = result.execution.code == 0;
    else if (!protocol.usesStatus && !result.printed.isEmpty())
        answer = result.printed.last().isYes;
    result.ending = endingOf(result.execution, answer);
    result.printed = result.printed.mid(std::max<qsizetype>(0, result.printed.size() - answersKept));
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
