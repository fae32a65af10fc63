#include "core/io/writer.h"

#include <QRegularExpression>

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

QByteArray toSpreadsheetCells(const Board& board)
{
    return toCommaFormat(board).replace(',', '\t').replace('.', "");
}

bool isBareCommaFormat(const QByteArray& bytes)
{
    static const QRegularExpression format(
        R"(\A\x{FEFF}?\s*(?:(?: *(?:[0-9.] *)?,){8} *(?:[0-9.] *)?(?:\R|\z)){9}\s*\z)");
    return format.match(QString::fromUtf8(bytes)).hasMatch();
}

} // namespace sudoku::io
