#include "core/io/lines/line.h"

#include "core/io/comma/comments.h"

#include <QRegularExpression>

namespace sudoku::io {

namespace {

bool isComment(QStringView text)
{
    if (text.startsWith('"'))
        text = text.sliced(1);
    static const QRegularExpression error(R"(^#(?:N/A|[A-Z/0]+[!?]"?[,;\t ]))");
    const bool spreadsheetError = text.startsWith('#') && text.left(12).contains(error);
    return (text.startsWith('#') && !spreadsheetError) || text.startsWith(u"//")
           || text.startsWith(u"sep=", Qt::CaseInsensitive);
}

/// A # within a row, as in "5, #, 3", starts no comment: the rest would be lost.
void cutComment(QString& shape)
{
    static const QRegularExpression comment(R"((?<=[^,;|\s])\s+(?:#|//)(?![\s]*[,;|]))");
    if (!isOneOf('#', shape) && !isOneOf('/', shape))
        return;
    const qsizetype start = comment.match(shape).capturedStart();
    if (start >= 0
        && findBoards(QStringView(shape).sliced(start), 0).size()
               <= findBoards(QStringView(shape).first(start), 0).size())
        shape.truncate(start);
}

bool isRule(QStringView text)
{
    if (!consistsOf(text, u"-=*_~+|:!.' \t"))
        return false;
    const auto strokes = std::ranges::count_if(text, [](QChar c) { return isOneOf(c, u"-=*_~+"); });
    const bool emptyBoard = text.size() == cellCount && consistsOf(text, u"_");
    return !emptyBoard && (strokes > 2 * text.count('.') || consistsOf(text, u"| \t"));
}

bool isCount(const Row& row, QStringView text)
{
    // Matches 9x9, 1., 7.1, [1] or 10:30.
    static const QRegularExpression sizeOrLabel(
        R"(^(?:\d\d? ?[xX*] ?\d\d?|\d{1,3}\.|\d\.\d|\[\d+\]|\d\d?(?::\d\d){1,2})$)");
    if (text.size() > 8 || (!text.isEmpty() && text[0].isLetter()))
        return false;
    return (consistsOf(text, u"0123456789 ,;\t") && (row.length() <= 2 || consistsOf(text, u"0123456789"))
            && countOf(row.fields, Field::Empty) == 0)
           || text.contains(sizeOrLabel);
}

/// Whether the text is a date, or a number between dashes such as "--- 1 ---".
bool isNumericTitle(QStringView text)
{
    static const QRegularExpression title(
        R"(^(?:(?:\d{4}[-./]\d\d?[-./]\d\d?|\d\d?[-./]\d\d?[-./]\d{4})(?:[ T][\d:.]+)?|([-*]{2,}) \d\d? \1)$)");
    const bool couldBeCells = text.size() <= 9 && std::ranges::all_of(text, isCellCharacter);
    return !couldBeCells && text.size() <= 26 && text.contains(title);
}

/// Returns the kind of a line that holds no whole board, and sets its row. `text` is its shape, trimmed.
Line::Kind kindOfRest(Line& line, QStringView text)
{
    line.row = splitRow(line.shape, line.number);
    const Row& row = line.row;
    const bool outlined = isOneOf('+', text) || isOneOf('=', text);
    const bool delimited = isOneOf(',', text) || isOneOf(';', text) || isOneOf('\t', text);
    if (const auto filler = fillerOf(row); filler && !outlined && (*filler == 0 || !delimited))
        return Line::GridRow;
    if (text.isEmpty())
        return Line::Empty;
    const bool nineMarks = countOf(row.fields, Field::Mark) == 9 && row.filledCount() == 9;
    if (isRule(text) && (outlined || !nineMarks))
        return Line::Rule;
    if (isCount(row, text) && countOf(row.fields, Field::Space) == 0)
        return Line::Count;
    const bool numbersInATitle =
        row.fields.size() < 5 && (outlined || text.contains(u" - ")); // "== 1 ==", "2 - 3"
    return isRow(row) && !isNumericTitle(text) && !numbersInATitle ? Line::GridRow : Line::Text;
}

/// Returns the line's kind, and sets its boards.
Line::Kind kindOfShape(Line& line)
{
    static const QRegularExpression section(R"(^\[[A-Za-z][\w ]*\]$)");
    static const QRegularExpression move(R"(^[IE]\d{3,7}$)");
    if (isComment(QStringView(line.shape).trimmed())) {
        // "#12,53..7…" is a record with an id, even without a header to say so.
        static const QRegularExpression id(R"(^"?#\S[^,;\t]{0,40}[,;\t])");
        line.boards = findBoards(line.shape, line.number);
        return !line.boards.empty() && line.shape.first(line.boards[0].begin).contains(id) ? Line::Boards
                                                                                           : Line::Comment;
    }
    cutComment(line.shape);
    const QStringView text = QStringView(line.shape).trimmed();
    if (text.startsWith('[') && text.contains(section))
        return Line::Section;
    if ((text.startsWith('I') || text.startsWith('E')) && text.contains(move))
        return Line::Move;
    if (text.count('|') >= 8 && consistsOf(text, u"|-: ") && (text.contains(u"--") || isOneOf(':', text)))
        return Line::TableRule;
    if (!isRule(text) || text.count('|') > 20 || text.count(' ') >= cellCount - 1)
        line.boards = findBoards(line.shape, line.number);
    return line.boards.empty() ? kindOfRest(line, text) : Line::Boards;
}

} // namespace

bool isRow(const Row& row)
{
    const auto size = std::ssize(row.fields);
    const auto errors = std::ranges::count_if(row.fields, &Field::isSpreadsheetError);
    const auto others = countOf(row.fields, Field::Other) - errors;
    const auto words = std::ranges::count_if(row.fields, &Field::isWord) - errors;
    if (size < 5) // part of a row, or of a wrapped board
        return size > 0 && others == 0 && (size > 1 || row.fields[0].kind != Field::Number);
    if (words > 0 && others + countOf(row.fields, Field::Empty) == size)
        return false;
    // Sentences such as "Round 2 - Mark - Row 1 - Column 3 - Value 5" are mostly cell values too.
    if (words >= 3 && size != 9 && countOf(row.fields, Field::Empty) == 0)
        return false;
    // A header that numbers 81 columns is not a row either.
    if (size >= cellCount && countOf(row.fields, Field::Number) * 2 > size)
        return false;
    if (others * 2 < size || size != 9 || words > 0)
        return others * 2 < size;
    QString characters;
    for (const Field& field : row.fields)
        characters += field.kind == Field::Other ? field.text : QString(QLatin1Char(field.symbol));
    return hasUnknownMark(characters);
}

Line classify(const QString& text, qint64 number)
{
    Line line{.number = number, .text = text, .shape = normalised(text)};
    line.kind = isTitleLine(text) ? Line::Title : kindOfShape(line);
    return line;
}

} // namespace sudoku::io
