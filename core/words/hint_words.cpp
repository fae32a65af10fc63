#include "core/words/hint_words.h"

#include "core/words/board_words.h"

namespace sudoku {

Unit HintWords::placeToLook(const Hint& hint)
{
    if (!hint.reasons.empty() && !hint.reasons[0].units.empty())
        return hint.reasons[0].units[0];
    return {UnitKind::Box, (hint.reasons.empty() ? hint.cell : hint.reasons[0].cells[0]).box()};
}

QString HintWords::whereToLook(const Hint& hint)
{
    QString sentence = tr("Look at %1: something can be ruled out there.");
    if (hint.kind == Hint::Correction)
        sentence = tr("Look at %1: an entry there is wrong.");
    else if (hint.kind == Hint::Revealed)
        sentence = tr(
            "No pattern that hints know leads to a digit here. The cell with the fewest candidates is in %1.");
    else if (hint.reasons[0].places())
        sentence = tr("Look at %1: a digit is forced there.");
    return sentence.arg(BoardWords::unit(placeToLook(hint)));
}

QString HintWords::reason(const Deduction& deduction)
{
    const QString digits = BoardWords::list(BoardWords::digits(deduction.digits));
    const auto unit = [&](std::size_t index) { return BoardWords::unit(deduction.units[index]); };
    switch (deduction.technique) {
    case Technique::HiddenSingle:
        return tr("%1 must be %2: %3 has no other place for it.")
            .arg(BoardWords::capitalisedCell(deduction.cells[0]), digits, unit(0));
    case Technique::NakedSingle:
        return tr("%1 must be %2: every other digit is ruled out there.")
            .arg(BoardWords::capitalisedCell(deduction.cells[0]), digits);
    case Technique::LockedCandidates:
        return tr("Locked candidates: in %1, the %2 can go only in cells of %3. So it goes nowhere else in %3.")
            .arg(unit(0), digits, unit(1));
    case Technique::NakedPair:
    case Technique::NakedTriple:
        return (deduction.cells.size() == 2
                    ? tr("Naked pair: two cells of %1 can take only %2. So its other cells cannot.")
                    : tr("Naked triple: three cells of %1 can take only %2. So its other cells cannot."))
            .arg(unit(0), digits);
    case Technique::HiddenPair:
    case Technique::HiddenTriple:
        return (deduction.cells.size() == 2
                    ? tr("Hidden pair: in %1, only two cells can take %2. So they take nothing else.")
                    : tr("Hidden triple: in %1, only three cells can take %2. So they take nothing else."))
            .arg(unit(0), digits);
    case Technique::XWing:
        return tr("X-wing: in %1 and %2, the %3 can go only in %4 and %5. So it goes nowhere else in those two.")
            .arg(unit(0), unit(1), digits, unit(2), unit(3));
    case Technique::XYWing:
        break;
    }
    return tr("XY-wing: whichever digit %1 takes, one of its two partners is %2. So no cell that sees both can be %2.")
        .arg(BoardWords::cell(deduction.cells[0]), digits);
}

QString HintWords::revelation(const Hint& hint)
{
    return (hint.kind == Hint::Correction ? tr("%1 is wrong: in the solution it is %2.")
                                          : tr("%1 is %2 in the solution."))
        .arg(BoardWords::capitalisedCell(hint.cell))
        .arg(hint.digit.value());
}

QString HintWords::filled(const Hint& hint)
{
    return tr("%1 is now %2.").arg(BoardWords::capitalisedCell(hint.cell)).arg(hint.digit.value());
}

} // namespace sudoku
