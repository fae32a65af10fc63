#include "core/io/sheet_format.h"

#include "core/io/lines/title_line.h"
#include "core/io/writer.h"

#include <QRegularExpression>

#include <utility>

namespace sudoku::io {

namespace {

bool isBareRow(const QString& line)
{
    static const QRegularExpression row(R"(^(?: *(?:[0-9.] *)?,){8} *(?:[0-9.] *)?$)");
    return line.contains(row);
}

/// Both return whether all of the line fits.
bool addLocks(BoardState& state, QString cells)
{
    const std::optional<Board> clues = Board::fromLine(cells.remove(' ').toStdString());
    if (!clues)
        return false;
    for (const Cell cell : allCells) {
        if (clues->at(cell) == state.board.at(cell))
            state.clues.set(cell, clues->at(cell));
    }
    return state.clues == clues;
}

bool addNotes(BoardState& state, const QString& line)
{
    static const QRegularExpression form("^r([1-9])c([1-9]): *([1-9 ]+)$");
    const auto match = form.match(line);
    if (!match.hasMatch())
        return false;
    const Cell cell(match.captured(1).toInt() - 1, match.captured(2).toInt() - 1);
    if (state.board.at(cell))
        return false;
    for (const QChar digit : match.capturedView(3)) {
        if (digit != ' ')
            state.notes[cell.index()].insert(Digit(digit.digitValue()));
    }
    return true;
}

/// Returns whether the line is one of locks or notes.
bool annotate(SheetReading& reading, const QString& line)
{
    // A spreadsheet pads such a line with commas.
    static const QRegularExpression annotation(R"(^# (?:locked: (.*?)|notes (r\d.*?))[ ,]*$)");
    const auto match = annotation.match(line);
    if (!match.hasMatch())
        return false;
    const bool fits = match.hasCaptured(1) ? addLocks(reading.state, match.captured(1))
                                           : addNotes(reading.state, match.captured(2));
    reading.hasMisfits = reading.hasMisfits || !fits;
    return true;
}

} // namespace

QByteArray toSheetFormat(const BoardState& state, const QString& title)
{
    QByteArray text = title.isEmpty() ? QByteArray() : titleLine(title).toUtf8() + '\n';
    text += toCommaFormat(state.board);
    if (state.hasLocks())
        text +=
            "# locked: " + toCommaFormat(state.clues).replace(',', "").replace('\n', ' ').trimmed() + '\n';
    for (const Cell cell : allCells) {
        if (state.notes[cell.index()].empty())
            continue;
        text += "# notes r" + QByteArray::number(cell.row() + 1) + 'c' + QByteArray::number(cell.column() + 1)
                + ':';
        for (const Digit digit : allDigits) {
            if (state.notes[cell.index()].contains(digit))
                text += ' ' + QByteArray::number(digit.value());
        }
        text += '\n';
    }
    return text;
}

BoardState stateOf(const Record& record)
{
    BoardState state(record.board);
    std::ranges::copy(record.notes, state.notes.begin());
    for (const Doubt& doubt : record.doubts)
        state.doubts[doubt.cell.index()] = CellDoubt{doubt.secondReading};
    return state;
}

SheetsReading readSheets(const QList<Record>& records, const QByteArray& text)
{
    SheetsReading reading;
    for (const Record& record : records)
        reading.items.append({stateOf(record)});
    if (std::ranges::any_of(records, [](const Record& record) { return !record.part.isEmpty(); }))
        return reading;

    QByteArray plain = text.mid(text.startsWith("\xEF\xBB\xBF") ? 3 : 0);
    const QString lines = QString::fromUtf8(plain.replace("\r\n", "\n").replace('\r', '\n'));
    qsizetype next = 0; // the first record that starts after the line
    qint64 number = 0;
    qsizetype rows = 0;
    bool holdsMore = false;
    for (const QStringView view : QStringView(lines).tokenize(u'\n')) {
        ++number;
        while (next < records.size() && records[next].line <= number)
            ++next;
        const QString line = view.toString();
        const qsizetype owner = std::max<qsizetype>(next - 1, 0);
        if (const std::optional<QString> title = titleOfLine(line)) {
            const bool isKept = next < records.size() && records[next].title == title
                                && !std::exchange(reading.items[next].hasTitleLine, true);
            holdsMore = holdsMore || !isKept || title->size() == longestGivenTitle;
        } else if (line.startsWith('#')) {
            const bool isKept = records[owner].notes.isEmpty() && annotate(reading.items[owner], line);
            holdsMore = holdsMore || !isKept || reading.items[owner].hasMisfits;
        } else if (!holdsMore && !view.trimmed().isEmpty()) {
            holdsMore = !isBareRow(line);
            ++rows;
        }
    }
    reading.isWhole =
        !holdsMore && rows == 9 * records.size()
        && std::ranges::none_of(records, [](const Record& record) { return record.error.has_value(); });
    return reading;
}

} // namespace sudoku::io
