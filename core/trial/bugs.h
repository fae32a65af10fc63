#pragma once

#include "core/trial/trial_board.h"

#include <QCoreApplication>

#include <functional>

namespace sudoku {

/// One number at the places `first` and `second` of a unit.
struct Repeat {
    Unit unit;
    int first = 0;
    int second = 0;
    int number = 0;
    std::ptrdiff_t times = 0;       ///< how often the unit has the number
    bool followsEmpty = false;      ///< some cell before `second` is empty
    bool everyKindIsBroken = false; ///< the board has repeats in a row, in a column and in a box

    Cell a() const { return unit.cells()[first]; }
    Cell b() const { return unit.cells()[second]; }
};

/// A bug that makes a validator say yes to a board that deserves a no.
struct BlindSpot {
    QString sentence; ///< empty for a single unit, since all of those share one
    std::function<bool(Repeat)> overlooks = [](Repeat) { return false; };
    std::vector<Unit> units;     ///< those that are not checked at all
    std::optional<int> accepted; ///< a number out of range
    bool isOneCell = false;
};

/// A bug that makes a validator say no to a board that deserves a yes.
struct FalseAlarm {
    QString sentence;
    std::function<bool(const TrialBoard&)> isRaisedBy;
};

/// The bugs that validators are known to have. Of two that explain as much, the earlier is named.
struct Bugs {
    Q_DECLARE_TR_FUNCTIONS(sudoku::Bugs)

public:
    /// The first three miss all rows, all columns and all boxes.
    static std::vector<BlindSpot> blindSpots();
    static std::vector<FalseAlarm> falseAlarms();
};

} // namespace sudoku
