#include "core/io/reading/fast_path.h"

#include <cstring>

namespace sudoku::io {

// The loops here have fixed lengths and no early exit, so that the compiler turns them into vector
// instructions.

namespace {

constexpr std::size_t rowBytes = 18; // nine cells, eight separators and LF
constexpr std::size_t longestRecord = 9 * (rowBytes + 1) + 2;
constexpr int vectorCells = 80;

/// Sets and returns the cell's value, which is above 9 if `c` is neither a digit nor a dot.
std::uint8_t convert(char c, std::uint8_t& value)
{
    value = static_cast<std::uint8_t>(c == '.' ? 0 : c - '0');
    return value;
}

bool convertLine(const char* bytes, Board& board)
{
    Board::Values values;
    std::uint8_t largest = 0;
    for (int index = 0; index < vectorCells; ++index)
        largest = std::max(largest, convert(bytes[index], values[index]));
    largest = std::max(largest, convert(bytes[vectorCells], values[vectorCells]));
    board = Board(values);
    return largest <= 9;
}

bool convertGrid(const char* bytes, Board& board)
{
    static constexpr auto endsRow = [] {
        std::array<char, cellCount> mask{};
        for (const Cell cell : allCells)
            mask[cell.index()] = static_cast<char>(cell.column() == 8 ? 0xFF : 0);
        return mask;
    }();
    const char separator = bytes[1];
    Board::Values values;
    std::uint8_t largest = 0;
    char misfits = 0;
    const auto convertCell = [&](int index) {
        largest = std::max(largest, convert(bytes[2 * index], values[index]));
        misfits |=
            static_cast<char>(bytes[2 * index + 1] ^ separator ^ (endsRow[index] & (separator ^ '\n')));
    };
    for (int index = 0; index < vectorCells; ++index)
        convertCell(index);
    convertCell(vectorCells);
    board = Board(values);
    return largest <= 9 && misfits == 0;
}

/// The length of the line end at `bytes`, or 0.
std::size_t lineEnd(const char* bytes)
{
    if (bytes[0] == '\n')
        return 1;
    return bytes[0] == '\r' && bytes[1] == '\n' ? 2 : 0;
}

} // namespace

bool FastPath::read(LineSplitter& lines, Record& record) const
{
    if (!m_openings.grid && !m_openings.gridAndGap && m_openings.record.boards == 0)
        return false;
    // The last board of a file goes the general way, which spares a check of the length at every step.
    const std::string_view bytes = lines.ahead(longestRecord);
    if (bytes.size() < longestRecord)
        return false;
    const bool separated = bytes[1] == ',' || bytes[1] == ' ' || bytes[1] == ';' || bytes[1] == '\t';
    return separated ? readGrid(bytes, lines, record) : readLine(bytes, lines, record);
}

bool FastPath::readLine(std::string_view bytes, LineSplitter& lines, Record& record) const
{
    const Table::PlainRecord& shape = m_openings.record;
    if (shape.boards == 0 || shape.boards > 2)
        return false;
    const std::size_t length = shape.boards * (cellCount + 1) - 1;
    const std::size_t end = lineEnd(&bytes[length]);
    if (end == 0 || !convertLine(bytes.data(), record.board))
        return false;
    if (shape.boards == 2) {
        Board solution;
        if (shape.separator != QChar::fromLatin1(bytes[cellCount])
            || !convertLine(&bytes[cellCount + 1], solution) || !completes(solution, record.board))
            return false;
    }
    record.line = lines.skip(length + end, 1);
    return true;
}

bool FastPath::readGrid(std::string_view bytes, LineSplitter& lines, Record& record) const
{
    if (!m_openings.grid && !m_openings.gridAndGap)
        return false;
    std::size_t length = 9 * rowBytes;
    if (bytes[rowBytes - 1] == '\r') {
        std::array<char, 9 * rowBytes> withoutReturns;
        for (std::size_t row = 0; row < 9; ++row) {
            const char* text = &bytes[row * (rowBytes + 1)];
            std::memcpy(&withoutReturns[row * rowBytes], text, rowBytes - 1);
            withoutReturns[row * rowBytes + rowBytes - 1] = lineEnd(text + rowBytes - 1) == 2 ? '\n' : '\0';
        }
        length += 9;
        if (!convertGrid(withoutReturns.data(), record.board))
            return false;
    } else if (!convertGrid(bytes.data(), record.board)) {
        return false;
    }

    const std::size_t gap = m_openings.grid ? 0 : lineEnd(&bytes[length]);
    if (!m_openings.grid && gap == 0)
        return false;
    record.line = lines.skip(length + gap, gap > 0 ? 10 : 9);
    return true;
}

} // namespace sudoku::io
