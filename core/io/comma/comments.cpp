#include "core/io/comma/comments.h"

namespace sudoku::io {

namespace {

constexpr QStringView titleStart = u"# title:";
constexpr QStringView locksStart = u"# locked: ";
constexpr QStringView doubtsStart = u"# doubtful:";
constexpr QStringView notesStart = u"# notes r";
/// What a spreadsheet adds to make the line as wide as the grid.
constexpr QStringView titlePadding = u",,,,,,,,";

bool isHalfOfAPair(QStringView text, qsizetype at)
{
    return text[at].isHighSurrogate() ? at + 1 < text.size() && text[at + 1].isLowSurrogate()
                                      : text[at].isLowSurrogate() && at > 0 && text[at - 1].isHighSurrogate();
}

/// The character that `text` starts with, or that the escape at its start stands for; and the length of that.
std::pair<QChar, qsizetype> firstCharacterOf(QStringView text)
{
    if (text.startsWith(u"\\\\") || text.startsWith(u"\\n"))
        return {text[1] == 'n' ? u'\n' : u'\\', 2};
    const auto isHexDigit = [](QChar c) { return QStringView(u"0123456789abcdefABCDEF").contains(c); };
    if (text.size() >= 6 && text.startsWith(u"\\u") && std::ranges::all_of(text.sliced(2, 4), isHexDigit))
        return {QChar(text.sliced(2, 4).toUShort(nullptr, 16)), 6};
    return {text[0], 1};
}

bool isFromOneToNine(QChar c)
{
    return c >= '1' && c <= '9';
}

bool addLocks(Record& record, QStringView cells)
{
    const std::optional<Board> clues = Board::fromLine(cells.toString().remove(' ').toStdString());
    if (!clues)
        return false;
    for (const Cell cell : allCells) {
        if (clues->at(cell) == record.board.at(cell))
            record.clues.set(cell, clues->at(cell));
    }
    return record.clues == clues;
}

/// `name` is like "r1c4".
std::optional<Cell> cellNamed(QStringView name)
{
    if (name.size() != 4 || name[0] != 'r' || !isFromOneToNine(name[1]) || name[2] != 'c'
        || !isFromOneToNine(name[3]))
        return std::nullopt;
    return Cell(name[1].digitValue() - 1, name[3].digitValue() - 1);
}

/// `names` is like " r1c3 r2c4". With "all", or anything else that names no cell, the whole board is in
/// doubt.
void addDoubts(Record& record, QStringView names)
{
    QList<Doubt> doubts;
    for (const QStringView name : names.trimmed().tokenize(u' ')) {
        const std::optional<Cell> cell = cellNamed(name);
        if (!cell) {
            record.warnings.append({Cause::AllDoubtful});
            return;
        }
        if (!record.doubts.contains(Doubt{*cell}))
            doubts.append({*cell});
    }
    record.doubts += doubts;
    if (!doubts.isEmpty())
        record.warnings << warningOf(doubts);
}

/// `text` is like "r1c4: 2 6".
bool addNotes(Record& record, QStringView text)
{
    const std::optional<Cell> cell = cellNamed(text.left(4));
    const QStringView digits = text.mid(5);
    if (!cell || text.mid(4, 1) != u":"
        || !std::ranges::all_of(digits, [](QChar c) { return c == ' ' || isFromOneToNine(c); }))
        return false;
    record.notes.resize(cellCount);
    for (const QChar digit : digits) {
        if (digit != ' ')
            record.notes[cell->index()].insert(Digit(digit.digitValue()));
    }
    return true;
}

} // namespace

QByteArray titleLine(const QString& title)
{
    if (title.isEmpty())
        return {};
    const QStringView kept = QStringView(title).left(longestTitle);
    QString line = titleStart.toString() + ' ';
    for (qsizetype at = 0; at < kept.size(); ++at) {
        const QChar c = kept[at];
        const bool isLast = at == kept.size() - 1;
        const bool wouldBeTrimmed = (c.isSpace() && (at == 0 || isLast)) || (c == ',' && isLast);
        if (c == '\\')
            line += "\\\\";
        else if (c == '\n')
            line += "\\n";
        else if (wouldBeTrimmed || (!c.isPrint() && !isHalfOfAPair(kept, at)))
            line += QString::asprintf("\\u%04x", static_cast<unsigned>(c.unicode()));
        else
            line += c;
    }
    return line.toUtf8() + '\n';
}

bool isTitleLine(QStringView line)
{
    return line.startsWith(titleStart);
}

QString titleOfLine(QStringView line)
{
    if (line.endsWith(titlePadding))
        line.chop(titlePadding.size());
    QStringView rest = line.sliced(titleStart.size()).trimmed();
    if (!rest.contains('\\'))
        return rest.toString();
    QString title;
    while (!rest.isEmpty()) {
        const auto [character, length] = firstCharacterOf(rest);
        title += character;
        rest = rest.sliced(length);
    }
    return title;
}

QByteArray stateLines(const BoardState& state)
{
    QByteArray lines;
    if (state.hasLocks()) {
        lines = locksStart.toLatin1();
        const std::string clues = state.clues.toLine();
        for (int row = 0; row < 9; ++row)
            lines.append(clues.data() + 9 * row, 9).append(row < 8 ? ' ' : '\n');
    }
    if (state.isAllDoubtful)
        lines += doubtsStart.toLatin1() + " all\n";
    if (const QList<Doubt> doubts = doubtsOf(state); !doubts.isEmpty())
        lines += doubtsStart.toLatin1() + ' ' + warningOf(doubts).text.toLatin1() + '\n';
    for (const Cell cell : allCells) {
        const DigitSet notes = state.notes[cell.index()];
        if (notes.empty())
            continue;
        lines += notesStart.toLatin1() + QByteArray::number(cell.row() + 1) + 'c'
                 + QByteArray::number(cell.column() + 1) + ':';
        for (const Digit digit : allDigits) {
            if (notes.contains(digit))
                lines += ' ' + QByteArray::number(digit.value());
        }
        lines += '\n';
    }
    return lines;
}

bool isStateLine(QStringView line)
{
    return line.startsWith(locksStart) || line.startsWith(doubtsStart)
           || (line.startsWith(notesStart) && line.size() > notesStart.size()
               && line[notesStart.size()].isDigit());
}

bool addStateLine(Record& record, QStringView line)
{
    // A spreadsheet pads such a line with separators.
    while (line.endsWith(',') || line.endsWith(';') || line.back().isSpace())
        line.chop(1);
    if (line.startsWith(doubtsStart)) {
        addDoubts(record, line.sliced(doubtsStart.size()));
        return true;
    }
    return line.startsWith(notesStart) ? addNotes(record, line.sliced(notesStart.size() - 1))
                                       : addLocks(record, line.mid(locksStart.size()));
}

} // namespace sudoku::io
