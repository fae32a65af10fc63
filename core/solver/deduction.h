#pragma once

#include "core/solver/candidates.h"

namespace sudoku {

/// The ways of reasoning that hints explain and that grades count, the simplest first.
enum class Technique : std::uint8_t {
    HiddenSingle,     ///< the digit has one place in a unit
    NakedSingle,      ///< the cell has one digit
    LockedCandidates, ///< a digit's places in the first unit all lie in the second
    NakedPair,        ///< two cells of a unit can take only the same two digits
    HiddenPair,       ///< two digits can go only in the same two cells of a unit
    NakedTriple,
    HiddenTriple,
    XWing,  ///< in the first two units, a digit can go only where they cross the other two
    XYWing, ///< whichever digit the first cell takes, one of the other two gets the deduction's digit
};

/// The conclusion that a cell cannot hold a digit.
struct Elimination {
    Cell cell;
    Digit digit;
};

/// One step of reasoning. A single places its one digit in its one cell; the others rule something out.
struct Deduction {
    Technique technique = Technique::HiddenSingle;
    std::vector<Cell> cells; ///< the cells of the pattern
    DigitSet digits;
    std::vector<Unit> units; ///< none for a naked single or an XY-wing
    std::vector<Elimination> eliminations;

    bool places() const { return technique <= Technique::NakedSingle; }
    void applyTo(Candidates& candidates) const;
};

/// Returns all that a technique finds, in the order a person would see them; for singles, only the first.
std::vector<Deduction> deductionsBy(Technique technique, const Candidates& candidates);

/// Returns the first deduction of the simplest technique that finds one, up to `hardest`.
std::optional<Deduction> nextDeduction(const Candidates& candidates, Technique hardest = Technique::XYWing);

} // namespace sudoku
