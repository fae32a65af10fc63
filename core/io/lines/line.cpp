#include "core/io/lines/line.h"

#include "core/io/comma/comments.h"
#include "core/io/lines/row_table.h"

#include <QRegularExpression>

namespace sudoku::io {

namespace {

bool consistsOf(QStringView text, QStringView characters)
{
    return std::ranges::all_of(text, [&](QChar c) { return isOneOf(c, characters); });
}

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

bool isTableRule(QStringView text)
{
    return text.count('|') >= 8 && consistsOf(text, u"|-: ") && (text.contains(u"--") || isOneOf(':', text));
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

QString charactersOf(const Row& row)
{
    QString text;
    for (const Field& field : row.fields)
        text += field.kind == Field::Other ? field.text : QString(QChar::fromLatin1(field.symbol));
    return text;
}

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
    const bool nineMarks =
        countOf(row.fields, Field::Mark) == 9 && row.length() - countOf(row.fields, Field::Empty) == 9;
    if (isRule(text) && (outlined || !nineMarks))
        return Line::Rule;
    if (isCount(row, text) && countOf(row.fields, Field::Space) == 0)
        return Line::Count;
    const bool numbersInATitle =
        row.fields.size() < 5 && (outlined || text.contains(u" - ")); // "== 1 ==", "2 - 3"
    return isRow(row) && !isNumericTitle(text) && !numbersInATitle ? Line::GridRow : Line::Text;
}

} // namespace

bool isRow(const Row& row)
{
    const auto size = std::ssize(row.fields);
    const auto errors = std::ranges::count_if(row.fields, &Field::isSpreadsheetError);
    const auto others = countOf(row.fields, Field::Other) - errors;
    const auto words = std::ranges::count_if(row.fields,
                                             [](const Field& field) {
                                                 return field.kind == Field::Other && field.text.size() > 1;
                                             })
                       - errors;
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
    return others * 2 < size || (size == 9 && words == 0 && hasUnknownMark(charactersOf(row)));
}

Line classify(const QString& text, qint64 number)
{
    static const QRegularExpression section(R"(^\[[A-Za-z][\w ]*\]$)");
    static const QRegularExpression move(R"(^[IE]\d{3,7}$)");

    Line line{.number = number, .text = text, .shape = normalised(text)};
    if (isTitleLine(text)) {
        line.kind = Line::Title;
        return line;
    }
    if (isComment(QStringView(line.shape).trimmed())) {
        // "#12,53..7…" is a record with an id, even without a header to say so.
        static const QRegularExpression id(R"(^"?#\S[^,;\t]{0,40}[,;\t])");
        line.boards = findBoards(line.shape, number);
        const bool isRecord = !line.boards.empty() && line.boards[0].begin > 2
                              && QStringView(line.shape).first(line.boards[0].begin).contains(id);
        line.kind = isRecord ? Line::Boards : Line::Comment;
        return line;
    }
    cutComment(line.shape);
    const QStringView trimmed = QStringView(line.shape).trimmed();
    if (trimmed.startsWith('[') && trimmed.contains(section)) {
        line.kind = Line::Section;
    } else if ((trimmed.startsWith('I') || trimmed.startsWith('E')) && trimmed.contains(move)) {
        line.kind = Line::Move;
    } else if (isTableRule(trimmed)) {
        line.kind = Line::TableRule;
    } else {
        if (!isRule(trimmed) || trimmed.count('|') > 20 || trimmed.count(' ') >= cellCount - 1)
            line.boards = findBoards(line.shape, number);
        line.kind = line.boards.empty() ? kindOfRest(line, trimmed) : Line::Boards;
    }
    return line;
}

} // namespace sudoku::io
