#include "core/io/lines/record_table.h"

namespace sudoku::io {

namespace {

constexpr QStringView separators = u",;\t|:";
/// This allows for a header and a few broken records. Older lines without a board are dropped.
constexpr std::size_t mostOffered = 20;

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

std::vector<Member> membersOf(const Line& line, QChar separator)
{
    // The boards are masked first, since they may have the separator inside them.
    QString masked = line.shape;
    for (const Span& span : line.boards)
        std::fill(masked.begin() + span.begin, masked.begin() + span.end, u'0');
    if (separator == ' ')
        masked.replace('\t', ' ');

    std::vector<Member> members;
    members.reserve(line.boards.size() + 2);
    auto span = line.boards.begin();
    for (const QStringView part : splitAt(masked, separator)) {
        const qsizetype begin = part.data() - masked.constData();
        const qsizetype end = begin + part.size();
        Member& member = members.emplace_back(Member{.place = {line.number, static_cast<int>(begin) + 1}});
        if (span == line.boards.end() || span->begin >= end)
            member.text = unquoted(QStringView(line.text).sliced(begin, part.size()));
        else
            member.boards.push_back(span++->finding);
        for (; span != line.boards.end() && span->begin < end; ++span)
            members.push_back(
                {.place = {line.number, static_cast<int>(span->begin) + 1}, .boards = {span->finding}});
    }
    return members;
}

bool isName(const QString& field)
{
    // What was not UTF-8 is most likely a letter too.
    const auto letters = std::ranges::count_if(
        field, [](QChar c) { return c.isLetter() || c == QChar::ReplacementCharacter; });
    return letters * 2 > field.size() && !Field::parse(field, {}).isEmptyMark();
}

/// Returns the first of 81 columns whose names are numbered alike, as c1 to c81 or A1 to I9 are. Where there
/// are a few more such names, any of those columns may be an id, and none is returned.
std::optional<qsizetype> firstCellColumnOf(const QStringList& names)
{
    const auto stemSize = [](const QString& name) {
        const auto digits = std::ranges::count_if(name, [](QChar c) { return c.isDigit(); });
        return digits > 0 && name.back().isDigit() ? name.size() - digits : -1;
    };
    for (auto first = names.begin(), end = first; first != names.end(); first = end) {
        const qsizetype size = stemSize(*first);
        end = std::find_if(first, names.end(), [&](const QString& name) { return stemSize(name) != size; });
        if (size >= 0 && (end - first) % cellCount == 0)
            return first - names.begin();
    }
    return std::nullopt;
}

} // namespace

QStringList fieldsOf(const QString& line, QChar separator)
{
    QStringList fields;
    for (const QStringView field : splitAt(line, separator))
        fields << unquoted(field);
    return fields;
}

bool RecordTable::claims(const Line& line) const
{
    if (!hasColumns() || line.shape == m_header)
        return false;
    const bool empty = std::ranges::all_of(line.shape, [&](QChar c) { return c == m_separator || c == ' '; });
    return !empty && splitAt(line.shape, m_separator).size() == static_cast<qsizetype>(m_columns);
}

Findings RecordTable::add(const Line& line, const QString& title)
{
    Findings findings;
    const Head head = headOf(line);
    if (!line.boards.empty())
        m_separator = separatorOf(line);
    if (head.header && head.header->shape != m_header) {
        findings = m_records.flush();
        m_records.forgetChoice();
        m_header = head.header->shape;
        m_names = fieldsOf(m_header, m_separator);
    }
    for (const Line& broken : head.records)
        findings += m_records.add(recordOf(broken));

    // After a title, the names hold only if the columns still fit them.
    if (!m_offered.empty() && !head.header && std::ssize(membersOf(line, m_separator)) != m_names.size())
        m_names.clear();
    FieldRecord record = recordOf(line);
    if (!head.header && head.records.empty())
        record.title = title;
    m_offered.clear();
    m_hasRecord = true;
    m_columns = record.members.size();
    return findings += m_records.add(std::move(record));
}

void RecordTable::offer(const Line& line)
{
    if (m_offered.size() == 2 * mostOffered)
        m_offered.erase(m_offered.begin(), m_offered.begin() + mostOffered);
    m_offered.push_back({.kind = line.kind, .number = line.number, .text = line.text, .shape = line.shape});
    // A header may give each cell a column.
    for (const QChar separator : line.kind == Line::Text ? separators : QStringView()) {
        if (line.shape.size() <= cellCount || line.shape.count(separator) < cellCount - 1)
            continue;
        const QStringList names = fieldsOf(line.shape, separator);
        m_firstCellColumn = firstCellColumnOf(names);
        m_cellTableWidth = names.size();
    }
}

qint64 RecordTable::startOfTableOf(const Line& line) const
{
    const Head head = headOf(line);
    return head.records.empty() ? line.number : head.records.front().number;
}

std::optional<Finding> RecordTable::boardInColumns(const Line& line) const
{
    if (!m_firstCellColumn || line.shape.size() < cellCount - 1)
        return std::nullopt;
    const Row row = splitRow(line.shape, line.number);
    if (row.length() != m_cellTableWidth)
        return Finding::failed({Cause::ValueCount,
                                {line.number},
                                std::max<qsizetype>(0, row.length() - m_cellTableWidth + cellCount)});
    std::span<const Field> rest = std::span(row.fields).subspan(*m_firstCellColumn + cellCount);
    Finding finding = boardOf(std::span(row.fields).subspan(*m_firstCellColumn, cellCount));
    // Twice as many columns are a puzzle and its solution, or else the table may not be one of boards.
    if (rest.size() >= cellCount) {
        Finding second = boardOf(rest.first(cellCount));
        if (second.isBoard() && second.record.board != Board()
            && completes(finding.record.board, second.record.board))
            std::swap(finding, second);
        rest = rest.subspan(completes(second.record.board, finding.record.board) ? cellCount : 0);
    }
    if (rest.size() >= cellCount)
        finding.record.warnings.append({Cause::LeftOver, rest[0].place});
    return finding;
}

RecordTable::Head RecordTable::headOf(const Line& line) const
{
    if (m_offered.empty() || line.boards.empty())
        return {};
    const QChar separator = separatorOf(line);
    const std::vector<Member> members = membersOf(line, separator);
    const auto column = std::ranges::find_if(members, &Member::holdsBoards) - members.begin();
    const Line& last = m_offered.back();
    const qsizetype names = fieldsOf(last.shape, separator).size();
    const bool fits = names == std::ssize(members);
    if (separator == ' ' || separator == ':' || !fits) {
        // One word over single boards is a header at the top of a file, and a title further down. "Puzzle 1"
        // over a board and its rating is a title.
        const bool hasDigit = std::ranges::any_of(last.shape, [](QChar c) { return c.isDigit(); });
        const bool isHeader = fits ? (names == 1 ? !m_hasRecord : separator != ' ' || !hasDigit)
                                   : separator != ' ' && names > 1;
        return {isHeader && last.kind == Line::Text ? &last : nullptr};
    }

    // Among the preceding lines with the same columns, the header is the first to name the board's column.
    auto first = m_offered.end() - 1;
    while (first != m_offered.begin() && (first - 1)->number + 1 == first->number
           && fieldsOf((first - 1)->shape, separator).size() == names)
        --first;
    const auto header = std::find_if(first, m_offered.end(), [&](const Line& offered) {
        return isName(fieldsOf(offered.shape, separator)[column]);
    });
    if (header != m_offered.end())
        return {&*header, {header + 1, m_offered.end()}};
    // With no header, "Week 3,," is a title, and "7,," or "Monday,53..7" a record.
    const QStringList fields = fieldsOf(last.shape, separator);
    const bool isTitle = isName(fields[0]) && fields.count(QString()) == names - 1;
    return isTitle || fields.count(QString()) == names || last.number + 1 != line.number
               ? Head()
               : Head{nullptr, {first, m_offered.end()}};
}

FieldRecord RecordTable::recordOf(const Line& line) const
{
    FieldRecord record{
        .members = membersOf(line, m_separator), .place = {line.number}, .lastLine = line.lastNumber};
    if (m_separator == ' ' && record.members.size() != line.boards.size() && m_names.isEmpty())
        record.kind = FieldRecord::Words;
    for (qsizetype index = 0; Member & member : record.members)
        member.name = m_names.value(index++);
    return record;
}

} // namespace sudoku::io
