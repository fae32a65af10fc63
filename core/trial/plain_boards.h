#pragma once

#include "core/trial/trial_board.h"

namespace sudoku {

/// The few boards on which a validator shows how it reads and answers.
struct PlainBoards {
    explicit PlainBoards(TrialQuestion question);

    /// Even a validator with bugs gets these right, if it can read them. Yes and no take turns, and the first
    /// two are full.
    std::vector<TrialBoard> obvious;
    /// These break only rows, only columns or only boxes. They bring out messages that differ by kind, and
    /// show up a validator that sees only a part of the board.
    std::vector<TrialBoard> byKind;
};

} // namespace sudoku
