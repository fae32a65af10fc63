#include "core/io/cells/finding.h"

namespace sudoku::io {

namespace {

/// Fewer lists of candidates than this are more likely typing errors, such as 12 for 1.
constexpr int fewestCandidateLists = 5;

Diagnostic wrongCount(std::span<const Field> cells)
{
    const auto count = std::ssize(cells);
    const Place place = cells.front().place;
    for (const int side : otherSides) {
        if (count == side * side)
            return {Cause::OtherSize, place, side};
    }
    const auto isNumeral = [](const Field& cell) { return cell.symbol >= '0' && cell.symbol <= '9'; };
    const bool oneNumber = cells.back().place == Place{place.line, static_cast<int>(place.column + count - 1)}
                           && std::ranges::all_of(cells, isNumeral);
    const bool lostZeros = oneNumber && count < cellCount && cells.front().symbol != '0';
    return {lostZeros ? Cause::LostZeros : Cause::ValueCount, place, count};
}

Finding::Spelling spellingOf(std::span<const Field> cells)
{
    Finding::Spelling spelling{.start = cells.front().place};
    std::ranges::transform(cells, spelling.kinds.begin(), &Field::kind);
    for (int row = 0; row < 9; ++row)
        spelling.lines[row] = cells[9 * row + 8].place.line;
    if (const auto empty = std::ranges::find(spelling.kinds, Field::Empty); empty != spelling.kinds.end())
        spelling.firstEmpty = cells[empty - spelling.kinds.begin()].place;
    return spelling;
}

} // namespace

Finding boardOf(std::span<const Field> cells)
{
    if (cells.size() != cellCount)
        return Finding::failed(wrongCount(cells));

    // x, -1 and lists of candidates mean "empty" only if they recur and no other mark is in use.
    const bool unmarked = std::ranges::none_of(cells, &Field::isEmptyMark);
    const auto crosses = unmarked ? countOf(cells, Field::Cross) : 0;
    const auto minusOnes = unmarked ? std::ranges::count_if(cells, &Field::isMinusOne) : 0;
    const bool candidates = unmarked && crosses + minusOnes == 0
                            && std::ranges::count_if(cells, &Field::isCandidateList) >= fewestCandidateLists;
    const auto isEmpty = [&](const Field& field) {
        return field.isEmptyMark()
               || (field.kind == Field::Cross && unmarked && crosses > 1 && minusOnes == 0)
               || (field.isMinusOne() && minusOnes > 1 && crosses == 0);
    };

    Record record{.line = cells.front().place.line, .notes = QList<DigitSet>(candidates ? cellCount : 0)};
    for (const Cell cell : allCells) {
        const Field& field = cells[cell.index()];
        if (field.kind == Field::Digit) {
            record.board.set(cell, Digit(field.symbol - '0'));
        } else if (candidates && field.isCandidateList()) {
            for (const QChar digit : field.text)
                record.notes[cell.index()].insert(Digit(digit.digitValue()));
        } else if (!isEmpty(field)) {
            // An unreadable cell is reported in preference to a number out of range.
            const Cause cause = field.kind == Field::Number ? Cause::OutOfRange : Cause::NotACell;
            if (!record.error || (record.error->cause == Cause::OutOfRange && cause == Cause::NotACell))
                record.error = {cause, field.place, 0, field.text};
        }
    }
    return {std::move(record), cells.back().place.line, spellingOf(cells)};
}

bool completes(const Board& solution, const Board& puzzle)
{
    // The loop has no early exit, so that the compiler can vectorise it.
    std::uint8_t faults = 0;
    for (int index = 0; index < cellCount; ++index) {
        const std::uint8_t given = puzzle.values()[index];
        const std::uint8_t found = solution.values()[index];
        faults |=
            static_cast<int>(found == 0) | (static_cast<int>(given != 0) & static_cast<int>(given != found));
    }
    return faults == 0;
}

} // namespace sudoku::io
