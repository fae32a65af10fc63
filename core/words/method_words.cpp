#include "core/words/method_words.h"

#include "core/words/board_words.h"

namespace sudoku {

namespace {

QString of(Method method, const std::array<QString, allMethods.size()>& texts)
{
    return texts[static_cast<std::size_t>(method)];
}

} // namespace

QString MethodWords::name(Method method)
{
    return of(method, {tr("Three passes"), tr("Bit masks"), tr("Sort"), tr("Sum to 45"), tr("Sum to 511")});
}

QString MethodWords::question(Method method)
{
    return asksIfSolved(method) ? tr("Solved?") : tr("Valid?");
}

QString MethodWords::idea(Method method)
{
    return of(
        method,
        {tr("Is the board valid? Go through each row, then each column, then each box, and tick off the digits seen."),
         tr("Is the board valid? Read each cell once, and keep a bit for each digit of each row, column and box."),
         tr("Is the board solved? Copy each row, column and box, sort the copy, and expect 1 to 9."),
         tr("Is the board solved? 1 + 2 + … + 9 is 45, so add up each row, column and box, and expect 45."),
         tr("Is the board solved? Add 1, 2, 4, … 256 for the digits 1 to 9. Only nine different digits make 511.")});
}

QString MethodWords::memory(Method method)
{
    return of(method, {tr("9 flags"), tr("27 masks"), tr("9 digits"), tr("27 counters"), tr("27 counters")});
}

QString MethodWords::step(Method method, const Board& board, const Step& step, int first)
{
    switch (step.kind) {
    case Step::Skip:
        return tr("%1 is empty, so there is nothing to record.")
            .arg(BoardWords::capitalisedCell(*step.cell, first));
    case Step::Take:
        return taken(method, board, step, first);
    case Step::Repeat:
        return tr("%1 holds %2, but %3 already has it, at %4: a duplicate.")
            .arg(BoardWords::capitalisedCell(*step.cell, first),
                 QString::number(board.at(*step.cell)->value()), BoardWords::unit(*step.unit, first),
                 BoardWords::cell(*step.partner, first));
    case Step::Empty:
        return tr("%1 is empty, which fails the range check: the board cannot be solved yet.")
            .arg(BoardWords::capitalisedCell(*step.cell, first));
    case Step::Clear:
        return tr("%1 begins, and no digit has been seen in it yet.")
            .arg(BoardWords::capitalised(BoardWords::unit(*step.unit, first)));
    case Step::Order:
        return tr("%1 is copied, and the copy is now sorted.")
            .arg(BoardWords::capitalised(BoardWords::unit(*step.unit, first)));
    case Step::Pass:
    case Step::Fail:
        return checked(method, step, first);
    }
    return {};
}

QString MethodWords::answer(Method method, bool answer)
{
    if (asksIfSolved(method))
        return answer ? tr("The method answers yes: solved.") : tr("The method answers no: not solved.");
    return answer ? tr("The method answers yes: valid.") : tr("The method answers no: not valid.");
}

QString MethodWords::mistake(const Board& board, int first)
{
    return tr("The answer is wrong: every sum is 45, and yet there are duplicates. %1.")
        .arg(BoardWords::conflictHeadline(findConflicts(board).front(), first));
}

QString MethodWords::taken(Method method, const Board& board, const Step& step, int first)
{
    const QString cell = BoardWords::capitalisedCell(*step.cell, first);
    const std::optional<Digit> digit = board.at(*step.cell);
    if (!digit)
        return tr("%1 is empty, so the copy gets a 0.").arg(cell);
    switch (method) {
    case Method::Passes:
        return tr("%1 holds %2, which %3 has not had yet, so it is ticked off.")
            .arg(cell)
            .arg(digit->value())
            .arg(BoardWords::unit(*step.unit, first));
    case Method::Bitmask:
        return tr("%1 holds %2. Its row, column and box have no %2 yet, so all three record it.")
            .arg(cell)
            .arg(digit->value());
    case Method::Sort:
        return tr("%1 holds %2, which goes into the copy.").arg(cell).arg(digit->value());
    case Method::Sum:
    case Method::PowerSum:
        break;
    }
    return tr("%1 holds %2, which is in range, so the counters of its row, column and box go up by %3.")
        .arg(cell)
        .arg(digit->value())
        .arg(addend(method, *digit));
}

QString MethodWords::checked(Method method, const Step& step, int first)
{
    const QString unit = BoardWords::capitalised(BoardWords::unit(*step.unit, first));
    if (method != Method::Sort) {
        const int total = step.memory[slotOf(*step.unit)];
        return step.kind == Step::Pass
                   ? tr("%1 adds up to %2, as it should.").arg(unit).arg(total)
                   : tr("%1 adds up to %2, not %3.").arg(unit).arg(total).arg(expectedSum(method));
    }
    if (step.kind == Step::Pass)
        return tr("%1, sorted, is 1 to 9, as it should be.").arg(unit);
    return step.memory[9] == 0 ? tr("%1, sorted, is not 1 to 9: it has an empty cell.").arg(unit)
                               : tr("%1, sorted, is not 1 to 9: a digit repeats.").arg(unit);
}

} // namespace sudoku
