#pragma once

#include "core/rules/unit.h"
#include "core/trial/trial_board.h"

namespace sudoku {

/// A kind of bug in a validator. The trailing comments name the members that each kind uses.
struct Pattern {
    enum Kind : std::uint8_t {
        AlwaysYes,
        AlwaysNo,
        Inverted,
        // With these, the validator says yes to boards that deserve a no.
        MissesKind,   ///< unit.kind
        MissesSome,   ///< unit.kind: some duplicates of that kind, and no others
        MissesUnit,   ///< unit
        IgnoresDigit, ///< number
        IgnoresCells, ///< unit: its cells are not looked at, for any unit
        IgnoresCell,  ///< cell
        SkipsFirst,   ///< unit.kind
        SkipsLast,    ///< unit.kind
        OnlyNeighbours,
        OnlyFirstCell,
        OnlyThrice,
        AnyKindWillDo,
        StopsAtEmpty,
        OnlyTwice,
        Sums,
        AcceptsNumber, ///< number
        // With these, the validator says no to boards that deserve a yes.
        EmptyIsDuplicate,
        NeedsFull,
        NeverClears,
        NeedsSolution,
        ChecksDiagonals,
        MixesBoxes,
        SlidesBoxes,
        RejectsDigit, ///< number
        RejectsEmptyBoard,
    };

    Kind kind = AlwaysYes;
    Unit unit;
    int number = 0;
    Cell cell;

    bool operator==(const Pattern&) const = default;
};

struct TrialAnswer {
    TrialBoard board;
    bool given = false;
};

/// Returns the patterns that the answers bear out. A pattern is named only if every board that it predicts to
/// fail did fail, and if the named ones explain all the misses, or all the false alarms.
std::vector<Pattern> diagnose(TrialQuestion question, const std::vector<TrialAnswer>& answers);

/// A validator's score from 0 to 100: its share of right answers on the boards whose answer is yes, plus that
/// on the others, less 100. Each `Fault` weighs the same, however many boards have it. Only a validator with
/// no wrong answer gets 100.
int scoreOf(TrialQuestion question, const std::vector<TrialAnswer>& answers);

} // namespace sudoku
