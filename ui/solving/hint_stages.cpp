#include "ui/solving/hint_stages.h"

#include "core/words/board_words.h"
#include "core/words/hint_words.h"

namespace sudoku::ui {

namespace {

/// The pattern's cells are tinted and show the digits that matter. A cell that loses a digit shows it after a
/// minus, in the later stages too.
Highlights drawingOf(const Deduction& deduction, const Candidates& candidates, const Highlights& before)
{
    Highlights drawing{.outlined = deduction.units, .badges = before.badges};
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
        drawing.captions[cell] = BoardWords::digits(candidates.at(cell) & shown).join(' ');
    }
    for (const auto& [cell, digit] : deduction.eliminations) {
        QString& badge = drawing.badges[cell];
        badge += (badge.isEmpty() ? "−" : "") + QString::number(digit.value());
    }
    if (deduction.places() || deduction.technique == Technique::XYWing)
        drawing.pointer = deduction.cells[0];
    return drawing;
}

} // namespace

QList<HintStage> stagesOf(const Hint& hint, const Board& board)
{
    QList<HintStage> stages{{HintWords::whereToLook(hint), {.outlined = {HintWords::placeToLook(hint)}}}};
    Candidates candidates(board);
    for (const Deduction& deduction : hint.reasons) {
        stages.append(
            {HintWords::reason(deduction), drawingOf(deduction, candidates, stages.last().highlights)});
        deduction.applyTo(candidates);
    }
    if (hint.reasons.empty())
        stages.append({HintWords::revelation(hint), {.pointer = hint.cell}});
    return stages;
}

} // namespace sudoku::ui
