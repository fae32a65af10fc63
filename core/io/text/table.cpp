#include "core/io/text/table.h"

namespace sudoku::io {

namespace {

constexpr QStringView separators = u",;\t|:";

QString unquoted(QStringView text)
{
    text = text.trimmed();
    if (text.size() >= 2 && text.front() == '"' && text.back() == '"')
        return text.sliced(1, text.size() - 2).toString().replace("\"\"", "\"");
    return text.toString();
}

/// The separator that stands next to the line's first board; a space if none does.
QChar separatorOf(const Line& line)
{
    const auto isSolid = [](QChar c) { return c != ' ' && c != '"' && c != '\''; };
    const QStringView after = QStringView(line.shape).sliced(line.boards.front().end);
    const QStringView before = QStringView(line.shape).first(line.boards.front().begin);
    if (const auto next = std::ranges::find_if(after, isSolid);
        next != after.end() && separators.contains(*next))
        return *next;
    const auto previous = std::find_if(before.rbegin(), before.rend(), isSolid);
    return previous != before.rend() && separators.contains(*previous) ? *previous : QChar(' ');
}

QStringList namesIn(const QString& header, QChar separator)
{
    QStringList names;
    for (const QStringView name : splitAt(header, separator))
        names << unquoted(name);
    return names;
}

} // namespace

Table::Table(Output& output, FieldPicker& picker)
    : m_output(output)
    , m_picker(picker)
{
}

bool Table::hasColumns() const
{
    return m_columns > 1 && m_separator != ' ' && m_separator != ':' && !m_headerIsNew;
}

bool Table::claims(const Line& line) const
{
    if (!hasColumns() || line.shape == m_header)
        return false;
    const bool empty = std::ranges::all_of(line.shape, [&](QChar c) { return c == m_separator || c == ' '; });
    return !empty && splitAt(line.shape, m_separator).size() == static_cast<qsizetype>(m_columns);
}

void Table::add(const Line& line)
{
    if (!line.boards.empty())
        m_separator = separatorOf(line);
    std::vector<Member> members = membersOf(line);
    nameMembers(members);
    m_columns = members.size();

    // Words parted by spaces are no columns: a title may have any number of them.
    const bool onlyBoards = members.size() == line.boards.size();
    const bool hasColumns = m_separator != ' ' || onlyBoards || !m_names.isEmpty();
    const std::size_t family = hasColumns ? m_columns : static_cast<std::size_t>(-line.number);
    const std::optional<std::size_t> index = m_picker.pick(std::move(members), family, m_output);
    m_plain = index == 0U && onlyBoards ? PlainRecord{m_columns, m_separator} : PlainRecord();
}

void Table::offerHeader(const Line& line)
{
    m_header = line.shape;
    m_headerIsNew = true;
    m_plain = {};
    for (const QChar separator : separators) {
        if (line.shape.count(separator) < cellCount - 1)
            continue;
        const QStringList names = namesIn(line.shape, separator);
        const auto isNumbered = [](const QString& name) { return !name.isEmpty() && name.back().isDigit(); };
        const auto first =
            std::search_n(names.begin(), names.end(), cellCount, true,
                          [&](const QString& name, bool /*unused*/) { return isNumbered(name); });
        m_firstCellColumn = first - names.begin();
        m_cellTableWidth = first == names.end() ? 0 : names.size();
    }
}

std::optional<Record> Table::boardInColumns(const Line& line) const
{
    if (m_cellTableWidth == 0 || line.shape.size() < cellCount - 1)
        return std::nullopt;
    const Row row = splitRow(line.shape, line.number);
    if (row.length() != m_cellTableWidth)
        return Record::failed({Cause::ValueCount,
                               {line.number},
                               std::max<qsizetype>(0, row.length() - m_cellTableWidth + cellCount)});
    return boardOf(std::span(row.fields).subspan(m_firstCellColumn, cellCount));
}

std::vector<Member> Table::membersOf(const Line& line) const
{
    // The boards are blotted out first, since they may have the separator inside them.
    QString masked = line.shape;
    for (const Span& span : line.boards)
        std::fill(masked.begin() + span.begin, masked.begin() + span.end, u'0');
    if (m_separator == ' ')
        masked.replace('\t', ' ');

    std::vector<Member> members;
    auto span = line.boards.begin();
    for (const QStringView part : splitAt(masked, m_separator)) {
        const qsizetype begin = part.data() - masked.constData();
        const qsizetype end = begin + part.size();
        Member& member = members.emplace_back(Member{.place = {line.number, static_cast<int>(begin) + 1}});
        if (span == line.boards.end() || span->begin >= end)
            member.text = unquoted(QStringView(line.text).sliced(begin, part.size()));
        else
            member.boards = {span++->record};
        for (; span != line.boards.end() && span->begin < end; ++span)
            members.push_back(
                {.place = {line.number, static_cast<int>(span->begin) + 1}, .boards = {span->record}});
    }
    return members;
}

bool Table::isHeader(std::size_t columns) const
{
    if (m_names.size() != static_cast<qsizetype>(columns))
        return m_separator != ' ' && m_names.size() > 1;
    if (columns
        == 1) // one word over single boards is a header at the top of a file, and a title further down
        return m_output.total() == 0;
    // "Puzzle 1" over a board and its rating is a title.
    return m_separator != ' ' || std::ranges::none_of(m_header, [](QChar c) { return c.isDigit(); });
}

void Table::nameMembers(std::vector<Member>& members)
{
    if (std::exchange(m_headerIsNew, false)) {
        m_names = namesIn(m_header, m_separator);
        if (isHeader(members.size()))
            m_output.setNextTitle({});
        else
            m_names.clear();
    }
    for (qsizetype index = 0; index < std::min<qsizetype>(m_names.size(), std::ssize(members)); ++index)
        members[index].name = m_names[index];
}

} // namespace sudoku::io
