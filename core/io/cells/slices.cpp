#include "core/io/cells/slices.h"

#include <string>

namespace sudoku::io {

namespace {

/// A region seen along one axis. `slices` and `across` are ranges of the table's own indices.
struct View {
    const CellTable& table;
    Axis axis;
    Range slices;
    Range across;
    bool seesFormulas;

    const Field& at(qsizetype slice, qsizetype place) const
    {
        static const Field none;
        const Field& field = axis == Axis::Rows ? table.rows[slice].at(place) : table.rows[place].at(slice);
        return field.isFormula && !seesFormulas ? none : field;
    }

    /// Whether a whole board can stand right before the slice. Only a sheet leaves out an empty first row.
    bool mayFollowBoard(qsizetype slice) const
    {
        return slice - slices.begin >= (table.kind == CellTable::Sheet ? 8 : 9)
               && (axis == Axis::Columns || !table.rows[slice].gap.hasEmptyLine);
    }
};

bool isValue(const Field& field)
{
    return field.kind == Field::Digit || field.kind == Field::Mark || field.kind == Field::Cross
           || field.isMinusOne() || field.isCandidateList() || field.isSpreadsheetError();
}

std::optional<qint64> numberIn(const Field& field)
{
    if (field.kind == Field::Digit || (field.kind == Field::Mark && field.symbol == '0'))
        return field.symbol - '0';
    return field.kind == Field::Number ? std::optional(field.text.toInt()) : std::nullopt;
}

/// Whether the slice holds the sums, or the counts, of the digits in the nine slices before it.
bool isTotals(const View& view, qsizetype slice)
{
    // A corner cell or a grand total may not match. Eight matching totals are no coincidence, unless they are
    // nearly all zero: any empty row matches the empty columns above it.
    constexpr int mostMisfits = 2;
    constexpr int fewestFits = 8;
    constexpr qint64 leastInAll = 10;
    const auto fitsAs = [&](bool counting) {
        int fits = 0;
        int misfits = 0;
        qint64 all = 0;
        for (qsizetype place = view.across.begin; place < view.across.end && misfits <= mostMisfits;
             ++place) {
            const std::optional<qint64> written = numberIn(view.at(slice, place));
            if (!written)
                continue;
            qint64 total = 0;
            for (qsizetype before = std::max(view.slices.begin, slice - 9); before < slice; ++before) {
                const qint64 number = numberIn(view.at(before, place)).value_or(0);
                total += counting ? static_cast<qint64>(number > 0) : number;
            }
            const bool isFit = total == *written;
            (isFit ? fits : misfits) += 1;
            all += isFit ? total : 0;
        }
        return fits >= fewestFits && misfits <= mostMisfits && all >= leastInAll;
    };
    return view.mayFollowBoard(slice) && (fitsAs(false) || fitsAs(true));
}

/// Whether the last characters of nine fields count up, as 1 to 9, A to I or "Row 1" to "Row 9" do.
bool countsUp(std::string_view symbols)
{
    return symbols == "123456789" || symbols == "012345678" || symbols == "ABCDEFGHI"
           || symbols == "ABCDEFGHJ";
}

/// A tally of the non-empty cells of a slice.
struct SliceTally {
    std::string valueSymbols;
    const Field* firstOther = nullptr;
    int others = 0;
    int letters = 0;
    bool allAlike = true;
    bool crossesTaken = false;

