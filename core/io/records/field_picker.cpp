#include "core/io/records/field_picker.h"

#include "core/io/text/one_line.h"

namespace sudoku::io {

namespace {

constexpr qsizetype longestTitle = 200;

bool holdsBoard(const Member& member)
{
    return !member.boards.empty();
}

std::optional<std::size_t> named(const std::vector<Member>& members, QStringView name)
{
    const auto found = std::ranges::find_if(
        members, [&](const Member& member) { return name.compare(member.name, Qt::CaseInsensitive) == 0; });
    return found == members.end() ? std::nullopt : std::optional<std::size_t>(found - members.begin());
}

/// Such as a numeric hash, or a few lists of numbers.
bool isFarFromABoard(const Record& record)
{
    if (!record.error)
        return false;
    const Cause cause = record.error->cause;
    const bool values = cause == Cause::ValueCount || cause == Cause::LostZeros;
    return (values && record.error->count < 64) || (cause == Cause::RowCount && record.error->count < 7);
}

/// The first member that can hold the board. One of them must hold something.
std::size_t firstAble(const std::vector<Member>& members)
{
    const auto first = std::ranges::find_if(members, holdsBoard);
    // Only a puzzle may outrank what is far from a board: a full board may be the solution of a broken one.
    const auto puzzle = std::find_if(first, members.end(), [](const Member& member) {
        return holdsBoard(member) && !member.boards.front().error
               && member.boards.front().board.filledCount() < cellCount;
    });
    if (puzzle != members.end() && std::ranges::all_of(first->boards, isFarFromABoard))
        return puzzle - members.begin();

    // Where the very first puzzle is missing, only the names tell that the board after it is its solution.
    const auto missing = std::find_if(members.begin(), first, [](const Member& member) {
        return QStringList{"puzzle", "puzzles", "quiz", "quizzes"}.contains(member.name, Qt::CaseInsensitive)
               && Field::parse(member.text, {}).isEmptyMark();
    });
    return (first->name.startsWith(u"solution", Qt::CaseInsensitive) ? missing : first) - members.begin();
}

QStringList namesOfBoards(const std::vector<Member>& members)
{
    QStringList names;
    for (const Member& member : members) {
        if (holdsBoard(member) && !member.name.isEmpty())
            names << member.name;
    }
    return names;
}

QString labelOf(const std::vector<Member>& members, std::size_t index)
{
    return members[index].name.isEmpty() ? QString::number(index + 1) : members[index].name;
}

QString titleOf(const std::vector<Member>& members)
{
    for (const QStringView name : {u"title", u"name", u"id"}) {
        if (const auto index = named(members, name); index && !holdsBoard(members[*index]))
            return members[*index].text.left(longestTitle);
    }
    QStringList beside;
    for (const Member& member : members) {
        if (member.name.isEmpty() && !holdsBoard(member) && !member.text.isEmpty())
            beside << member.text;
    }
    return beside.join(' ').left(longestTitle);
}

/// A solution beside its puzzle is expected; any other board that goes unread is worth a word.
void warnOfOthers(const std::vector<Member>& members, std::size_t chosen, Output& output)
{
    const Record& record = members[chosen].boards.front();
    for (std::size_t index = 0; index < members.size(); ++index) {
        if (index == chosen || !holdsBoard(members[index]) || record.error)
            continue;
        const Record& other = members[index].boards.front();
        if (!completes(other.board, record.board) && !isFarFromABoard(other))
            output.warn({Cause::UnreadField, members[index].place, 0, labelOf(members, index)});
    }
}

} // namespace

FieldPicker::FieldPicker(const QString& wanted)
    : m_wanted(wanted)
{
}

std::optional<std::size_t> FieldPicker::pick(std::vector<Member> members, std::size_t family, Output& output)
{
    const auto firstBoard = std::ranges::find_if(members, holdsBoard);
    const bool expected = m_choice && m_choice->family == family;
    if (firstBoard == members.end() && !expected)
        return std::nullopt;

    std::optional<std::size_t> index = indexIn(members, family);
    if (!index && firstBoard == members.end())
        return std::nullopt;
    if (!index && !m_wanted.isEmpty()) {
        output.add(Record::failed({Cause::NoSuchField, members.front().place, 0, m_wanted}));
        return std::nullopt;
    }
    if (!index && expected && m_choice->namesOfBoards.contains(firstBoard->name)) {
        output.add(Record::failed({Cause::NoSuchField, members.front().place, 0, m_choice->name}));
        return std::nullopt;
    }
    if (!index)
        index = firstAble(members);
    Member& member = members[*index];
    if (!expected)
        m_choice = {member.name, *index, family, namesOfBoards(members)};

    const QString title = titleOf(members);
    if (!holdsBoard(member))
        member.boards = {Record::failed({Cause::NoBoardInField, member.place, 0, labelOf(members, *index)})};
    else if (m_wanted.isEmpty())
        warnOfOthers(members, *index, output);
    for (Record& record : member.boards) {
        if (!title.isEmpty())
            record.title = title;
        output.add(std::move(record));
    }
    return index;
}

void FieldPicker::expect(const QString& name, std::size_t family)
{
    m_choice = {name, 0, family, {}};
}

bool FieldPicker::wantsOtherThan(const QStringList& names) const
{
    return !m_wanted.isEmpty() && m_wanted.toUInt() == 0 && !names.contains(m_wanted, Qt::CaseInsensitive);
}

std::optional<std::size_t> FieldPicker::indexIn(const std::vector<Member>& members, std::size_t family) const
{
    if (const std::size_t number = m_wanted.toUInt(); number > 0)
        return number <= members.size() ? std::optional(number - 1) : std::nullopt;
    if (!m_wanted.isEmpty())
        return named(members, m_wanted);
    if (!m_choice)
        return std::nullopt;
    if (!m_choice->name.isEmpty())
        return named(members, m_choice->name);
    const bool sameTable = m_choice->family == family && m_choice->index < members.size();
    return sameTable ? std::optional(m_choice->index) : std::nullopt;
}

} // namespace sudoku::io
