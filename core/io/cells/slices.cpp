#include "core/io/cells/slices.h"

#include <QVarLengthArray>

#include <string>
#include <utility>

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

/// Whether the fields are one word or number throughout: a check such as "ok" or 45, or an unknown mark.
bool areOneWord(std::span<const Field* const> fields)
{
    const Field& first = *fields[0];
    return fields.size() >= 8 && !first.text.isEmpty() && first.kind != Field::Cross && !first.isMinusOne()
           && !first.isSpreadsheetError()
           && std::ranges::count(fields, first.text, &Field::text) == std::ssize(fields);
}

Slice::Role roleOf(const View& view, qsizetype slice)
{
    QVarLengthArray<const Field*> filled;
    std::string values; // a symbol for each
    Slice::Role roleIfEmpty = Slice::Blank;
    for (qsizetype place = view.across.begin; place < view.across.end; ++place) {
        const Field& field = view.at(slice, place);
        if (isValue(field))
            values += field.kind == Field::Digit || field.kind == Field::Mark ? field.symbol : '?';
        if (field.kind == Field::Taken)
            roleIfEmpty = Slice::Aside;
        else if (field.kind == Field::Mark || !field.isEmptyMark())
            filled << &field;
    }
    if (filled.empty())
        return roleIfEmpty;
    if (!values.empty() && isTotals(view, slice))
        return Slice::Aside;
    if (areOneWord(filled))
        return Slice::Odd;
    if (countsUp(values))
        return values[0] == '1' ? Slice::FromOne : Slice::FromZero;
    if (2 * std::ssize(values) > filled.size())
        return Slice::Content;
    // A few single letters or large numbers may be typing errors; five or more are labels.
    const auto isTypo = [](const Field* field) {
        return field->kind == Field::Number || field->text.size() == 1;
    };
    return !values.empty() || (filled.size() < 5 && std::ranges::all_of(filled, isTypo)) ? Slice::Odd
                                                                                         : Slice::Aside;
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

/// A run of slices with no break in it, and the strength of the break before it.
struct Chunk {
    Range slices;
    std::pair<bool, Gap> breakStrength; ///< whether it has a title or labels, and its lines
};

std::vector<Chunk> chunksOf(const Slices& slices)
{
    std::vector<Chunk> chunks;
    bool titled = false;
    Gap gap;
    for (qsizetype at = 0; at < std::ssize(slices); ++at) {
        gap = gap + slices[at].gap + Gap{static_cast<int>(slices[at].isPadding())};
        titled = titled || slices[at].role == Slice::Aside;
        if (slices[at].isPadding())
            continue;
        if (chunks.empty() || gap)
            chunks.push_back({{at, at}, {std::exchange(titled, false), std::exchange(gap, {})}});
        chunks.back().slices.end = at + 1;
    }
    return chunks;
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

std::vector<Region> cut(const Region& region, Axis axis, const Slices& slices)
{
    // So many slices without a break are too many for part of a board, so a cut may be made beside them.
    constexpr qsizetype fewestSlicesToCut = 7;
    const std::vector<Chunk> chunks = chunksOf(slices);
    if (chunks.size() < 2 || chunks.back().slices.end - chunks.front().slices.begin <= 9)
        return {};
    const auto [weakest, strongest] =
        std::ranges::minmax(std::span(chunks).subspan(1), {}, &Chunk::breakStrength);
    // One blank slice may belong to a board, and so may gaps that are all alike.
    const auto [isTitled, gap] = strongest.breakStrength;
    const bool strongestTells = isTitled || weakest.breakStrength != strongest.breakStrength
                                || (axis == Axis::Columns && gap.lines > 2);

    const auto along = axis == Axis::Rows ? &Region::rows : &Region::columns;
    const qsizetype origin = (region.*along).begin;
    std::vector<Region> parts;
    for (qsizetype sizeBefore = 0; const auto& [range, strength] : chunks) {
        const bool isBesideLong =
            std::max(range.size(), std::exchange(sizeBefore, range.size())) >= fewestSlicesToCut;
        if (parts.empty() || (strongestTells ? strength == strongest.breakStrength : isBesideLong))
            (parts.emplace_back(region).*along).begin = origin + range.begin;
        (parts.back().*along).end = origin + range.end;
    }
    return parts.size() > 1 ? parts : std::vector<Region>();
}

} // namespace sudoku::io
