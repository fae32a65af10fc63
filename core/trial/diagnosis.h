#pragma once

#include "core/trial/trial_board.h"

#include <QStringList>

namespace sudoku {

/// The one check that a validator needs in order to say no to a board.
enum class Fault : std::uint8_t { Rows, Columns, Boxes, Range, Sums };

/// Returns nothing for a board whose answer is yes, or that several kinds of check would each catch.
std::optional<Fault> faultOf(TrialQuestion question, const TrialBoard& board);

/// A validator's score from 0 to 100: its share of right answers on the boards whose answer is yes, plus that
/// on the others, less 100. Each `Fault` weighs the same, however many boards have it. Only a validator with
/// no wrong answer gets 100.
int scoreOf(TrialQuestion question, const std::vector<TrialAnswer>& answers);

/// Returns a sentence for each kind of bug that a validator's answers bear out. A bug is named only if every
/// board that it predicts to fail did fail, and if the named ones explain all the misses, or all the false
/// alarms.
QStringList diagnose(TrialQuestion question, const std::vector<TrialAnswer>& answers);

} // namespace sudoku
