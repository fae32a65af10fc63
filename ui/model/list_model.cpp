#include "ui/model/list_model.h"

#include "core/words/board_words.h"
#include "core/words/read_words.h"

#include <algorithm>

namespace sudoku::ui {

ListModel::ListModel(const Rows& rows, QObject* parent)
    : QAbstractTableModel(parent)
    , m_facts(rows, nullptr)
{
}

void ListModel::reset(const Rows& rows, const Assignment* assignment)
{
    beginResetModel();
    m_facts = ListFacts(rows, assignment);
    endResetModel();
    emit recordsChanged();
}

void ListModel::splice(qsizetype at, qsizetype removed, qsizetype added)
{
    const QList<qsizetype> others = m_facts.splice(at, removed, added);
    const int endOfKept = static_cast<int>(at + std::min(removed, added));
    const int last = static_cast<int>(at + std::max(removed, added)) - 1;
    m_shiftedFrom = at + removed;
    m_shift = added - removed;
    if (removed > added) {
        beginRemoveRows({}, endOfKept, last);
        m_shift = 0;
        endRemoveRows();
    } else if (added > removed) {
        beginInsertRows({}, endOfKept, last);
        m_shift = 0;
        endInsertRows();
    }
    // The new rows are signalled again with those that changed, so that a proxy sorts them all in one go.
    if (endOfKept > at)
        emit dataChanged(index(static_cast<int>(at), 0), index(static_cast<int>(at + added) - 1, FileColumn));
    announce(others, NameColumn, FileColumn);
    emit recordsChanged();
}

void ListModel::announce(const QList<qsizetype>& rows, int firstColumn, int lastColumn)
{
    for (auto first = rows.begin(); first != rows.end();) {
        auto last = std::adjacent_find(first, rows.end(), [](qsizetype a, qsizetype b) { return b > a + 1; });
        last -= last == rows.end() ? 1 : 0;
        emit dataChanged(index(static_cast<int>(*first), firstColumn),
                         index(static_cast<int>(*last), lastColumn));
        first = last + 1;
    }
}

QList<QList<Trait>> ListModel::traits() const
{
    using enum Outcome;
    if (assignment())
        return {{Flag::NeedsLook}, {Right, Unfinished, Blank, Wrong, Altered, Other, Unsure, Unreadable}};
    const QList<Trait> verdicts{Conflict, Incomplete, Solved, Unsure, Unreadable};
    if (m_facts.isLong())
        return {verdicts, {Flag::Warning}};
    return {verdicts,
            {Flag::OneSolution, Grade::Several, Grade::NoSolution},
            {Grade::Easy, Grade::Medium, Grade::Hard},
            {Flag::Repeat, Flag::Warning}};
}

void ListModel::setGrades(const QList<Grading>& gradings)
{
    QList<qsizetype> changed;
    for (const auto& [index, puzzle, grade] : gradings) {
        if (index < m_facts.size() && rows().puzzleOf(index) == puzzle) {
            m_facts.setGrade(index, grade);
            changed << index;
        }
    }
    std::ranges::sort(changed);
    announce(changed, SolutionsColumn, DifficultyColumn);
    emit gradesChanged();
}

int ListModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_facts.size() - m_shift);
}

int ListModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : FileColumn + 1;
}

QVariant ListModel::data(const QModelIndex& index, int role) const
{
    const qsizetype at = index.row() + (index.row() < m_shiftedFrom ? 0 : m_shift);
    if (!index.isValid() || at >= m_facts.size())
        return {};
    switch (role) {
    case Qt::DisplayRole:
        return text(at, index.column());
    case Qt::AccessibleTextRole:
        return details(at, index.column()).join(". ");
    case Qt::ToolTipRole: // a tool tip is markup, so its text is escaped
        if (const QString lines = details(at, index.column()).join('\n'); !lines.isEmpty())
            return "<qt>" + lines.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
        return {};
    case Qt::TextAlignmentRole:
        return index.column() == FilledColumn || index.column() == PuzzleColumn
                   ? QVariant(static_cast<int>(Qt::AlignCenter))
                   : QVariant();
    case toneRole:
        return tone(at, index.column());
    default:
        return {};
    }
}

QVariant ListModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{assignment() && !m_facts.isLong() ? tr("Pupil") : tr("Board"),
                       assignment() ? tr("Mark") : tr("Verdict"),
                       tr("Filled"),
                       tr("Solutions"),
                       tr("Difficulty"),
                       tr("Puzzle"),
                       tr("File")}
        .value(section);
}

QString ListModel::text(qsizetype index, int column) const
{
    const RowFacts& facts = m_facts.at(index);
    const bool isBoard = facts.outcome != Outcome::Unreadable;
    switch (column) {
    case NameColumn:
        return m_facts.nameOf(index);
    case VerdictColumn:
        return verdictText(index);
    case FilledColumn:
        return isBoard ? QString::number(rows().boardOf(index).filledCount()) : QString();
    case SolutionsColumn:
        return RowWords::solutions(facts.grade);
    case DifficultyColumn:
        return RowWords::difficulty(facts.grade);
    case PuzzleColumn:
        return isBoard && facts.outcome != Outcome::Other ? QString::number(facts.puzzle + 1) : QString();
    default:
        return m_facts.titleOf(index);
    }
}

QString ListModel::verdictText(qsizetype index) const
{
    const RowFacts& facts = m_facts.at(index);
    const io::Record record = rows().item(index).record();
    if (record.error)
        return BoardWords::capitalised(ReadWords::cause(*record.error));
    // Most boards are unfinished and have no duplicates, which goes without saying.
    QStringList parts;
    if (assignment())
        parts << RowWords::name(facts.outcome);
    else if (facts.outcome != Outcome::Incomplete || facts.hasWarning)
        parts << BoardWords::verdict(record.state());
    if (facts.isRepeat)
        parts << tr("same as %1").arg(m_facts.nameOf(m_facts.originalOf(index)));
    if (facts.isDisputed)
        parts << tr("answers that differ");
    if (facts.hasDoubts)
        return "? " + (parts << BoardWords::doubts(record.state())).join(", ");
    return (facts.hasWarning || facts.isDisputed ? "⚠ " : "") + BoardWords::capitalised(parts.join(", "));
}

QStringList ListModel::details(qsizetype index, int column) const
{
    QStringList lines{text(index, column)};
    if (column == NameColumn && lines[0] != m_facts.titleOf(index))
        lines << m_facts.titleOf(index);
    if (column == VerdictColumn && lines[0].isEmpty())
        lines = {BoardWords::verdict(Verdict::Incomplete, 0)};
    if (column == VerdictColumn)
        lines += ReadWords::sentences(rows().item(index).record().warnings);
    return lines;
}

ListModel::Tone ListModel::tone(qsizetype index, int column) const
{
    const RowFacts& facts = m_facts.at(index);
    if (column == SolutionsColumn)
        return facts.grade < Grade::Full ? Warning : Plain;
    if (column != VerdictColumn)
        return column == FileColumn ? Quiet : Plain;
    constexpr std::array tones{Bad, Plain, Good, Warning, Bad, Bad, Bad, Quiet, Plain, Good, Quiet};
    static_assert(tones.size() == static_cast<std::size_t>(Outcome::Unreadable) + 1);
    const Tone ofOutcome = tones[static_cast<std::size_t>(facts.outcome)];
    return facts.isRepeat && ofOutcome == Plain ? Warning : ofOutcome;
}

} // namespace sudoku::ui
