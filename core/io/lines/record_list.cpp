#include "core/io/lines/record_list.h"

#include <QRegularExpression>

#include <ranges>
#include <utility>

namespace sudoku::io {

namespace {

using Members = std::vector<Member>;
using Choice = RecordList::Choice;

constexpr qsizetype longestFieldTitle = 200;
/// This is enough to outvote a few broken records, and few enough that a pipe's first answers come soon.
constexpr std::size_t recordsToChooseBy = 16;
/// Up to this many records without a board are kept, in case one with a board follows.
constexpr std::size_t mostWaiting = 1000;

std::optional<std::size_t> indexOf(const Members& members, QStringView name)
{
    const auto found = std::ranges::find_if(members, [&](const Member& member) {
        return name.size() == member.name.size() && name.compare(member.name, Qt::CaseInsensitive) == 0;
    });
    return found == members.end() ? std::nullopt : std::optional<std::size_t>(found - members.begin());
}

bool holdsBoards(const FieldRecord& record)
{
    return std::ranges::any_of(record.members, &Member::holdsBoards);
}

/// Whether the field holds nothing close to a board, but only a numeric hash or a few lists of numbers.
bool isFarFromABoard(const Member& member)
{
    return !member.wasEmitted && std::ranges::all_of(member.boards, [](const Finding& finding) {
        const std::optional<Diagnostic>& error = finding.record.error;
        if (!error || finding.fragment)
            return finding.fragment && finding.fragment->rows < 7;
        return (error->cause == Cause::ValueCount || error->cause == Cause::LostZeros) && error->count < 64;
    });
}

bool holdsPuzzle(const Member& member)
{
    return !member.boards.empty() && member.boards[0].isBoard()
           && member.boards[0].record.board.filledCount() < cellCount;
}

/// Whether `text` is the first few cells of a puzzle that `solution` solves.
bool startsPuzzleOf(const QString& text, const Board& solution)
{
    if (text.size() < 3 || text.size() >= cellCount || (!isOneOf('.', text) && !isOneOf('0', text)))
        return false;
    const std::optional<Board> start = Board::fromLine(text.leftJustified(cellCount, '.').toStdString());
    return start && start->filledCount() >= 2 && completes(solution, *start);
}

bool isSolution(const Member& member, const Members& members)
{
    if (namesASolution(member.name))
        return true;
    if (member.boards.empty() || !member.boards[0].isBoard() || holdsPuzzle(member))
        return false;
    return std::ranges::any_of(members, [&](const Member& other) {
        return holdsPuzzle(other) && other.boards.size() == member.boards.size()
               && completes(member.boards[0].record.board, other.boards[0].record.board);
    });
}

/// How well a field serves as the one with the board. Among equals, the first in its record wins.
enum class Fitness { None, Solution, FarFromABoard, Board };

Fitness fitnessOf(const Member& member, const Members& members)
{
    if (!member.holdsBoards()) {
        // Where the puzzle is missing or cut short, its field still shows that the full board is its
        // solution.
        const bool isNamed = namesAPuzzle(member.name);
        const bool isMeant = std::ranges::any_of(members, [&](const Member& other) {
            return !other.boards.empty()
                   && ((isNamed && namesASolution(other.name) && member.text.toInt() == 0)
                       || startsPuzzleOf(member.text, other.boards[0].record.board));
        });
        return isMeant ? Fitness::Board : Fitness::None;
    }
    if (isSolution(member, members))
        return Fitness::Solution;
    // A near miss is outranked only by a puzzle: a full board may be the solution of a broken one.
    return isFarFromABoard(member) && std::ranges::any_of(members, holdsPuzzle) ? Fitness::FarFromABoard
                                                                                : Fitness::Board;
}

/// Returns a field's name, or else its number.
QString labelOf(const QString& name, std::size_t index)
{
    return name.isEmpty() ? QString::number(index + 1) : name;
}

/// Returns the records with boards, less those lines of a table that have lost or gained a separator.
std::vector<const FieldRecord*> votersAmong(std::span<const FieldRecord> records)
{
    std::vector<const FieldRecord*> voters;
    QHash<std::size_t, int> counts;
    for (const FieldRecord& record : records | std::views::filter(holdsBoards)) {
        voters.push_back(&record);
        ++counts[record.members.size()];
    }
    const int usual = std::ranges::max(counts);
    std::erase_if(voters, [&](const FieldRecord* record) {
        return record->kind == FieldRecord::Columns && 2 * counts[record->members.size()] <= usual;
    });
    return voters;
}

/// Returns the fittest field. Some of the records must hold boards.
Choice choose(std::span<const FieldRecord> records)
{
    struct Candidate {
        Choice choice;
        Fitness fitness = Fitness::None;
    };
    std::vector<Candidate> candidates;
    QStringList names;
    for (const FieldRecord* record : votersAmong(records)) {
        const Members& members = record->members;
        for (std::size_t index = 0; index < members.size(); ++index) {
            const QString& name = members[index].name;
            names << name;
            const Fitness fitness = fitnessOf(members[index], members);
            const auto known = std::ranges::find_if(candidates, [&](const Candidate& candidate) {
                return name.isEmpty() ? candidate.choice.index == index : candidate.choice.name == name;
            });
            // A field is a solution if it is one in any record: in the others, its puzzle may be missing.
            if (known == candidates.end() && fitness != Fitness::None)
                candidates.push_back({{name, index, members.size()}, fitness});
            else if (known != candidates.end() && known->fitness != Fitness::Solution)
                known->fitness = fitness == Fitness::Solution ? fitness : std::max(known->fitness, fitness);
        }
    }
    const auto rankOf = [](const Candidate& candidate) {
        return std::pair(candidate.fitness, -static_cast<qsizetype>(candidate.choice.index));
    };
    Choice best = std::ranges::max(candidates, {}, rankOf).choice;
    names.removeDuplicates();
    best.names = names;
    for (const auto& [choice, fitness] : candidates) {
        if (fitness == Fitness::Solution)
            best.solutions << labelOf(choice.name, choice.index);
    }
    return best;
}

QString titleOf(const FieldRecord& record)
{
    for (const QStringView name : titleFields) {
        if (const auto index = indexOf(record.members, name);
            index && !record.members[*index].text.isEmpty() && !record.members[*index].holdsBoards())
            return record.members[*index].text.left(longestFieldTitle);
    }
    QStringList beside;
    for (const Member& member : record.members) {
        if (member.name.isEmpty() && !member.holdsBoards() && !member.text.isEmpty())
            beside << member.text;
    }
    return beside.isEmpty() ? record.title : beside.join(' ').left(longestFieldTitle);
}

/// Moves the field's boards out of the record. A field that holds none gives an error.
Findings boardsOfField(FieldRecord& record, std::size_t index, const QString& title)
{
    Member& member = record.members[index];
    if (!member.holdsBoards())
        member.boards = {
            Finding::failed({Cause::NoBoardInField, member.place, 0, labelOf(member.name, index)})};
    for (Finding& finding : member.boards) {
        if (finding.record.title.isEmpty() && (!member.isNested || member.boards.size() == 1))
            finding.record.title = title;
        finding.fragment.reset(); // whatever is in the board field was meant as a board
        finding.lastLine = std::max(finding.lastLine, record.lastLine);
    }
    return std::move(member.boards);
}

/// Returns the boards of the field `chosen`. With `takesOthers`, other puzzles are returned too if they are
/// nested or every field is a board; an unrelated one otherwise gets a warning.
Findings findingsOf(FieldRecord record, std::size_t chosen, bool takesOthers,
                    const QStringList& solutions = {})
{
    Members& members = record.members;
    const bool isList = (record.kind == FieldRecord::Object || record.kind == FieldRecord::Pair)
                        && std::ranges::all_of(members, &Member::holdsBoards);
    const Findings& boards = members[chosen].boards;
    std::vector<std::size_t> taken;
    QList<Diagnostic> unread;
    for (std::size_t index = 0; index < members.size(); ++index) {
        const Member& member = members[index];
        const bool isOtherPuzzle =
            index != chosen && takesOthers && !member.boards.empty() && !isSolution(member, members)
            && !isFarFromABoard(member)
            && (holdsPuzzle(member) || !solutions.contains(labelOf(member.name, index)));
        if (index == chosen || (isOtherPuzzle && (isList || member.isNested)))
            taken.push_back(index);
        else if (isOtherPuzzle && !boards.empty() && boards[0].isBoard()
                 && !completes(member.boards[0].record.board, boards[0].record.board))
            unread.append({Cause::UnreadField, member.place, 0, labelOf(member.name, index)});
    }

    const QString title = titleOf(record);
    Findings findings;
    for (const std::size_t index : taken) {
        findings += boardsOfField(record, index,
                                  taken.size() > 1 ? members[index].name.left(longestFieldTitle) : title);
    }
    if (!findings.empty())
        findings[0].record.warnings += unread;
    return findings;
}

} // namespace

Findings boardsOfRecord(FieldRecord record, const QString& wanted)
{
    return RecordList(wanted, true).add(std::move(record));
}

bool namesAPuzzle(const QString& name)
{
    return QStringList{"puzzle", "puzzles", "quiz", "quizzes", "board", "grid"}.contains(name,
                                                                                         Qt::CaseInsensitive);
}

bool namesASolution(const QString& name)
{
    static const QRegularExpression words("solution|solved|^(?:answers?|soln?|ans)$",
                                          QRegularExpression::CaseInsensitiveOption);
    return !name.isEmpty() && name.contains(words) && !name.contains(u"unsolved", Qt::CaseInsensitive);
}

RecordList::RecordList(QString wanted, bool choosesAtOnce)
    : m_wanted(std::move(wanted))
    , m_recordsNeeded(choosesAtOnce ? 1 : recordsToChooseBy)
{
}

Findings RecordList::add(FieldRecord record)
{
    if (m_choice)
        return resolve(std::move(record));
    m_waitingWithBoards += static_cast<int>(holdsBoards(record));
    if (m_waiting.size() < mostWaiting || m_waitingWithBoards > 0)
        m_waiting.push_back(std::move(record));
    return m_waitingWithBoards == m_recordsNeeded || m_waiting.size() > mostWaiting ? flush() : Findings();
}

Findings RecordList::flush()
{
    std::vector<FieldRecord> waiting = std::exchange(m_waiting, {});
    if (std::exchange(m_waitingWithBoards, 0) == 0)
        return {};
    m_choice = choose(waiting);
    if (const std::size_t number = m_wanted.toUInt(); number > 0)
        m_choice = {.index = number - 1, .names = m_choice->names};
    else if (!m_wanted.isEmpty())
        m_choice = {.name = m_wanted, .names = m_choice->names};
    Findings findings;
    for (FieldRecord& record : waiting)
        findings += resolve(std::move(record));
    return findings;
}

Findings RecordList::resolve(FieldRecord record) const
{
    const Members& members = record.members;
    const bool isAsked = !m_wanted.isEmpty();
    const bool keepsPlaces = (record.kind == FieldRecord::Columns || record.kind == FieldRecord::Pair)
                             && members.size() == m_choice->fieldCount;
    std::optional<std::size_t> index;
    if (!m_choice->name.isEmpty())
        index = indexOf(members, m_choice->name);
    else if ((isAsked || keepsPlaces) && m_choice->index < members.size())
        index = m_choice->index;
    const bool wrapsRecords = holdsBoards(record) && std::ranges::all_of(members, [](const Member& member) {
                                  return !member.holdsBoards() || member.isNested;
                              });
    if (index && (!wrapsRecords || m_wanted.toUInt() == 0))
        return findingsOf(std::move(record), *index, !isAsked, m_choice->solutions);

    // A record of another shape chooses its own field. One shaped like its neighbours has lost the field.
    const auto isKnown = [&](const Member& member) {
        return !member.name.isEmpty() && m_choice->names.contains(member.name)
               && (member.holdsBoards() || !holdsBoards(record));
    };
    const bool isAlike =
        members.empty() || record.kind == FieldRecord::Element || std::ranges::any_of(members, isKnown);
    if (holdsBoards(record) && (isAsked ? wrapsRecords : !isAlike || m_choice->name.isEmpty())) {
        const std::size_t own = choose({&record, 1}).index;
        return findingsOf(std::move(record), own, true);
    }
    if (!isAlike && !holdsBoards(record))
        return {};
    const Place place = members.empty() ? record.place : members[0].place;
    Finding missing = Finding::failed({Cause::NoSuchField, place, 0, isAsked ? m_wanted : m_choice->name});
    missing.lastLine = record.lastLine;
    missing.record.title = titleOf(record);
    return {missing};
}

} // namespace sudoku::io
