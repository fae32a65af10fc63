#include "core/io/text/grid.h"

#include <cctype>
#include <string>

namespace sudoku::io {

namespace {

qsizetype widthOf(const Row* row)
{
    return std::ssize(row->fields);
}

qsizetype countIn(const NineRows& rows, Field::Kind kind)
{
    qsizetype count = 0;
    for (const Row* row : rows)
        count += countOf(row->fields, kind);
    return count;
}

Record wrongLength(const Row& row, qsizetype length)
{
    return Record::failed({Cause::RowLength, {row.line}, std::max<qsizetype>(length, 0)});
}

/// Rows of equal width, seen as columns. The last row may lack its last field, which then counts as void.
class Columns
{
public:
    Columns(const NineRows& rows, qsizetype width)
        : m_rows(rows)
        , m_width(width)
    {
    }

    bool isVoid(qsizetype column) const
    {
        return std::ranges::all_of(m_rows,
                                   [&](const Row* row) { return at(row, column).kind == Field::Void; });
    }

    /// Whether the column can stand outside the board: void, an index, or the same word on every row.
    bool isMargin(qsizetype column) const
    {
        std::string symbols;
        bool oneWord = true;
        for (const Row* row : m_rows) {
            const Field& field = at(row, column);
            symbols += static_cast<char>(std::toupper(static_cast<unsigned char>(field.symbol)));
            oneWord = oneWord && field.kind == Field::Other && field.text == at(m_rows[0], column).text;
        }
        return isVoid(column) || oneWord || symbols == "123456789" || symbols == "012345678"
               || symbols == "ABCDEFGHI" || symbols == "ABCDEFGHJ";
    }

    /// The first columns of all the places where the board can stand.
    std::vector<qsizetype> windows() const
    {
        std::vector<qsizetype> offsets;
        const auto [first, end] = content();
        for (qsizetype offset = std::max<qsizetype>(0, end - 9); offset <= std::min(first, m_width - 9);
             ++offset)
            offsets.push_back(offset);
        return offsets;
    }

    /// The columns between the margins. If all could be margins, `first` is the width and `end` is 0.
    std::pair<qsizetype, qsizetype> content() const
    {
        qsizetype first = 0;
        qsizetype end = m_width;
        while (first < m_width && isMargin(first))
            ++first;
        while (end > 0 && isMargin(end - 1))
            --end;
        return {first, end};
    }

    Fields cells(qsizetype offset) const
    {
        Fields result;
        result.reserve(cellCount);
        for (const Row* row : m_rows) {
            for (qsizetype column = offset; column < offset + 9; ++column)
                result.push_back(at(row, column));
        }
        return result;
    }

private:
    static const Field& at(const Row* row, qsizetype column)
    {
        static const Field missing;
        return column < widthOf(row) ? row->fields[column] : missing;
    }

    const NineRows& m_rows;
    qsizetype m_width;
};

/// The first row that is not as wide as most are.
std::optional<Record> oddRow(const NineRows& rows, qsizetype width)
{
    const bool spaced = countIn(rows, Field::Space) > 0;
    const bool allUnseparated = std::ranges::none_of(rows, &Row::separated);
    for (const Row* row : rows) {
        if (spaced && !allUnseparated && row->length() != 9)
            return wrongLength(*row, row->length());
        // Where an empty cell has a mark, a last row without its trailing separator can mean only one thing.
        const bool lacksOnlySeparator = row == rows.back() && width > 9 && widthOf(row) == width - 1
                                        && row->fields.back().kind != Field::Void
                                        && Columns(rows, width).isVoid(width - 1)
                                        && countOf(Columns(rows, width).cells(width - 10), Field::Void) == 0;
        if (widthOf(row) != width && !lacksOnlySeparator)
            return wrongLength(*row, widthOf(row) - (width - 9));
    }
    return std::nullopt;
}

/// Keeps the offsets that satisfy `test`, if any does.
template <typename Test>
void prefer(std::vector<qsizetype>& offsets, Test test)
{
    if (offsets.size() > 1 && std::ranges::any_of(offsets, test))
        std::erase_if(offsets, [&](qsizetype offset) { return !test(offset); });
}

Record boardIn(const NineRows& rows, qsizetype width, const Row* header)
{
    const Columns columns(rows, width);
    std::vector<qsizetype> offsets = width == 9 ? std::vector<qsizetype>{0} : columns.windows();
    if (offsets.empty()) {
        const auto [first, end] = columns.content();
        return wrongLength(*rows[0], end - first);
    }
    if (std::ranges::all_of(rows, &Row::framed))
        prefer(offsets, [&](qsizetype offset) { return offset > 0 && offset + 9 < width; });
    if (header && widthOf(header) == width)
        prefer(offsets, [&](qsizetype offset) { return offset == header->headerOffset(); });
    prefer(offsets, [&](qsizetype offset) { return countOf(columns.cells(offset), Field::Other) < 9; });
    prefer(offsets, [&](qsizetype offset) { return countOf(columns.cells(offset), Field::Void) == 0; });

    const qsizetype offset = offsets.front();
    const Fields cells = columns.cells(offset);
    // Where empty cells have a mark, a void column at the edge is a margin, and the rows are short.
    const int voidEdges =
        static_cast<int>(columns.isVoid(offset)) + static_cast<int>(columns.isVoid(offset + 8));
    if (voidEdges > 0 && countOf(cells, Field::Mark) > 0 && countOf(cells, Field::Void) % 9 == 0)
        return wrongLength(*rows[0], 9 - countOf(cells, Field::Void) / 9);

    Record record = boardOf(cells);
    if (offsets.size() > 1 && boardOf(columns.cells(offsets[1])).board != record.board)
        return Record::failed({.cause = Cause::TwoFieldReadings,
                               .place = {rows[0]->line},
                               .count = offset + 1,
                               .other = offsets[1] + 1});
    return record;
}

} // namespace

Record gridOf(const NineRows& rows, const Row* header)
{
    const auto frequency = [&](const Row* row) { return std::ranges::count(rows, widthOf(row), widthOf); };
    const qsizetype width = std::max<qsizetype>(9, widthOf(*std::ranges::max_element(rows, {}, frequency)));
    std::optional<Record> record = oddRow(rows, width);
    if (!record)
        record = boardIn(rows, width, header);
    record->line = rows[0]->line;
    return *std::move(record);
}

} // namespace sudoku::io