    SliceTally(const View& view, qsizetype slice)
    {
        for (qsizetype place = view.across.begin; place < view.across.end; ++place) {
            const Field& field = view.at(slice, place);
            crossesTaken = crossesTaken || field.kind == Field::Taken;
            if (field.kind == Field::Taken || (field.isEmptyMark() && field.kind != Field::Mark))
                continue;
            firstOther = firstOther ? firstOther : &field;
            allAlike = allAlike && !field.text.isEmpty() && field.text == firstOther->text;
            if (isValue(field))
                valueSymbols += field.kind == Field::Digit || field.kind == Field::Mark ? field.symbol : '?';
            others += static_cast<int>(!isValue(field));
            letters +=
                static_cast<int>(!isValue(field) && (field.kind == Field::Number || field.text.size() == 1));
        }
    }
};

Slice::Role roleOf(const View& view, qsizetype slice)
{
    const auto [valueSymbols, firstOther, others, letters, allAlike, crossesTaken] = SliceTally(view, slice);
    const int values = static_cast<int>(valueSymbols.size());
    if (values + others == 0)
        return crossesTaken ? Slice::Aside : Slice::Blank;
    if (values > 0 && isTotals(view, slice))
        return Slice::Aside;
    // One word or number throughout is a check, such as "ok" or 45, or an unknown mark for empty.
    const bool isMark = firstOther->kind == Field::Cross || firstOther->isMinusOne();
    if (allAlike && values + others >= 8 && !isMark && !firstOther->isSpreadsheetError())
        return Slice::Odd;
    if (countsUp(valueSymbols))
        return valueSymbols[0] == '1' ? Slice::FromOne : Slice::FromZero;
    if (values > others)
        return Slice::Content;
    // A few single letters or large numbers may be typing errors; five or more are labels.
    return values > 0 || (letters == others && others < 5) ? Slice::Odd : Slice::Aside;
}

/// Returns the range, across the slices, within which all their values lie.
Range placesWithValues(const View& view)
{
    Range range{view.across.end, view.across.begin};
    for (qsizetype slice = view.slices.begin; slice < view.slices.end; ++slice) {
        for (qsizetype place = view.across.begin; place < view.across.end; ++place) {
            if ((place < range.begin || place >= range.end) && isValue(view.at(slice, place)))
                range = {std::min(range.begin, place), std::max(range.end, place + 1)};
        }
    }
    return range;
}

/// Marks as content any nine slices whose labels at `place` count up, even if the slices are empty.
void markLabelledSlices(const View& view, qsizetype place, Slices& slices)
{
    std::string symbols;
    for (qsizetype slice = view.slices.begin; slice < view.slices.end; ++slice)
        symbols += QChar::fromLatin1(view.at(slice, place).symbol).toUpper().toLatin1();
    for (std::size_t first = 0; first + 9 <= symbols.size(); ++first) {
        // In 0 to 9, the 0 is the corner cell and the labels start at 1.
        if (!countsUp(std::string_view(symbols).substr(first, 9))
            || symbols.substr(first, 10) == "0123456789")
            continue;
        for (std::size_t slice = first; slice < first + 9; ++slice)
            slices[slice].role = Slice::Content;
    }
}

} // namespace

Slices slicesOf(const CellTable& table, const Region& region, Axis axis, bool seesFormulas)
{
    const bool isRows = axis == Axis::Rows;
    View view{table, axis, isRows ? region.rows : region.columns, isRows ? region.columns : region.rows,
              seesFormulas};
    const Range values = placesWithValues(view);
    if (isRows && values.size() > 0) // a note to the right of an empty row does not make it a title
        view.across.end = std::min(view.across.end, std::max(values.end, values.begin + 9));

    Slices slices;
    slices.reserve(view.slices.size());
    for (qsizetype slice = view.slices.begin; slice < view.slices.end; ++slice)
        slices.push_back({roleOf(view, slice), isRows ? table.rows[slice].gap : Gap()});

    if (isRows) {
        // The row above a Markdown table's rule is a header, unless the board needs it as its first row.
        for (qsizetype slice = 0; slice < std::ssize(slices) && slices.size() > 9; ++slice) {
            if (table.rows[view.slices.begin + slice].ruledOff && slices[slice].role != Slice::Content)
                slices[slice].role = Slice::Aside;
        }
        // The board's own empty columns may lie between the labels and the first digits.
        for (qsizetype place = std::max(view.across.begin, values.begin - 3);
             place < values.begin && values.size() > 0; ++place)
            markLabelledSlices(view, place, slices);
    } else if (const qsizetype above = region.rows.begin - 1; above >= 0) {
        const bool linesUp = table.rows[above].fields.size() == table.rows[region.rows.begin].fields.size();
        if (table.kind != CellTable::Text || linesUp)
            markLabelledSlices(view, above, slices);
    }
    return slices;
}

} // namespace sudoku::io
