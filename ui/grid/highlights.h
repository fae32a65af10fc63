#pragma once

#include "core/rules/board_state.h"
#include "core/rules/duplicate_group.h"

#include <QString>

#include <array>
#include <map>
#include <optional>
#include <vector>

namespace sudoku::ui {

enum class Tint : std::uint8_t { None, Peer, Twin, Cursor, Read, Changed };

/// What is painted on a board besides its content.
struct Highlights {
    std::array<Tint, cellCount> tints{};
    std::vector<Unit> broken;   ///< outlined with dashes
    CellSet blamed;             ///< each framed with dashes, in place of the several units that it breaks
    std::vector<Unit> outlined; ///< outlined with a line
    CellSet ringed;             ///< marked as duplicates, whatever the model says
    std::array<DigitSet, cellCount> litNotes{}; ///< stand out in their places, whether or not they are noted
    std::array<DigitSet, cellCount> struckNotes{}; ///< are struck out in their places
    std::optional<Cell> cursor;
    std::optional<Cell> pointer;      ///< the cell that a lesson is reading
    std::map<Cell, QString> captions; ///< digits in the middle of an empty cell, in place of its notes
    std::map<Cell, QString> changes;  ///< a sign or two on a corner, such as "+1", large enough for a class
    bool numbersBoxes = false;        ///< each box that has no captions shows its number
    int firstNumber = 1;              ///< the number of the first row and column
    bool isPreview = false;           ///< the board is not the real one, which its frame shows

    bool operator==(const Highlights&) const = default;
};

/// Whether `cell` must be painted again when the highlights go from `before` to `after`.
bool looksDifferent(Cell cell, const Highlights& before, const Highlights& after);

/// The cursor, with its units, and the other cells and the notes that hold its digit.
Highlights cursorHighlights(const BoardState& state, Cell cursor);

/// Tints these cells as selected, and no others.
void tintSelection(Highlights& highlights, const CellSet& selected);

/// Adds one dashed frame for each group: round its shared cell, or else round its unit.
void frameDuplicates(Highlights& highlights, const std::vector<DuplicateGroup>& groups);

/// Returns the broken units while they are few. Many would hide the board, so then only the cursor's are
/// returned.
std::vector<Unit> unitsToOutline(const std::vector<Conflict>& conflicts, std::optional<Cell> cursor);

} // namespace sudoku::ui
