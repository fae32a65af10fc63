#pragma once

#include "core/trial/trial_board.h"

namespace sudoku {

/// The one check that a validator needs in order to say no to a board.
enum class Fault : std::uint8_t { Rows, Columns, Boxes, Range, Sums };

/// Returns nothing for a board whose answer is yes, or that several kinds of check would each catch.
std::optional<Fault> faultOf(TrialQuestion question, const TrialBoard& board);

/// A validator's score from 0 to 100: its share of right answers on the boards whose answer is yes, plus that
/// on the others, less 100. Each `Fault` weighs the same, however many boards have it.
class Score
{
public:
    explicit Score(TrialQuestion question)
        : m_question(question)
    {
    }

    void add(const TrialBoard& board, bool wasAnsweredRightly);
    /// Returns 100 only if every answer was right.
    int value() const;

private:
    struct Tally {
        int right = 0;
        int boards = 0;

        double share() const { return boards == 0 ? 0 : static_cast<double>(right) / boards; }
    };

    TrialQuestion m_question;
    Tally m_yes;
    std::array<Tally, 5> m_faults;
    bool m_isAllRight = true;
};

} // namespace sudoku
