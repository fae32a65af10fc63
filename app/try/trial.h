#pragma once

#include "app/try/execution.h"
#include "app/try/options.h"

#include <algorithm>

namespace sudoku::trial {

struct Run {
    TrialBoard board;
    Execution execution;          ///< with only the end of a long output
    QList<PrintedAnswer> printed; ///< the last one counts, since a prompt may name both
    std::optional<bool> answer;   ///< only a validator that has exited by itself has one

    bool printedNo() const { return !std::ranges::all_of(printed, &PrintedAnswer::isYes); }
    bool isAnswered() const { return answer.has_value(); }
    bool isRight() const { return answer == board.answer; }
    bool isSkipped() const { return execution.end == Execution::NotStarted; }
    bool isSilent() const { return !answer && execution.hasSucceeded(); }
    /// An exit status is a crash only without an answer: many a validator returns 1 for "no".
    bool hasCrashed() const
    {
        return execution.end == Execution::Signalled
               || (!answer && execution.end == Execution::Exited && execution.code != 0);
    }
};

/// The runs of one validator, and the protocol that they had.
struct Trial {
    Protocol protocol;
    std::vector<Run> runs;

    qsizetype count(const auto& test) const { return std::ranges::count_if(runs, test); }
    bool any(const auto& test) const { return std::ranges::any_of(runs, test); }
    bool all(const auto& test) const { return std::ranges::all_of(runs, test); }

    /// Whether the validator printed no and then yes on some boards, and never printed no on one whose answer
    /// is yes. That is how a forgotten `return` shows.
    bool printsNoThenYes() const;
    /// Whether every run printed the same, with no word for yes or no and no exception. Only then can the
    /// exit status be taken for the answer without --status.
    bool printsNoAnswer() const;
    bool givesBothAnswers() const;
    bool readsNothing() const;
    /// A run with no answer counts as a wrong one.
    int score() const;
    /// Returns the reason if the validator could not be started on some board, and otherwise an empty text.
    QString startFailure() const;
};

/// A score is a measurement: a program gets one only if it read the board, and answered in words whose
/// meaning is certain.
class Fairness
{
    Q_DECLARE_TR_FUNCTIONS(sudoku::trial::Fairness)

public:
    /// Says why the trial gives no score, and what would help. Empty if it gives one. `hasPattern` says that
    /// a known kind of bug explains the wrong answers.
    static QString objectionTo(const Trial& trial, const Options& options, bool hasPattern);
};

/// Runs a validator on all boards, on every core, and gives up if it times out or floods too often. If the
/// options ask for that, a few plain boards first show the parts of the protocol that they do not give.
Trial runTrial(const Command& command, const Options& options);

} // namespace sudoku::trial
