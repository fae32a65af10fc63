#include "core/io/reading/field_picker.h"

#include "core/io/reading/one_line.h"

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
        if (!completes(members[index].boards.front().board, record.board))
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
    if (firstBoard == members.end() && !(m_choice && m_choice->family == family))
        return std::nullopt;

    std::optional<std::size_t> index = indexIn(members, family);
    if (!index && firstBoard == members.end())
        return std::nullopt;
    if (!index && !m_wanted.isEmpty()) {
        output.add(Record::failed({Cause::NoSuchField, members.front().place, 0, m_wanted}));
        return std::nullopt;
    }
    if (!index)
        index = firstBoard - members.begin();
    Member& member = members[*index];
    if (!m_choice || m_choice->family != family)
        m_choice = {member.name, *index, family};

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
    m_choice = {name, 0, family};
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
