#include "ui/solving/hint_stages.h"

#include "core/words/hint_words.h"

namespace sudoku::ui {

namespace {

/// The pattern's cells are tinted, and light the notes that matter. A note that is ruled out is struck out,
/// in the later stages too.
Highlights drawingOf(const Deduction& deduction, const Candidates& candidates, const Highlights& before)
{
    Highlights drawing{.outlined = deduction.units, .struckNotes = before.struckNotes};
    for (const Cell cell : allCells) {
        // For a single, tint the digits that rule out the other places or the other candidates.
        const std::optional<Digit> digit = candidates.board().at(cell);
        const bool blocks = deduction.technique == Technique::HiddenSingle
                                ? digit == deduction.digits.lowest()
                                : digit && cell.sees(deduction.cells[0]);
        if (deduction.places() && blocks)
            drawing.tints[cell.index()] = Tint::Twin;
    }
    for (const Cell cell : deduction.cells) {
        drawing.tints[cell.index()] = Tint::Cursor;
        const DigitSet shown = deduction.technique == Technique::XYWing ? DigitSet::all() : deduction.digits;
        drawing.litNotes[cell.index()] = candidates.at(cell) & shown;
    }
    for (const auto& [cell, digit] : deduction.eliminations)
        drawing.struckNotes[cell.index()].insert(digit);
    if (deduction.places() || deduction.technique == Technique::XYWing)
        drawing.pointer = deduction.cells[0];
    return drawing;
}

} // namespace

QList<HintStage> stagesOf(const Hint& hint, const BoardState& state)
{
    QList<HintStage> stages{{HintWords::whereToLook(hint), {.outlined = {HintWords::placeToLook(hint)}}}};
    const auto isNoted = [&](const Elimination& gone) {
        const DigitSet notes = state.at(gone.cell).notes;
        return !notes.empty() && !notes.contains(gone.digit);
    };
    Candidates candidates(state.board);
    for (const Deduction& deduction : hint.reasons) {
        if (deduction.places() || !std::ranges::all_of(deduction.eliminations, isNoted))
            stages.append(
                {HintWords::reason(deduction), drawingOf(deduction, candidates, stages.last().highlights)});
        deduction.applyTo(candidates);
    }
    if (hint.reasons.empty())
        stages.append({HintWords::revelation(hint), {.pointer = hint.cell}});
    return stages;
}

} // namespace sudoku::ui
