#include "core/io/lines/wrapped.h"

namespace sudoku::io {

namespace {

/// Returns the line's values. A word that was classified as a broken board is a row like any other here.
std::optional<Row> valuesOf(const Line& line)
{
    if (line.kind == Line::Boards) {
        const Span& span = line.boards.front();
        const bool alone = span.end - span.begin == QStringView(line.shape).trimmed().size();
        return alone && span.finding.record.error && !span.finding.record.error->onlyCells()
                   ? std::optional(splitRow(line.shape, line.number))
                   : std::nullopt;
    }
    if (line.kind != Line::GridRow && line.kind != Line::Count)
        return std::nullopt;
    Row row = line.row;
    // Nine characters with spaces among them are a row of nine, unless they are five spaced values.
    if (line.shape.size() == 9 && row.length() == 5 && line.shape.split(' ').size() == 5
        && !line.shape.split(' ').contains("")) {
        std::erase_if(row.fields, [](const Field& field) { return field.kind == Field::Space; });
        row.separated = true;
    }
    return row;
}

} // namespace

bool WrappedBoard::hold(Line line)
{
    constexpr std::size_t mostLines = 300;
    const std::optional<Row> row = valuesOf(line);
    bool possible = m_lines.size() < mostLines && line.text.size() < 4096 && line.kind != Line::Section;
    if (row && !row->fields.empty()) {
        m_values += std::ssize(row->fields) - static_cast<int>(row->fields.back().kind == Field::Empty);
        possible = possible && !m_textAfterValues && m_values <= cellCount;
    } else if (line.kind == Line::Boards) {
        possible = false;
    } else if (line.kind == Line::Text) {
        m_textAfterValues = m_values > 0;
    }
    m_lines.push_back(std::move(line));
    return possible;
}

std::optional<Finding> WrappedBoard::board() const
{
    std::vector<Row> rows;
    for (const Line& line : m_lines) {
        if (auto row = valuesOf(line); row && !row->fields.empty())
            rows.push_back(*std::move(row));
    }
    if (rows.size() < 2)
        return std::nullopt;

    // A line such as "12" is two cells only if the lines before it had no separators either.
    const std::span<Row> full = std::span(rows).first(rows.size() - 1);
    if (std::ranges::any_of(full, &Row::separated) && !std::ranges::all_of(rows, &Row::separated))
        return std::nullopt;

    const auto endsEmpty = [](const Row& row) { return row.fields.back().kind == Field::Empty; };
    const auto hasNoOtherEmpty = [&](const Row& row) {
        return countOf(row.fields, Field::Empty) == (endsEmpty(row) ? 1 : 0);
    };
    const bool trailingSeparators =
        std::ranges::all_of(full, endsEmpty) && std::ranges::all_of(rows, hasNoOtherEmpty);

    Fields cells;
    std::size_t nines = 0;
    for (const Row& row : rows) {
        const qsizetype count =
            std::ssize(row.fields) - static_cast<int>(trailingSeparators && endsEmpty(row));
        cells.insert(cells.end(), row.fields.begin(), row.fields.begin() + count);
        nines += count == 9 || row.fields.size() == 9 ? 1 : 0;
    }
    if (cells.size() != cellCount || nines * 2 > rows.size())
        return std::nullopt;
    // Short lines may as well be boxes, or a list of clues with their rows and columns.
    Finding finding = boardOf(cells);
    // A short first line may be a count.
    finding.orderIsAssumed =
        (rows.size() > 9 && rows.size() < cellCount) || 4 * rows[0].length() < rows[1].length();
    return finding;
}

} // namespace sudoku::io
