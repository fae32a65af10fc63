#include "core/io/text/fast_path.h"

#include "core/io/comma/plain_cells.h"

namespace sudoku::io {

namespace {

constexpr std::size_t longestRecord = plain::longestGrid + 2;

/// Both return the number of bytes that the board takes, or 0 if it is not there.
std::size_t readLine(const char* bytes, const RecordTable::PlainRecord& shape, Board& board)
{
    if (shape.boards == 0 || shape.boards > 2)
        return 0;
    const std::size_t length = shape.boards * (cellCount + 1) - 1;
    const std::size_t end = plain::lineEnd(bytes + length);
    if (end == 0 || !plain::convertLine(bytes, board))
        return 0;
    if (shape.boards == 2) {
        Board solution;
        if (shape.separator != QChar::fromLatin1(bytes[cellCount])
            || !plain::convertLine(bytes + cellCount + 1, solution) || !completes(solution, board))
            return 0;
    }
    return length + end;
}

std::size_t readGrid(const char* bytes, const PlainLayouts& layouts, Board& board)
{
    if (!layouts.grid && !layouts.gridAndGap)
        return 0;
    const std::size_t length = plain::readGrid(bytes, board);
    if (length == 0 || plain::mayStartWithHeader(board))
        return 0;
    if (layouts.grid)
        return length;
    const std::size_t gap = plain::lineEnd(bytes + length);
    return gap == 0 ? 0 : length + gap;
}

} // namespace

std::span<const Record> FastPath::read(LineSplitter& lines)
{
    if (!m_layouts.grid && !m_layouts.gridAndGap && m_layouts.record.boards == 0)
        return {};
    lines.fillIfMidLine(longestRecord);
    std::size_t count = 0;
    // A board near the end of what has arrived goes the general way, which spares a check at every step.
    for (std::string_view bytes = lines.ahead(); count < m_records.size() && bytes.size() >= longestRecord;
         ++count) {
        Record& record = m_records[count];
        const bool isGrid = bytes[1] == ',' || bytes[1] == ' ' || bytes[1] == ';' || bytes[1] == '\t';
        const std::size_t length = isGrid ? readGrid(bytes.data(), m_layouts, record.board)
                                          : readLine(bytes.data(), m_layouts.record, record.board);
        if (length == 0)
            break;
        const int gridLines = m_layouts.grid ? 9 : 10;
        record.line = lines.skip(length, isGrid ? gridLines : 1);
        bytes.remove_prefix(length);
        m_lastWasOneLine = !isGrid;
    }
    return std::span(m_records).first(count);
}

} // namespace sudoku::io
