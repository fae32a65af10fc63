#include "ui/model/list_facts.h"

#include "core/words/read_words.h"
#include "ui/model/document.h"

namespace sudoku::ui {

namespace {

template <typename List>
void makeRoom(List& list, qsizetype at, qsizetype removed, qsizetype added)
{
    if (added < removed)
        list.erase(list.begin() + at + added, list.begin() + at + removed);
    else
        list.insert(list.begin() + at + removed, added - removed, typename List::value_type());
}

} // namespace

ListFacts::ListFacts(const Rows& rows, const Assignment* assignment)
    : m_rows(&rows)
    , m_assignment(assignment)
    , m_isLong(rows.size() > Document::mostItems)
{
    splice(0, 0, rows.size());
}

QList<qsizetype> ListFacts::splice(qsizetype at, qsizetype removed, qsizetype added)
{
    // A puzzle that is only moved, or whose entries change, keeps its grade.
    QHash<std::size_t, Grade> grades;
    for (qsizetype index = at; index < at + removed; ++index) {
        --m_counts[m_facts[index]];
        grades[m_keys[index]] = m_facts[index].grade;
    }
    QList<qsizetype> changed;
    makeRoom(m_facts, at, removed, added);
    if (!m_isLong) {
        makeRoom(m_names, at, removed, added);
        makeRoom(m_keys, at, removed, added);
        if (m_assignment)
            splicePupils(at, removed, added, changed);
        else
            splicePuzzles(at, removed, added, changed);
    }
    for (qsizetype index = at; index < at + added; ++index) {
        m_facts[index] = factsOf(index);
        if (!m_isLong)
            m_facts[index].grade = grades[m_keys[index]]; // this also notes the key as one to look at
        ++m_counts[m_facts[index]];
    }

    QHash<std::size_t, QList<qsizetype>> groups;
    const bool hasNewPupils = m_assignment && !changed.isEmpty();
    for (qsizetype index = 0; index < m_keys.size(); ++index) {
        if (hasNewPupils || grades.contains(m_keys[index]))
            groups[m_keys[index]] << index;
    }
    for (const QList<qsizetype>& group : std::as_const(groups))
        compare(group, changed);
    changed.removeIf([&](qsizetype index) { return index >= at && index < at + added; });
    std::ranges::sort(changed);
    return changed;
}

void ListFacts::splicePuzzles(qsizetype at, qsizetype removed, qsizetype added, QList<qsizetype>& changed)
{
    for (qsizetype index = at; index < at + added; ++index) {
        const std::optional<Board> puzzle = m_rows->puzzleOf(index);
        m_keys[index] = puzzle ? qHashBits(puzzle->values().data(), cellCount) : 0;
    }
    // A board without a title is named by its number, which changes with the rows before it.
    for (qsizetype index = at; index < (added == removed ? at + added : size()); ++index) {
        if (const QString title = titleOf(index); std::exchange(m_names[index], title) != title)
            changed << index;
    }
}

void ListFacts::splicePupils(qsizetype at, qsizetype removed, qsizetype added, QList<qsizetype>& changed)
{
    makeRoom(m_paths, at, removed, added);
    bool hasMoved = added != removed;
    for (qsizetype index = hasMoved ? 0 : at, end = hasMoved ? size() : at + added; index < end; ++index) {
        const HandInPath path = m_rows->item(index).handInPath(index, size());
        hasMoved = std::exchange(m_paths[index], path) != path || hasMoved;
    }
    for (qsizetype index = 0; const Pupil& pupil : hasMoved ? pupilsOf(m_paths) : QList<Pupil>()) {
        m_names[index] = printable(pupil.name.simplified());
        if (const std::size_t key = qHash(pupil); std::exchange(m_keys[index], key) != key)
            changed << index;
        ++index;
    }
}

void ListFacts::compare(const QList<qsizetype>& group, QList<qsizetype>& changed)
{
    std::optional<PupilAnswers> answers;
    bool canRepeat = false;
    if (m_assignment) {
        std::vector<BoardState> boards;
        for (const qsizetype index : group)
            boards.push_back(m_rows->item(index).state);
        answers.emplace(boards, *m_assignment);
    } else if (const std::optional<Board> puzzle = m_rows->puzzleOf(group[0])) {
        // Empty boards are still to be typed, and equal full ones are a class's answers.
        canRepeat = puzzle->filledCount() > 0 && puzzle->filledCount() < cellCount;
    }
    for (std::size_t place = 0; const qsizetype index : group) {
        RowFacts facts = m_facts[index];
        facts.isRepeat = canRepeat && place > 0;
        facts.isDisputed = answers && answers->isDisputed(place);
        if (facts != m_facts[index]) {
            set(index, facts);
            changed << index;
        }
        ++place;
    }
}

RowFacts ListFacts::factsOf(qsizetype index) const
{
    const auto [verdict, hasWarning, hasDoubts, isUnsure] = m_rows->summaryOf(index);
    RowFacts facts{.outcome = isUnsure ? Outcome::Unsure : outcomeOf(verdict),
                   .hasWarning = hasWarning,
                   .hasDoubts = hasDoubts};
    if (verdict && m_assignment) {
        const Marking marking =
            markingOf(hasDoubts ? m_rows->item(index).state : m_rows->boardOf(index), *m_assignment);
        facts.outcome = outcomeOf(marking.mark);
        facts.puzzle = static_cast<quint16>(marking.puzzle);
    }
    return facts;
}

void ListFacts::set(qsizetype index, const RowFacts& facts)
{
    --m_counts[std::exchange(m_facts[index], facts)];
    ++m_counts[facts];
}

void ListFacts::setGrade(qsizetype index, Grade grade)
{
    RowFacts facts = m_facts[index];
    facts.grade = grade;
    set(index, facts);
}

qsizetype ListFacts::count(const Trait& trait) const
{
    qsizetype sum = 0;
    for (const auto& [facts, count] : m_counts)
        sum += facts.has(trait) ? count : 0;
    return sum;
}

QString ListFacts::titleOf(qsizetype index) const
{
    QString title = m_rows->item(index).title;
    return title.isEmpty() ? ReadWords::untitled(index + 1) : printable(title.replace('\n', ' '));
}

} // namespace sudoku::ui
