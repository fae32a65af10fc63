#include "ui/model/list_model.h"

#include "core/words/board_words.h"
#include "core/words/read_words.h"
#include "ui/model/board_list.h"

#include <algorithm>

namespace sudoku::ui {

ListModel::ListModel(const Rows& rows, QObject* parent)
    : QAbstractTableModel(parent)
    , m_rows(&rows)
{
    setRows(rows);
}

void ListModel::setRows(const Rows& rows)
{
    reset(rows, m_assignment);
}

void ListModel::setAssignment(const Assignment* assignment)
{
    reset(*m_rows, assignment);
}

void ListModel::reset(const Rows& rows, const Assignment* assignment)
{
    beginResetModel();
    m_rows = &rows;
    m_assignment = assignment;
    m_filter.reset();
    m_shown = recomputeRows(0, std::ssize(m_facts), rows.size());
    endResetModel();
    emit recordsChanged();
}

std::vector<int> ListModel::recomputeRows(qsizetype at, qsizetype removed, qsizetype added)
{
    for (qsizetype index = at; index < at + removed; ++index) {
        --m_counts[static_cast<std::size_t>(m_facts[index].outcome)];
        m_warningCount -= static_cast<int>(m_facts[index].hasWarning);
    }
    m_facts.insert(m_facts.erase(m_facts.begin() + at, m_facts.begin() + at + removed), added, {});
    std::vector<int> shown;
    for (qsizetype index = at; index < at + added; ++index) {
        const auto [verdict, hasWarning] = m_rows->summaryOf(index);
        m_facts[index] = {.outcome = verdict && m_assignment
                                         ? outcomeOf(m_rows->boardOf(index), *m_assignment)
                                         : outcomeOf(verdict),
                          .hasWarning = hasWarning};
        ++m_counts[static_cast<std::size_t>(m_facts[index].outcome)];
        m_warningCount += static_cast<int>(hasWarning);
        if (shows(index))
            shown.push_back(static_cast<int>(index));
    }
    return shown;
}

void ListModel::splice(qsizetype at, qsizetype removed, qsizetype added)
{
    const int first = rowFrom(at);
    const int old = rowFrom(at + removed) - first;
    const std::vector<int> fresh = recomputeRows(at, removed, added);
    const int kept = std::min(old, static_cast<int>(fresh.size()));

    // The records have moved already, so the rows must point to them before any view is told.
    const auto rows = m_shown.begin() + first;
    std::copy_n(fresh.begin(), kept, rows);
    std::fill(rows + kept, rows + old, -1);
    if (added != removed)
        std::for_each(rows + old, m_shown.end(),
                      [&](int& index) { index += static_cast<int>(added - removed); });

    if (old > kept) {
        beginRemoveRows({}, first + kept, first + old - 1);
        m_shown.erase(rows + kept, rows + old);
        endRemoveRows();
    } else if (std::ssize(fresh) > kept) {
        beginInsertRows({}, first + kept, first + static_cast<int>(fresh.size()) - 1);
        m_shown.insert(rows + kept, fresh.begin() + kept, fresh.end());
        endInsertRows();
    }
    // A board without a title is named by its number, which changes with the rows before it.
    if (const int end = added == removed ? first + kept : rowCount(); end > first)
        emit dataChanged(index(first, 0), index(end - 1, columnCount() - 1));
    emit recordsChanged();
}

QList<Outcome> ListModel::outcomes() const
{
    using enum Outcome;
    return m_assignment ? QList{Right, Unfinished, Wrong, Altered, Other, Unreadable}
                        : QList{Conflict, Incomplete, Solved, Unreadable};
}

void ListModel::setFilter(std::optional<Outcome> filter)
{
    beginResetModel();
    m_filter = filter;
    m_shown.clear();
    for (int index = 0; index < std::ssize(m_facts); ++index) {
        if (shows(index))
            m_shown.push_back(index);
    }
    endResetModel();
}

int ListModel::rowFrom(qsizetype index) const
{
    return static_cast<int>(std::ranges::lower_bound(m_shown, index) - m_shown.begin());
}

void ListModel::setGrade(qsizetype index, const Board& puzzle, Grade grade)
{
    if (index >= m_rows->size() || m_rows->puzzleOf(index) != puzzle)
        return;
    m_facts[index].grade = grade;
    if (const int row = rowFrom(index); shows(index))
        emit dataChanged(this->index(row, SolutionsColumn), this->index(row, DifficultyColumn));
}

int ListModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_shown.size());
}

int ListModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : DifficultyColumn + 1;
}

QVariant ListModel::data(const QModelIndex& index, int role) const
{
    const qsizetype at = index.isValid() ? indexAt(index.row()) : -1;
    if (at < 0)
        return {};
    if (role == Qt::DisplayRole)
        return text(at, index.column());
    if ((role == Qt::ToolTipRole || role == Qt::AccessibleTextRole) && index.column() <= VerdictColumn) {
        QStringList lines{text(at, index.column())};
        if (index.column() == VerdictColumn)
            lines += ReadWords::sentences(m_rows->item(at).record().warnings);
        // A tool tip is markup, so its text is escaped.
        return role == Qt::ToolTipRole
                   ? "<qt>" + lines.join('\n').toHtmlEscaped().replace('\n', "<br>") + "</qt>"
                   : lines.join(". ");
    }
    if (role == Qt::TextAlignmentRole && index.column() == FilledColumn)
        return static_cast<int>(Qt::AlignCenter);
    if (role == toneRole)
        return tone(at, index.column());
    return {};
}

QVariant ListModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Board"), m_assignment ? tr("Mark") : tr("Verdict"), tr("Filled"), tr("Solutions"),
                       tr("Difficulty")}
        .value(section);
}

QString ListModel::text(qsizetype index, int column) const
{
    switch (column) {
    case NameColumn: {
        QString title = m_rows->item(index).title;
        return title.isEmpty() ? BoardList::untitled(index + 1) : printable(title.replace('\n', ' '));
    }
    case VerdictColumn:
        return verdictText(index);
    case SolutionsColumn:
        return OutcomeWords::solutions(grade(index));
    case DifficultyColumn:
        return OutcomeWords::difficulty(grade(index));
    default:
        return m_rows->summaryOf(index).verdict ? QString::number(m_rows->boardOf(index).filledCount())
                                                : QString();
    }
}

QString ListModel::verdictText(qsizetype index) const
{
    const io::Record record = m_rows->item(index).record();
    if (record.error)
        return BoardWords::capitalised(ReadWords::cause(*record.error));
    const QString verdict = m_assignment
                                ? OutcomeWords::name(m_facts[index].outcome)
                                : BoardWords::verdict(verdictOf(record.board),
                                                      static_cast<int>(findConflicts(record.board).size()));
    if (const int doubts =
            static_cast<int>(record.doubts.size()) + (m_assignment ? m_assignment->doubtCount : 0);
        doubts > 0)
        return "? " + verdict + ", " + BoardWords::doubtNote(doubts);
    return record.warnings.isEmpty() ? verdict : "⚠ " + verdict;
}

ListModel::Tone ListModel::tone(qsizetype index, int column) const
{
    if (column == SolutionsColumn)
        return grade(index) < Grade::Full ? Warning : Plain;
    constexpr std::array<Tone, outcomeCount> tones{Bad, Plain, Good, Bad, Bad, Bad, Plain, Good, Quiet};
    return column == VerdictColumn ? tones[static_cast<std::size_t>(m_facts[index].outcome)] : Plain;
}

} // namespace sudoku::ui
