#include "core/io/strict/table_layout.h"

#include "core/io/comma/plain_cells.h"
#include "core/io/lines/one_line.h"
#include "core/io/lines/record_list.h"

#include <QRegularExpression>

namespace sudoku::io {

namespace {

/// More short fields than this could be the rows of another board.
constexpr qsizetype mostColumns = 7;

std::optional<Board> boardIn(const QString& field)
{
    return Board::fromLine(field.toStdString());
}

/// Whether the field is too short to be part of a board, and has nothing that the guessing reader would take
/// for a separator, a comment or a rounded number.
bool isPlainField(std::string_view field)
{
    return std::ssize(field) < shortestBoardLike && !field.starts_with(' ') && !field.ends_with(' ')
           && std::ranges::all_of(
               field,
               [](char c) {
                   const char letter = static_cast<char>(c | ' ');
                   return (c >= '0' && c <= '9') || (letter >= 'a' && letter <= 'z') || c == '.' || c == '-'
                          || c == '_' || c == ' ';
               });
}

QStringList unquotedFields(const QString& line, char separator)
{
    static const QRegularExpression quoted(R"re(^"([^"]*)"$)re");
    QStringList fields = line.split(separator);
    for (QString& field : fields)
        field.replace(quoted, R"(\1)");
    return fields;
}

} // namespace

std::optional<TableLayout> TableLayout::at(Cursor& cursor, const QString& wanted)
{
    static const QRegularExpression header(
        R"re(^(?=.*\w)(?>"?(?:[A-Za-z][\w ]{0,25}\w)?"?(?:[,;\t]|$))+$)re");
    static const QRegularExpression beside(R"re([\d.]{81}"?([,;\t|: ])|([,;\t|: ])"?[\d.]{81}"?$)re");
    TableLayout layout;
    Cursor ahead = cursor;
    std::optional<QString> line = ahead.takeText();
    if (line && line->size() < 2 * cellCount && line->contains(header)) {
        layout.m_header = *line;
        cursor = ahead;
        line = ahead.takeText();
    }
    cursor.ranOut = ahead.ranOut;
    if (!line || line->startsWith('#'))
        return std::nullopt;
    if (const auto match = beside.match(*line); match.hasMatch())
        layout.m_separator = match.captured(match.lastCapturedIndex()).front().toLatin1();
    const QStringList fields = unquotedFields(*line, layout.m_separator);
    const QStringList names = layout.m_header.isEmpty() ? QStringList(fields.size())
                                                        : unquotedFields(layout.m_header, layout.m_separator);
    const bool isPlain = names.size() == fields.size() && fields.size() <= mostColumns
                         && layout.chooseColumns(names, fields, wanted);
    return isPlain ? std::optional(layout) : std::nullopt;
}

bool TableLayout::chooseColumns(const QStringList& names, const QStringList& fields, const QString& wanted)
{
    for (qsizetype index = 0; index < fields.size(); ++index) {
        const std::optional<Board> board = boardIn(fields[index]);
        // A full board may be the solution of a puzzle that this record has lost.
        const bool isPuzzle =
            board && !namesASolution(names[index]) && std::ranges::count(m_columns, Column::Board) == 0
            && (namesAPuzzle(names[index]) || fields.size() == 1 || board->filledCount() < cellCount);
        if (isPuzzle && !wanted.isEmpty() && wanted != names[index] && wanted.toInt() != index + 1)
            return false;
        if (board)
            m_columns.push_back(isPuzzle ? Column::Board : Column::Solution);
        else
            m_columns.push_back(names[index].isEmpty() ? Column::Title : Column::Other);
    }
    for (const QStringView title : titleFields) {
        const auto named =
            std::ranges::find(names, title, [](const QString& name) { return name.toLower(); });
        if (named != names.end() && m_columns[named - names.begin()] == Column::Other) {
            std::ranges::replace(m_columns, Column::Title, Column::Other);
            m_columns[named - names.begin()] = Column::Title;
            break;
        }
    }
    return std::ranges::count(m_columns, Column::Board) == 1
           && std::ranges::count(m_columns, Column::Solution) <= 1;
}

bool TableLayout::take(Cursor& cursor, Record& record) const
{
    // Most data sets are bare lines, whose end need not be looked for.
    if (m_columns.size() == 1 && cursor.rest.size() > cellCount + 1) {
        if (const std::size_t end = plain::lineEnd(cursor.rest.data() + cellCount); end > 0) {
            const char* cells = cursor.rest.data();
            cursor.skip(cellCount + end, 1);
            return plain::convertLine(cells, record.board);
        }
    }
    std::optional<std::string_view> rest = cursor.takeLine();
    Board solution;
    record.title.resize(0);
    for (const Column column : m_columns) {
        if (!rest)
            return false;
        const std::size_t end = rest->find(m_separator);
        if (!takeField(column, rest->substr(0, end), solution, record))
            return false;
        rest = end == std::string_view::npos ? std::nullopt : std::optional(rest->substr(end + 1));
    }
    return !rest
           && (std::ranges::count(m_columns, Column::Solution) == 0 || completes(solution, record.board));
}

bool TableLayout::takeField(Column column, std::string_view field, Board& solution, Record& record)
{
    if (field.size() >= 2 && field.front() == '"' && field.back() == '"')
        field = field.substr(1, field.size() - 2);
    if (column == Column::Board || column == Column::Solution)
        return field.size() == cellCount
               && plain::convertLine(field.data(), column == Column::Board ? record.board : solution);
    if (column == Column::Title) {
        if (!record.title.isEmpty())
            record.title += ' ';
        record.title += QLatin1StringView(field.data(), std::ssize(field));
    }
    return isPlainField(field) && (column == Column::Other || !field.empty());
}

} // namespace sudoku::io
