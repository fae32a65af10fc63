#pragma once

#include "core/rules/unit.h"
#include "core/trial/trial_board.h"

namespace sudoku {

/// A way of being wrong. The comments name the members that each kind uses.
struct Pattern {
    enum Kind : std::uint8_t {
        AlwaysYes,
        AlwaysNo,
        Inverted,
        // It says yes to boards that deserve a no.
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
        // It says no to boards that deserve a yes.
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

/// The patterns that the answers bear out. A pattern is named only if every board that it would get wrong was
/// got wrong, and if the named ones account for all the misses, or for all the false alarms.
std::vector<Pattern> diagnose(TrialQuestion question, const std::vector<TrialAnswer>& answers);

} // namespace sudoku
