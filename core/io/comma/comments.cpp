#include "core/io/comma/comments.h"

namespace sudoku::io {

namespace {

constexpr QStringView titleStart = u"# title:";
constexpr QStringView locksStart = u"# locked: ";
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
    const auto isHexDigit = [](QChar c) { return QStringView(u"0123456789abcdef").contains(c); };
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

/// `text` is like "1c4: 2 6".
bool addNotes(Record& record, QStringView text)
{
    if (text.size() < 5 || !isFromOneToNine(text[0]) || text[1] != 'c' || !isFromOneToNine(text[2])
        || text[3] != ':')
        return false;
    const Cell cell(text[0].digitValue() - 1, text[2].digitValue() - 1);
    const QStringView digits = text.sliced(4);
    if (record.board.at(cell)
        || !std::ranges::all_of(digits, [](QChar c) { return c == ' ' || isFromOneToNine(c); }))
        return false;
    record.notes.resize(cellCount);
    for (const QChar digit : digits) {
        if (digit != ' ')
            record.notes[cell.index()].insert(Digit(digit.digitValue()));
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

QByteArray lockAndNoteLines(const BoardState& state)
{
    QByteArray lines;
    if (state.hasLocks()) {
        lines = locksStart.toLatin1();
        const std::string clues = state.clues.toLine();
        for (int row = 0; row < 9; ++row)
            lines.append(clues.data() + 9 * row, 9).append(row < 8 ? ' ' : '\n');
    }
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

bool isLockOrNoteLine(QStringView line)
{
    return line.startsWith(locksStart)
           || (line.startsWith(notesStart) && line.size() > notesStart.size()
               && line[notesStart.size()].isDigit());
}

bool addLocksOrNotes(Record& record, QStringView line)
{
    // A spreadsheet pads such a line with commas.
    while (line.endsWith(',') || line.endsWith(' '))
        line.chop(1);
    return line.startsWith(notesStart) ? addNotes(record, line.sliced(notesStart.size()))
                                       : addLocks(record, line.mid(locksStart.size()));
}

} // namespace sudoku::io
