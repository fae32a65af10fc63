#include "core/io/comma/comments.h"

#include "core/io/input/line_splitter.h"

#include <QRegularExpression>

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

/// `name` must be like "r1c4".
Cell cellNamed(QStringView name)
{
    return {name[1].digitValue() - 1, name[3].digitValue() - 1};
}

/// With "all", or anything else that is no list of cells, the whole board is in doubt.
void addDoubts(Record& record, QStringView names)
{
    static const QRegularExpression cells(R"(^r[1-9]c[1-9](?: r[1-9]c[1-9])*+\z)");
    if (!names.contains(cells)) {
        record.warnings.append({Cause::AllDoubtful});
        return;
    }
    QList<Doubt> doubts;
    for (const QStringView name : names.tokenize(u' ')) {
        if (const Doubt doubt{cellNamed(name)}; !record.doubts.contains(doubt))
            doubts << doubt;
    }
    record.doubts += doubts;
    if (!doubts.isEmpty())
        record.warnings << warningOf(doubts);
}

bool addNotes(Record& record, QStringView text)
{
    static const QRegularExpression cellAndDigits(R"(^r[1-9]c[1-9]:[ 1-9]*\z)");
    if (!text.contains(cellAndDigits))
        return false;
    record.notes.resize(cellCount);
    const QString digits = text.sliced(5).toString().remove(' ');
    for (const QChar digit : digits)
        record.notes[cellNamed(text).index()].insert(Digit(digit.digitValue()));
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
    return unescaped(line.sliced(titleStart.size()).trimmed(), u"\\n");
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
        addDoubts(record, line.sliced(doubtsStart.size()).trimmed());
        return true;
    }
    return line.startsWith(notesStart) ? addNotes(record, line.sliced(notesStart.size() - 1))
                                       : addLocks(record, line.mid(locksStart.size()));
}

} // namespace sudoku::io
