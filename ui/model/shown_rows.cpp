#include "ui/model/shown_rows.h"

#include <ranges>

namespace sudoku::ui {

ShownRows::ShownRows(ListModel& list, QObject* parent)
    : QSortFilterProxyModel(parent)
    , m_list(list)
{
    // This is connected first, so that a new list is never sorted or searched as the last one was.
    connect(&list, &ListModel::modelAboutToBeReset, this, &ShownRows::startAfresh);
    QSortFilterProxyModel::setSourceModel(&list);
}

void ShownRows::narrow(const std::optional<Trait>& filter, const QString& search)
{
    if (filter == m_filter && search == m_search)
        return;
    m_filter = filter;
    m_search = search;
    m_selection.clear();
    invalidate(); // invalidateFilter() would signal each run of rows, which takes quadratic time
    emit arranged();
}

void ShownRows::startAfresh()
{
    if (sortColumn() >= 0)
        sort(-1, Qt::AscendingOrder);
    narrow(std::nullopt, {});
    m_selection.clear();
    emit startedAfresh();
}

void ShownRows::sort(int column, Qt::SortOrder order)
{
    QSortFilterProxyModel::sort(column, column < 0 ? Qt::AscendingOrder : order);
    emit arranged();
}

std::optional<qsizetype> ShownRows::neighbourOf(qsizetype index, int direction) const
{
    const auto rows = std::views::iota(0, rowCount());
    const auto isBefore = [&](int row) {
        return direction > 0 ? !precedes(index, indexAt(row)) : precedes(indexAt(row), index);
    };
    const auto row = std::ranges::partition_point(rows, isBefore) - rows.begin() - (direction > 0 ? 0 : 1);
    return row >= 0 && row < rowCount() ? std::optional(indexAt(static_cast<int>(row))) : std::nullopt;
}

int ShownRows::selectedCount() const
{
    int count = 0;
    for (const QItemSelectionRange& range : m_selection.selection())
        count += range.left() == 0 ? range.height() : 0;
    return count;
}

QList<qsizetype> ShownRows::selected() const
{
    QList<qsizetype> rows;
    for (const QItemSelectionRange& range : m_selection.selection()) {
        for (int row = range.top(); row <= range.bottom() && range.left() == 0; ++row)
            rows << row;
    }
    std::ranges::sort(rows);
    for (qsizetype& row : rows)
        row = indexAt(static_cast<int>(row));
    return rows;
}

void ShownRows::select(const QList<qsizetype>& indexes, qsizetype current)
{
    QItemSelection runs;
    for (const qsizetype record : indexes) {
        const int row = rowOf(record);
        if (row < 0)
            continue;
        const int top = !runs.isEmpty() && runs.last().bottom() == row - 1 ? runs.takeLast().top() : row;
        runs.select(index(top, 0), index(row, columnCount() - 1));
    }
    m_selection.select(runs, QItemSelectionModel::ClearAndSelect);
    m_selection.setCurrentIndex(index(rowOf(current), 0), QItemSelectionModel::NoUpdate);
}

Qt::ItemFlags ShownRows::flags(const QModelIndex& index) const
{
    const Qt::ItemFlags moving = index.isValid() ? Qt::ItemIsDragEnabled : Qt::ItemIsDropEnabled;
    return QSortFilterProxyModel::flags(index) | (canMoveRows() ? moving : Qt::NoItemFlags);
}

bool ShownRows::filterAcceptsRow(int index, const QModelIndex& /*parent*/) const
{
    const ListFacts& facts = m_list.facts();
    return (!m_filter || facts.at(index).has(*m_filter))
           && (m_search.isEmpty() || facts.nameOf(index).contains(m_search, Qt::CaseInsensitive));
}

bool ShownRows::lessThan(const QModelIndex& left, const QModelIndex& right) const
{
    // For a descending order, the base class swaps the two.
    return sortOrder() == Qt::AscendingOrder ? precedes(left.row(), right.row())
                                             : precedes(right.row(), left.row());
}

bool ShownRows::precedes(qsizetype first, qsizetype second) const
{
    int order = 0;
    if (sortColumn() == ListModel::NameColumn)
        order = m_nameOrder.compare(m_list.facts().nameOf(first), m_list.facts().nameOf(second));
    else if (sortColumn() >= 0)
        order = sortKeyOf(first) - sortKeyOf(second);
    // Equal rows keep their own order, whichever way the list is sorted.
    return order == 0 ? first < second : (order < 0) == (sortOrder() == Qt::AscendingOrder);
}

int ShownRows::sortKeyOf(qsizetype index) const
{
    const RowFacts& facts = m_list.facts().at(index);
    switch (sortColumn()) {
    case ListModel::VerdictColumn:
        return 2 * static_cast<int>(facts.outcome) - static_cast<int>(facts.hasWarning || facts.isRepeat);
    case ListModel::FilledColumn:
        return m_list.rows().boardOf(index).filledCount();
    case ListModel::SolutionsColumn:
        return static_cast<int>(std::min(facts.grade, Grade::Full));
    case ListModel::DifficultyColumn:
        return static_cast<int>(facts.grade);
    case ListModel::PuzzleColumn:
        return facts.puzzle;
    default: // files are opened in the order of their names
        return static_cast<int>(index);
    }
}

} // namespace sudoku::ui
