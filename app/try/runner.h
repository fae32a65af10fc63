#pragma once

#include "app/try/execution.h"
#include "app/try/protocol.h"

#include <atomic>
#include <functional>

namespace sudoku::trial {

/// How one run of the validator ended.
enum class Ending : std::uint8_t { Yes, No, NoAnswer, Crashed, TimedOut, Flooded, NotTried };

struct Run {
    TrialBoard board;
    Execution execution; ///< with only the end of a long output
    Ending ending = Ending::NotTried;
    QList<PrintedAnswer> printed; ///< the last one counts, since a prompt may name both

    bool printedNo() const { return !std::ranges::all_of(printed, &PrintedAnswer::isYes); }
    bool isAnswered() const { return ending == Ending::Yes || ending == Ending::No; }
    bool isRight() const { return ending == (board.answer ? Ending::Yes : Ending::No); }
};

/// Whether the validator printed no and then yes on some boards, and never printed no on one whose answer is
/// yes. That is how a forgotten `return` shows.
bool printsNoThenYes(const std::vector<Run>& runs);

/// A run with no answer counts as a wrong one.
int scoreOf(TrialQuestion question, const std::vector<Run>& runs);

/// Runs one validator on boards, and gives up if it times out or floods too often.
class Runner
{
public:
    Runner(Command command, double timeout)
        : m_command(std::move(command))
        , m_timeout(timeout)
    {
    }

    Run run(const Protocol& protocol, const AnswerFinder& finder, const TrialBoard& board);
    /// Uses every core. `progress` is called from any thread, with the number of boards that are done.
    std::vector<Run> runAll(const Protocol& protocol, const std::vector<TrialBoard>& boards,
                            const std::function<void(int)>& progress = {});
    bool hasGivenUp() const;

private:
    Command m_command;
    double m_timeout;
    std::atomic<int> m_endedInARow = 0;
    std::atomic<int> m_endedInAll = 0;
};

/// Returns the reason if the validator could not be started on some board, and otherwise an empty text.
QString startFailureOf(const std::vector<Run>& runs);

} // namespace sudoku::trial
