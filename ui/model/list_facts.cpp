#include "ui/model/list_facts.h"

#include "core/io/input_files.h"
#include "core/words/read_words.h"
#include "ui/model/document.h"

#include <QSet>

namespace sudoku::ui {

namespace {

std::size_t keyOf(const std::optional<Board>& puzzle)
{
    return puzzle ? qHashBits(puzzle->values().data(), cellCount) : 0;
}

/// Makes `added` elements of `removed` from `at` on, and sets each to what `make` gives for its index.
template <typename Element, typename Make>
void replace(std::vector<Element>& list, qsizetype at, qsizetype removed, qsizetype added, Make make)
{
    if (added < removed)
        list.erase(list.begin() + at + added, list.begin() + at + removed);
    else
        list.insert(list.begin() + at + removed, added - removed, Element());
    for (qsizetype index = at; index < at + added; ++index)
        list[index] = make(index);
}

} // namespace

ListFacts::ListFacts(const Rows& rows, const AssignmentFile* set)
    : m_rows(&rows)
    , m_set(set)
    , m_isLong(rows.size() > Document::mostItems)
    , m_filters(RowWords::filters(set != nullptr, m_isLong))
{
    splice(0, 0, rows.size());
}

bool ListFacts::splice(qsizetype at, qsizetype removed, qsizetype added)
{
    replace(m_facts, at, removed, added, [this](qsizetype index) { return factsOf(index); });
    const std::optional<Entry> old = removed == 1 && added == 1 ? std::optional(m_entries[at]) : std::nullopt;
    if (!m_isLong)
        replace(m_entries, at, removed, added, [this](qsizetype index) { return entryOf(index); });
    const bool keepsNames = old && old->title == m_entries[at].title && old->handIn == m_entries[at].handIn;
    if (keepsNames) {
        std::tie(m_entries[at].owner, m_entries[at].hasNamesake) = std::tie(old->owner, old->hasNamesake);
    } else {
        m_nameRanks.clear();
        findOwners();
    }
    for (qsizetype index = at; index < at + added && !m_isLong; ++index)
        m_facts[index].grade = m_grades.value(m_entries[index].puzzle);
    const QList<qsizetype> changed = compareRows();
    count();
    return keepsNames && changed.count(at) == changed.size();
}

QList<qsizetype> ListFacts::setGrades(const QList<std::pair<Board, Grade>>& grades)
{
    for (const auto& [puzzle, grade] : grades)
        m_grades.insert(keyOf(puzzle), grade);
    QList<qsizetype> graded;
    for (qsizetype index = 0; index < std::ssize(m_entries); ++index) {
        if (m_facts[index].grade == Grade::Unknown && m_grades.contains(m_entries[index].puzzle)) {
            m_facts[index].grade = m_grades[m_entries[index].puzzle];
            graded << index;
        }
    }
    if (!graded.isEmpty())
        count();
    return graded;
}

Grade ListFacts::gradeAt(qsizetype index) const
{
    return m_isLong ? m_grades.value(keyOf(m_rows->puzzleOf(index))) : m_facts[index].grade;
}

RowFacts ListFacts::factsOf(qsizetype index) const
{
    RowFacts facts{m_rows->summaryOf(index)};
    if (facts.isBoard && m_set) {
        const Marking marking =
            markingOf(facts.hasDoubts ? m_rows->item(index).state : m_rows->boardOf(index), m_set->puzzles);
        facts.mark = marking.mark;
        facts.puzzle = static_cast<quint16>(marking.puzzle);
    }
    return facts;
}

ListFacts::Entry ListFacts::entryOf(qsizetype index) const
{
    const Item item = m_rows->item(index);
    const std::optional<Board> puzzle = item.puzzle();
    // Empty boards are still to be typed, and equal full ones are a class's answers.
    const int clues = puzzle ? puzzle->filledCount() : 0;
    return {item.title, keyOf(puzzle), clues > 0 && clues < cellCount, m_set ? item.handIn(index) : HandIn()};
}

void ListFacts::findOwners()
{
    if (!m_set)
        return;
    QList<HandIn> handIns;
    for (const Entry& entry : m_entries)
        handIns << entry.handIn;
    QHash<QString, QSet<QString>> idsByName;
    for (auto entry = m_entries.begin(); const std::optional<Owner>& owner : ownersOf(handIns, m_set->path)) {
        entry++->owner = owner;
        if (owner)
            idsByName[owner->pupil.name] << owner->pupil.id;
    }
    for (qsizetype index = 0; Entry & entry : m_entries) {
        entry.hasNamesake = entry.owner && idsByName.value(entry.owner->pupil.name).size() > 1;
        if (!m_facts[index].mark) // it may have been taken for the file that was set
            m_facts[index].mark = factsOf(index).mark;
        ++index;
    }
}

QHash<qsizetype, QList<qsizetype>> ListFacts::groupRows()
{
    // While marking, the rows of a group are a pupil's answers to one puzzle. Otherwise they have one puzzle.
    QHash<std::size_t, qsizetype> firstOfGroup;
    firstOfGroup.reserve(std::ssize(m_entries));
    QHash<qsizetype, QList<qsizetype>> groups;
    for (qsizetype index = 0; index < std::ssize(m_entries); ++index) {
        const Entry& entry = m_entries[index];
        if (!entry.owner)
            m_facts[index].mark.reset();
        if (m_set ? !m_facts[index].mark : !entry.canRepeat)
            continue;
        const std::size_t key = m_set ? qHash(entry.owner->pupil, m_facts[index].puzzle) : entry.puzzle;
        if (const qsizetype first = firstOfGroup.value(key, -1); first >= 0)
            groups[first] << index;
        else
            firstOfGroup.insert(key, index);
    }
    return groups;
}

QList<qsizetype> ListFacts::compareRows()
{
    const QHash<qsizetype, QList<qsizetype>> groups = groupRows();
    std::vector<bool> isFlagged(m_entries.size());
    for (const auto& [first, others] : groups.asKeyValueRange()) {
        const QList<qsizetype> flagged = m_set ? others + QList{first} : others;
        std::vector<MarkedBoard> answers;
        for (const qsizetype index : m_set ? flagged : QList<qsizetype>())
            answers.push_back({m_rows->boardOf(index), *m_facts[index].mark});
        const bool differ = m_set && countedAmong(answers).differ;
        for (const qsizetype index : flagged)
            isFlagged[index] = !m_set || (differ && isAttempt(*m_facts[index].mark));
    }
    QList<qsizetype> changed;
    for (qsizetype index = 0; index < std::ssize(m_entries); ++index) {
        if (std::exchange(m_set ? m_facts[index].isDisputed : m_facts[index].isRepeat, isFlagged[index])
            != isFlagged[index])
            changed << index;
    }
    return changed;
}

void ListFacts::count()
{
    m_counts.clear();
    for (const Filter& filter : std::as_const(m_filters))
        m_counts << std::ranges::count_if(m_facts, filter.holds);
    m_hasDoubts = std::ranges::any_of(m_facts, &RowFacts::hasDoubts);
}

QString ListFacts::titleOf(qsizetype index) const
{
    QString title = m_isLong ? m_rows->item(index).title : m_entries[index].title;
    return title.isEmpty() ? ReadWords::untitled(index + 1) : printable(title.replace('\n', ' '));
}

QString ListFacts::nameOf(qsizetype index) const
{
    if (m_isLong || !m_entries[index].owner)
        return titleOf(index);
    const auto& [pupil, file] = *m_entries[index].owner;
    const QString id =
        m_entries[index].hasNamesake && !pupil.id.isEmpty() ? " (" + pupil.id + ')' : QString();
    return printable((pupil.name + id + (m_facts[index].isDisputed ? ": " + file : QString())).simplified());
}

int ListFacts::rankOfName(qsizetype index) const
{
    if (m_nameRanks.empty()) {
        const io::NameOrder order;
        std::vector<std::pair<QCollatorSortKey, int>> keys;
        keys.reserve(m_facts.size());
        for (int row = 0; row < size(); ++row)
            keys.emplace_back(order.keyOf(nameOf(row)), row);
        std::sort(keys.begin(), keys.end());
        m_nameRanks.resize(keys.size());
        for (int place = 0; const auto& [key, row] : keys)
            m_nameRanks[row] = place++;
    }
    return m_nameRanks[index];
}

qsizetype ListFacts::originalOf(qsizetype index) const
{
    return std::ranges::find(m_entries, m_entries[index].puzzle, &Entry::puzzle) - m_entries.begin();
}

} // namespace sudoku::ui
