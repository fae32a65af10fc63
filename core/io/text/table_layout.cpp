#include "core/io/text/table_layout.h"

#include "core/io/comma/plain_cells.h"
#include "core/io/lines/record_table.h"

#include <QRegularExpression>

namespace sudoku::io {

namespace {

/// More short fields than this could be the rows of another board.
constexpr qsizetype mostColumns = 7;

/// Returns the length of the field that `text` starts with, as far as it is too short to be part of a board,
/// and has nothing that the guessing reader would take for a separator, a comment or a rounded number.
std::size_t plainLengthOf(std::string_view text, char separator)
{
    text = text.substr(0, shortestBoardLike - 1);
    const auto isPlain = [separator](char c) {
        const char letter = static_cast<char>(c | ' ');
        return (c >= '0' && c <= '9') || c == '.' || (letter >= 'a' && letter <= 'z') || c == '-' || c == '_'
               || (c == ' ' && c != separator);
    };
    return std::ranges::find_if_not(text, isPlain) - text.begin();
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
    const QStringList fields = fieldsOf(*line, layout.m_separator);
    const QStringList names = layout.m_header.isEmpty() ? QStringList(fields.size())
                                                        : fieldsOf(layout.m_header, layout.m_separator);
    const bool isPlain = names.size() == fields.size() && fields.size() <= mostColumns
                         && layout.chooseColumns(names, fields, wanted);
    return isPlain ? std::optional(layout) : std::nullopt;
}

bool TableLayout::chooseColumns(const QStringList& names, const QStringList& fields, const QString& wanted)
{
    for (qsizetype index = 0; index < fields.size(); ++index) {
        const std::optional<Board> board = Board::fromLine(fields[index].toStdString());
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
    const std::optional<std::string_view> line = cursor.takeLine();
    return line && takeFields(*line, record);
}

bool TableLayout::takeFields(std::string_view line, Record& record) const
{
    const auto takeByte = [&line](char c) {
        const bool isThere = line.starts_with(c);
        line.remove_prefix(static_cast<std::size_t>(isThere));
        return isThere;
    };
    std::optional<Board> solution;
    qsizetype titleSize = 0;
    std::array<char16_t, mostColumns * shortestBoardLike> title;
    for (const Column& column : m_columns) {
        if (&column != m_columns.data() && !takeByte(m_separator))
            return false;
        const bool isQuoted = takeByte('"');
        std::string_view field = line.substr(0, cellCount);
        bool fits = field.size() == cellCount;
        if (column == Column::Board || column == Column::Solution) {
            fits = fits
                   && plain::convertLine(field.data(),
                                         column == Column::Board ? record.board : solution.emplace());
        } else {
            field = line.substr(0, plainLengthOf(line, m_separator));
            fits = !field.starts_with(' ') && !field.ends_with(' ')
                   && (column == Column::Other || !field.empty());
        }
        line.remove_prefix(field.size());
        if (!fits || (isQuoted && !takeByte('"')))
            return false;
        if (column == Column::Title) {
            titleSize = std::ranges::copy(field, title.begin() + titleSize).out - title.begin();
            title[titleSize++] = ' ';
        }
    }
    record.title.setUtf16(reinterpret_cast<const ushort*>(title.data()),
                          std::max<qsizetype>(titleSize - 1, 0));
    return line.empty() && (!solution || completes(*solution, record.board));
}

} // namespace sudoku::io
