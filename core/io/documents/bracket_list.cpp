#include "core/io/documents/bracket_list.h"

#include "core/io/lines/line.h"

namespace sudoku::io {

namespace {

/// This is enough to recognise a 25x25 board and to hold any real record. The rest is only counted.
constexpr std::size_t mostKept = 1000;

bool isWord(const Finding& finding)
{
    return finding.record.error && finding.record.error->cause == Cause::NotABoard;
}

} // namespace

FieldRecord pairOf(Findings boards, Place place)
{
    FieldRecord pair{.kind = FieldRecord::Pair, .place = place};
    for (Finding& board : boards)
        pair.members.push_back({.place = {board.record.line}, .boards = {std::move(board)}});
    return pair;
}

BracketList::BracketList(Place place, bool parenthesised, const QString& field)
    : m_place(place)
    , m_parenthesised(parenthesised)
    , m_field(field)
    , m_records(field)
{
}

void BracketList::addKey(const QString& name, Place place)
{
    if (m_members.size() >= mostKept && !m_members.back().holdsBoards())
        m_members.pop_back();
    m_members.push_back({.name = name.left(200), .place = place});
    m_inMember = true;
}

void BracketList::addComma(Place place, bool isSemicolon)
{
    if (!std::exchange(m_afterValue, false) && m_valueCount++ < static_cast<qint64>(mostKept))
        m_values.push_back({.place = place});
    m_isPlain = m_isPlain && !isSemicolon;
    m_inMember = false;
}

void BracketList::add(ListValue value)
{
    if (std::exchange(m_afterValue, true))
        m_isPlain = false;
    const bool isShort = value.kind == ListValue::Scalar && value.text.size() < shortestBoardLike;
    const Field field = isShort ? Field::parse(normalised(value.text), value.place)
                                : Field{Field::Other, 0, value.place, value.text.left(40)};
    if (m_digits.size() < static_cast<qsizetype>(mostKept) && m_isPlain && !value.row)
        m_digits += field.kind == Field::Digit ? QString(field.symbol) : value.digits;

    if (value.row)
        addRow(*std::move(value.row), m_inMember || value.rowIsNamed);
    if (m_inMember) {
        addMemberValue(std::move(value));
        return;
    }
    if (value.object) {
        m_holdsRecords = m_holdsRecords || std::ranges::any_of(value.object->members, &Member::holdsBoards);
        addBoards(m_records.add(*std::move(value.object)));
    } else if (!value.boards.empty()) {
        m_holdsRecords = m_holdsRecords || value.kind == ListValue::Collection;
        addBoards(m_records.flush());
        addBoards(std::move(value.boards));
    } else if (value.kind == ListValue::Scalar && !value.row
               && (field.kind == Field::Other || field.symbol == 'n' || field.kind == Field::Empty)
               && (m_boardCount > 0 || m_holdsRecords || m_boards.size() < 16)) {
        if (m_holdsRecords)
            addBoards(m_records.flush());
        m_boards.push_back(Finding::failed({Cause::NotABoard, value.place, 0, value.text.left(60)}));
    }
    if (value.kind == ListValue::Scalar && m_valueCount++ < static_cast<qint64>(mostKept))
        m_values.push_back(field);
}

void BracketList::addMemberValue(ListValue value)
{
    Member& member = m_members.back();
    const bool held = member.holdsBoards();
    if (value.object) {
        const bool isField = member.name.compare(m_field, Qt::CaseInsensitive) == 0;
        value.boards = boardsOfRecord(*std::move(value.object), isField ? QString() : m_field);
        value.kind = ListValue::Collection;
    }
    member.text = value.text.left(1024);
    member.isNested = member.isNested || value.kind == ListValue::Collection || value.boards.size() > 1;
    member.boards += std::move(value.boards);
    m_membersWithBoards += static_cast<int>(!held && member.holdsBoards());
}

void BracketList::addRow(Row row, bool isNamed)
{
    if (const QString key = openKey().toLower(); m_inMember) {
        // Some languages write the members of an object in any order.
        const QString before = std::exchange(m_rowKey, key);
        const bool goesBack = key.size() == before.size() && key < before && key.back().isDigit();
        m_keysSayRows = m_keysSayRows && (key.contains(u"row") || key.contains(u"line")) && !goesBack;
    }
    m_namedRowCount += static_cast<int>(isNamed);
    ++m_rowCount;
    Findings grids = m_run.add(std::move(row));
    m_boardCount += std::ssize(grids);
    m_boards += std::move(grids);
}

void BracketList::addBoards(Findings boards)
{
    if (boards.empty())
        return;
    // Rows among boards are broken boards, and their errors must keep their place in the order.
    if (m_rowCount > m_namedRowCount) {
        for (Finding& broken : m_run.end()) {
            if (m_isPlain)
                broken.fragment.reset();
            m_boards.push_back(std::move(broken));
        }
    }
    m_boardCount += std::ssize(boards);
    m_boards += std::move(boards);
}

ListValue BracketList::close(bool isElement)
{
    ListValue value{.place = m_place};
    addBoards(m_records.flush());
    const bool hasBoards = m_boardCount > 0 || m_membersWithBoards > 0 || m_emittedEarly;
    if (m_rowCount > 0)
        closeRows(value);
    else if (!hasBoards && m_members.empty())
        closeValues(value);
    if (m_boardCount > 0)
        closeCollection(value, isElement);

    const bool isEmpty = m_valueCount == 0 && !m_afterValue && !hasBoards && m_rowCount == 0
                         && !m_parenthesised && m_digits.isEmpty();
    const bool isObject = !m_members.empty() && value.boards.empty() && !value.row;
    FieldRecord record{FieldRecord::Object, std::move(m_members), m_place};
    if (isObject || isEmpty)
        value.object = std::move(record);
    else if (m_membersWithBoards > 0) // in code, keys and plain values can stand side by side
        value.boards += boardsOfRecord(std::move(record), m_field);
    // Digits beside a board are never part of one. In a collection they number the records.
    if (value.boards.empty() && !value.row && !hasBoards && !m_parenthesised && m_isPlain)
        value.digits = m_digits;
    return value;
}

void BracketList::closeValues(ListValue& value) const
{
    // Fewer values are a pair, a colour or the arguments of a call.
    Row row{.line = m_place.line, .fields = m_values};
    if (m_valueCount < (m_parenthesised ? 8 : 4) || !isRow(row))
        return;
    if (m_valueCount < shortestBoardLike)
        value.row = std::move(row);
    else if (m_valueCount == std::ssize(row.fields))
        value.boards = {boardOf(row.fields)};
    else
        value.boards = {Finding::failed({Cause::ValueCount, m_place, m_valueCount})};
}

void BracketList::closeRows(ListValue& value)
{
    const bool allNamed = m_namedRowCount == m_rowCount;
    // A lone row may be one of nine that are each wrapped in something. A few named lists of numbers are data
    // about the boards, such as "sizes": [1, 2, 3, 4, 5].
    if (m_rowCount == 1 && m_boardCount == 0 && m_membersWithBoards == 0) {
        value.row = *m_run.lastRow();
        value.rowIsNamed = allNamed;
    } else if (m_rowCount >= 5 || !allNamed) {
        for (Finding& grid : m_run.end()) {
            grid.orderIsAssumed = !m_members.empty() && !m_keysSayRows;
            if (m_isPlain && m_boardCount > 0)
                grid.fragment.reset();
            m_boards.push_back(std::move(grid));
            ++m_boardCount;
        }
    }
}

void BracketList::closeCollection(ListValue& value, bool isElement)
{
    const auto holdsNothing = [](const Finding& finding) {
        return isWord(finding) && Field::parse(finding.record.error->text, {}).isEmptyMark();
    };
    Findings boards = m_boards;
    std::erase_if(boards, isWord);
    const bool isOneGrid = m_rowCount > 0 && m_boardCount == 1;
    if (isElement && !m_holdsRecords && !m_emittedEarly && m_members.empty() && boards.size() == 2) {
        // The enclosing list compares all its pairs to decide whether the second board is a solution.
        value.object = pairOf(std::move(boards), m_place);
        return;
    }
    // A word beside one board is its title. A word among several boards is a missing board.
    const bool countsWords = m_isPlain && !m_parenthesised && !isOneGrid
                             && (boards.size() > 1 || m_emittedEarly
                                 || (!isElement && std::ranges::any_of(m_boards, holdsNothing)));
    value.boards = countsWords ? std::move(m_boards) : std::move(boards);
    value.kind = isOneGrid ? ListValue::List : ListValue::Collection;
}

Findings BracketList::takeClosed()
{
    addBoards(m_records.flush());
    Findings findings = std::exchange(m_boards, {});
    if (!m_isPlain || m_boardCount == 0)
        std::erase_if(findings, isWord);
    const bool isList = m_membersWithBoards > 2 && m_membersWithBoards + 1 >= m_members.size();
    for (Member& member : m_members) {
        if ((member.isNested || isList) && !namesASolution(member.name) && !member.boards.empty()) {
            if (isList && member.boards.size() == 1 && member.boards[0].record.title.isEmpty())
                member.boards[0].record.title = member.name;
            findings += std::exchange(member.boards, {});
            member.wasEmitted = true;
        }
    }
    // Drop the members whose boards were passed on, except the first and the last, which show the shape.
    if (isList)
        std::erase_if(m_members, [&](const Member& member) {
            return member.wasEmitted && &member != &m_members.back() && &member != &m_members.front();
        });
    m_membersWithBoards = std::ranges::count_if(m_members, &Member::holdsBoards);
    return findings;
}

void BracketList::markEmittedEarly()
{
    m_emittedEarly = true;
    if (m_inMember)
        m_members.back().wasEmitted = m_members.back().isNested = true;
}

} // namespace sudoku::io
