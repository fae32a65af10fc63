#include "core/io/comma/writer.h"

#include "core/io/comma/comments.h"

namespace sudoku::io {

QByteArray toCommaFormat(const Board& board)
{
    const std::string line = board.toLine();
    QByteArray text(2 * cellCount, ',');
    char* out = text.data();
    for (const Cell cell : allCells) {
        out[2 * cell.index()] = line[cell.index()];
        if (cell.column() == 8)
            out[2 * cell.index() + 1] = '\n';
    }
    return text;
}

QByteArray toCommaRecord(const BoardState& state, const QString& title)
{
    return titleLine(title) + toCommaFormat(state.board) + stateLines(state);
}

QByteArray toSpreadsheetCells(const Board& board)
{
    return toCommaFormat(board).replace(',', '\t').replace('.', "");
}

} // namespace sudoku::io
