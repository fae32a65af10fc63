#include "core/io/text/fast_path.h"

#include "core/io/audit/audit.h"

#include <cstring>

namespace sudoku::io {

// The loops here have fixed lengths and no early exit, so that the compiler turns them into vector
// instructions.

namespace {

constexpr std::size_t rowBytes = 18; // nine cells, eight separators and LF
constexpr std::size_t longestRecord = 9 * (rowBytes + 1) + 2;
constexpr int vectorCells = 80;

/// Above 9 if `c` is neither a digit nor a dot.
std::uint8_t valueOf(std::uint8_t c)
{
    const std::uint8_t digit = c - '0';
    const std::uint8_t unlessDot = c == '.' ? 0 : 0xFF;
    return digit & unlessDot;
}

bool convertLine(const char* bytes, Board& board)
{
    Board::Values values;
    std::uint8_t largest = 0;
    for (int index = 0; index < vectorCells; ++index) {
        const std::uint8_t value = valueOf(bytes[index]);
        values[index] = value;
        largest = value > largest ? value : largest;
    }
    values.back() = valueOf(bytes[vectorCells]);
    board = Board(values);
    return largest <= 9 && values.back() <= 9;
}

bool convertGrid(const char* bytes, Board& board)
{
    static constexpr auto endsRow = [] {
        std::array<std::uint8_t, cellCount> mask{};
        for (const Cell cell : allCells)
            mask[cell.index()] = cell.column() == 8 ? 0xFF : 0;
        return mask;
    }();
    const std::uint8_t separator = bytes[1];
    const std::uint8_t toLineEnd = separator ^ '\n';
    std::array<char, cellCount> cells;
    std::uint8_t misfits = bytes[2 * vectorCells + 1] ^ '\n';
    for (int index = 0; index < vectorCells; ++index) {
        cells[index] = bytes[2 * index];
        const std::uint8_t expected = separator ^ (endsRow[index] & toLineEnd);
        const std::uint8_t found = bytes[2 * index + 1];
        misfits |= found ^ expected;
    }
    cells.back() = bytes[2 * vectorCells];
    return misfits == 0 && convertLine(cells.data(), board);
}

/// The length of the line end at `bytes`, or 0.
std::size_t lineEnd(const char* bytes)
{
    if (bytes[0] == '\n')
        return 1;
    return bytes[0] == '\r' && bytes[1] == '\n' ? 2 : 0;
}

/// Both return the number of bytes that the board takes, or 0 if it is not there.
std::size_t readLine(const char* bytes, const RecordTable::PlainRecord& shape, Board& board)
{
    if (shape.boards == 0 || shape.boards > 2)
        return 0;
    const std::size_t length = shape.boards * (cellCount + 1) - 1;
    const std::size_t end = lineEnd(bytes + length);
    if (end == 0 || !convertLine(bytes, board))
        return 0;
    if (shape.boards == 2) {
        Board solution;
        if (shape.separator != QChar::fromLatin1(bytes[cellCount])
            || !convertLine(bytes + cellCount + 1, solution) || !completes(solution, board))
            return 0;
    }
    return length + end;
}

std::size_t readGrid(const char* bytes, const PlainLayouts& layouts, Board& board)
{
    if (!layouts.grid && !layouts.gridAndGap)
        return 0;
    std::size_t length = 9 * rowBytes;
    if (bytes[rowBytes - 1] == '\r') {
        std::array<char, 9 * rowBytes> withoutReturns;
        for (std::size_t row = 0; row < 9; ++row) {
            const char* text = bytes + row * (rowBytes + 1);
            std::memcpy(&withoutReturns[row * rowBytes], text, rowBytes - 1);
            withoutReturns[row * rowBytes + rowBytes - 1] = lineEnd(text + rowBytes - 1) == 2 ? '\n' : '\0';
        }
        length += 9;
        if (!convertGrid(withoutReturns.data(), board))
            return 0;
    } else if (!convertGrid(bytes, board)) {
        return 0;
    }
    if (startsLikeAHeader(board))
        return 0;
    if (layouts.grid)
        return length;
    const std::size_t gap = lineEnd(bytes + length);
    return gap == 0 ? 0 : length + gap;
}

} // namespace

std::span<const Record> FastPath::read(LineSplitter& lines)
{
    if (!m_layouts.grid && !m_layouts.gridAndGap && m_layouts.record.boards == 0)
        return {};
    lines.topUp(longestRecord);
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
