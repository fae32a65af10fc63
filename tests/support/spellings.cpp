#include "tests/support/spellings.h"

#include <QStringEncoder>

#include <functional>

namespace sudoku::test {

namespace {

using Layout = std::function<QString(const Board&)>;

QString anyOf(Random& random, const QStringList& choices)
{
    return random.pick(choices);
}

QString characterMark(Random& random)
{
    return anyOf(random, {".", "0", "_", "*", "-", "?", "·"});
}

Layout separatedGrid(Random& random)
{
    const QString separator = anyOf(random, {",", ";", "\t", " ", "\u00A0", "|", ", ", " ; ", "  ", "，"});
    const bool delimited = !separator.trimmed().isEmpty() || separator == "\t";
    const QString empty =
        delimited && random.oneIn(3) ? "" : anyOf(random, {characterMark(random), "null", "None", "NaN"});
    const QString form = anyOf(random, {"%1", "%1", "%1", "\"%1\"", "%1.0", "%1.000000e+00"});
    const int margin = empty.isEmpty() || separator == "|" ? 0 : random.below(5);
    const QString labels = anyOf(random, {"123456789", "012345678", "ABCDEFGHI"});
    const bool header = random.oneIn(4) && !empty.isEmpty();
    return [=](const Board& board) {
        Rows rows = rowsOf(board, empty);
        for (int index = 0; QStringList & row : rows) {
            for (QString& cell : row)
                cell = cell == empty ? cell : form.arg(cell);
            if (margin == 1)
                row.prepend(labels[index++]);
        }
        if (header)
            rows.prepend(labels.split("", Qt::SkipEmptyParts));
        return linesOf(rows, separator, margin == 2 ? separator : "", margin == 3 ? separator : "");
    };
}

Layout boxedGrid(Random& random)
{
    const QString empty = characterMark(random);
    const QString gap = anyOf(random, {"", " "});
    const QString bar = anyOf(random, {"|", " | ", "│", " ", empty == "." ? " + " : "|"});
    const QString rule = anyOf(
        random, {"", "+-------+-------+-------+", "------+------+------", "╠═══╬═══╬═══╣", "==========="});
    const bool framed = random.oneIn(2);
    return [=](const Board& board) {
        QString text = framed ? rule + '\n' : "";
        for (int index = 0; const QStringList& row : rowsOf(board, empty)) {
            const QStringList boxes{row.mid(0, 3).join(gap), row.mid(3, 3).join(gap),
                                    row.mid(6, 3).join(gap)};
            text += (framed ? bar + boxes.join(bar) + bar : boxes.join(bar)) + '\n';
            ++index;
            if (index % 3 == 0 && (framed || index < 9))
                text += rule + '\n';
        }
        return text;
    };
}

Layout plainGrid(Random& random)
{
    const QString empty = random.oneIn(5) ? " " : characterMark(random);
    return [=](const Board& board) { return linesOf(rowsOf(board, empty), ""); };
}

Layout markdownTable(Random& random)
{
    const QString empty = anyOf(random, {" ", "."});
    const QString header =
        anyOf(random, {"| | | | | | | | | |\n", "|A|B|C|D|E|F|G|H|I|\n", "|1|2|3|4|5|6|7|8|9|\n"});
    return [=](const Board& board) {
        return header + QString("|:-:").repeated(9) + "|\n"
               + linesOf(rowsOf(board, empty), " | ", "| ", " |");
    };
}

Layout nestedLists(Random& random)
{
    const QString empty = anyOf(random, {"0", "null", "None", "'.'", "\"\""});
    const QString separator = anyOf(random, {",", ", ", ",\n   ", " "});
    const QStringList frame =
        anyOf(random, {"[~[~]~]", "int b[9][9] = { // [1]~{~}~};", "a = np.array([~[~]~])",
                       "new int[][] {~new int[] {~}~};", "{\"id\": 7, \"grid\": [~[~]~]}"})
            .split('~');
    return [=](const Board& board) {
        return frame[0] + '\n' + linesOf(rowsOf(board, empty), separator, frame[1], frame[2] + ',') + frame[3]
               + '\n';
    };
}

Layout oneLine(Random& random)
{
    const QString empty = anyOf(random, {".", "0", "_"});
    const QString inRow = anyOf(random, {"", "", "", ",", " "});
    const QString betweenRows = inRow.isEmpty() ? anyOf(random, {"", "", " ", "/"}) : inRow;
    const QString frame = anyOf(random, {"%1", "%1", "%1 # rated 3.4", "No17;%1", "%1\t2.5", "\"%1\""});
    return [=](const Board& board) {
        return frame.arg(linesOf(rowsOf(board, empty), inRow).chopped(1).replace('\n', betweenRows)) + '\n';
    };
}

} // namespace

Rows rowsOf(const Board& board, const QString& empty)
{
    Rows rows(9);
    for (const Cell cell : allCells)
        rows[cell.row()] << (board.at(cell) ? QString::number(board.at(cell)->value()) : empty);
    return rows;
}

QString linesOf(const Rows& rows, const QString& separator, const QString& before, const QString& after)
{
    QString text;
    for (const QStringList& row : rows)
        text += before + row.join(separator) + after + '\n';
    return text;
}

QString spell(const QList<Board>& boards, Random& random)
{
    const Layout layout = random.pick(std::array{separatedGrid, separatedGrid, boxedGrid, plainGrid,
                                                 markdownTable, nestedLists, oneLine})(random);
    const QString between = anyOf(random, {"\n\n", "Grid 01\n", "\nWeek 12 puzzle (2024-03-05)\n\n",
                                           "\n# 1,2,3,4,5,6,7,8,9\n\n", "스도쿠 3번\n"});
    QString text = anyOf(random, {"", "", "3\n", "9x9\n", "sep=;\n"});
    for (const Board& board : boards)
        text += between + layout(board);
    return text;
}

QByteArray encode(QString text, Random& random)
{
    if (random.oneIn(3))
        text.chop(1);
    text.replace('\n', anyOf(random, {"\n", "\r\n", "\r"}));
    using enum QStringConverter::Encoding;
    const auto encoding = random.pick(std::array{Utf8, Utf8, Utf16LE, Utf16BE});
    if (random.oneIn(3) || encoding != Utf8)
        text.prepend(QChar::ByteOrderMark);
    return QStringEncoder(encoding)(text);
}

} // namespace sudoku::test
