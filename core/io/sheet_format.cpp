#include "core/io/sheet_format.h"

#include "core/io/writer.h"

#include <QRegularExpression>

namespace sudoku::io {

namespace {

bool isBareCommaFormat(const QString& text)
{
    static const QRegularExpression format(
        R"(\A\x{FEFF}?\s*(?:(?: *(?:[0-9.] *)?,){8} *(?:[0-9.] *)?(?:\R|\z)){9}\s*\z)");
    return format.match(text).hasMatch();
}

/// Both return whether all of the line fits.
bool addLocks(Sheet& sheet, QString cells)
{
    const std::optional<Board> clues = Board::fromLine(cells.remove(' ').toStdString());
    if (!clues)
        return false;
    for (const Cell cell : allCells) {
        if (clues->at(cell) == sheet.board.at(cell))
            sheet.clues.set(cell, clues->at(cell));
    }
    return sheet.clues == clues;
}

bool addNotes(Sheet& sheet, const QString& line)
{
    static const QRegularExpression form("^r([1-9])c([1-9]): *([1-9 ]+)$");
    const auto match = form.match(line);
    if (!match.hasMatch())
        return false;
    const Cell cell(match.captured(1).toInt() - 1, match.captured(2).toInt() - 1);
    if (sheet.board.at(cell))
        return false;
    for (const QChar digit : match.capturedView(3)) {
        if (digit != ' ')
            sheet.notes[cell.index()].insert(Digit(digit.digitValue()));
    }
    return true;
}

} // namespace

QByteArray toSheetFormat(const Sheet& sheet)
{
    QByteArray text = toCommaFormat(sheet.board);
    if (sheet.hasLocks())
        text +=
            "# locked: " + toCommaFormat(sheet.clues).replace(',', "").replace('\n', ' ').trimmed() + '\n';
    for (const Cell cell : allCells) {
        if (sheet.notes[cell.index()].empty())
            continue;
        text += "# notes r" + QByteArray::number(cell.row() + 1) + 'c' + QByteArray::number(cell.column() + 1)
                + ':';
        for (const Digit digit : allDigits) {
            if (sheet.notes[cell.index()].contains(digit))
                text += ' ' + QByteArray::number(digit.value());
        }
        text += '\n';
    }
    return text;
}

SheetReading readSheet(const Board& board, const QByteArray& text)
{
    // A spreadsheet pads such a line with commas.
    static const QRegularExpression annotation(R"((*ANYCRLF)^# (?:locked: (.*?)|notes (r\d.*?))[ ,]*$)",
                                               QRegularExpression::MultilineOption);
    QString rest = QString::fromUtf8(text);
    SheetReading reading{board};
    for (const auto& match : annotation.globalMatch(rest)) {
        const bool fits = match.hasCaptured(1) ? addLocks(reading.sheet, match.captured(1))
                                               : addNotes(reading.sheet, match.captured(2));
        reading.hasMisfits = reading.hasMisfits || !fits;
    }
    reading.isWhole = !reading.hasMisfits && isBareCommaFormat(rest.remove(annotation));
    return reading;
}

} // namespace sudoku::io
