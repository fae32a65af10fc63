#include "ui/model/list_model.h"

#include <ranges>

namespace sudoku::ui {

ListModel::ListModel(const Rows& rows, QObject* parent)
    : QAbstractTableModel(parent)
    , m_facts(rows, nullptr)
    , m_rowCount(static_cast<int>(rows.size()))
{
}

void ListModel::reset(const Rows& rows, const AssignmentFile* set)
{
    beginResetModel();
    m_facts = ListFacts(rows, set);
    m_filter = 0;
    m_search.clear();
    m_sortColumn = -1;
    m_order.reset();
    m_rowCount = static_cast<int>(rows.size());
    endResetModel();
    emit recordsChanged();
}

void ListModel::splice(qsizetype at, qsizetype removed, qsizetype added)
{
    const bool isOneRow = m_facts.splice(at, removed, added);
    const bool hasMoved = rearrange([=](qsizetype index) {
        if (index >= at + removed)
            return index + added - removed;
        return index < at + added ? index : -1;
    });
    if (!hasMoved)
        announce(isOneRow ? std::optional(at) : std::nullopt);
    emit recordsChanged();
}

void ListModel::setGrades(const QList<std::pair<Board, Grade>>& grades)
{
    const QList<qsizetype> graded = m_facts.setGrades(grades);
    if (m_facts.isLong() || (!graded.isEmpty() && !rearrange()))
        announce(graded.size() == 1 ? std::optional(graded[0]) : std::nullopt);
    emit gradesChanged();
}

void ListModel::announce(std::optional<qsizetype> only)
{
    const int first = only ? rowOf(*only) : 0;
    if (first >= 0 && m_rowCount > 0)
        emit dataChanged(index(first, 0), index(only ? first : m_rowCount - 1, FileColumn));
}

void ListModel::narrow(int filter, const QString& search)
{
    if (filter == m_filter && search == m_search)
        return;
    m_filter = filter;
    m_search = search;
    rearrange();
    emit arranged();
}

void ListModel::sort(int column, Qt::SortOrder order)
{
    m_sortColumn = m_facts.isLong() ? -1 : column;
    m_sortOrder = order;
    rearrange();
    emit arranged();
}

void ListModel::startAfresh()
{
    m_selection.clear();
    m_filter = 0;
    m_search.clear();
    sort(-1, Qt::AscendingOrder);
    emit startedAfresh();
}

ListModel::Order ListModel::wantedOrder() const
{
    if (m_filter == 0 && m_search.isEmpty() && m_sortColumn < 0)
        return std::nullopt;
    std::vector<std::pair<int, qsizetype>> keys;
    for (qsizetype index = 0; index < m_facts.size(); ++index) {
        if (m_facts.filters()[m_filter].holds(m_facts.at(index))
            && (m_search.isEmpty() || m_facts.nameOf(index).contains(m_search, Qt::CaseInsensitive)))
            keys.push_back(sortKeyOf(index));
    }
    if (m_sortColumn >= 0)
        std::ranges::sort(keys);
    std::vector<int> order(keys.size());
    std::ranges::transform(keys, order.begin(), [](const auto& key) { return static_cast<int>(key.second); });
    return order;
}

bool ListModel::rearrange(const Move& move)
{
    Order order = wantedOrder();
    const int count = static_cast<int>(order ? std::ssize(*order) : m_facts.size());
    if (order == m_order && count == m_rowCount && (!order || std::ssize(m_rowOfIndex) == m_facts.size()))
        return false;
    const auto recordIn = [&](int row) {
        const qsizetype record = row < 0 ? -1 : indexAt(row);
        return move && record >= 0 ? move(record) : record;
    };
    // The selection model would follow each selected cell by itself, which is far slower than selecting
    // again.
    QList<qsizetype> kept = selected();
    if (move)
        std::ranges::transform(kept, kept.begin(), move);
    const qsizetype current = recordIn(m_selection.currentIndex().row());
    m_selection.reset();

    emit layoutAboutToBeChanged();
    const QModelIndexList before = persistentIndexList();
    QList<qsizetype> records;
    for (const QModelIndex& cell : before)
        records << recordIn(cell.row());
    m_order = std::move(order);
    m_rowCount = count;
    m_rowOfIndex.assign(m_order ? m_facts.size() : 0, -1);
    for (int row = 0; m_order && row < count; ++row)
        m_rowOfIndex[indexAt(row)] = row;
    for (qsizetype at = 0; at < before.size(); ++at)
        changePersistentIndex(before[at], index(rowOf(records[at]), before[at].column()));
    emit layoutChanged();
    select(kept, current);
    return true;
}

std::pair<int, qsizetype> ListModel::sortKeyOf(qsizetype index) const
{
    const RowFacts& facts = m_facts.at(index);
    int key = 0;
    if (m_sortColumn == NameColumn) {
        key = m_facts.rankOfName(index);
    } else if (m_sortColumn == VerdictColumn) {
        const int outcome = facts.mark ? static_cast<int>(*facts.mark)
                                       : (facts.isUnsure ? -1 : static_cast<int>(facts.verdict));
        key = facts.isBoard ? 2 * outcome - static_cast<int>(facts.hasWarning || facts.isRepeat)
                            : std::numeric_limits<int>::max();
    } else if (m_sortColumn == FilledColumn) {
        key = rows().boardOf(index).filledCount();
    } else if (m_sortColumn == SolutionsColumn || m_sortColumn == DifficultyColumn) {
        key = static_cast<int>(m_sortColumn == SolutionsColumn ? std::min(facts.grade, Grade::Full)
                                                               : facts.grade);
    } else if (m_sortColumn >= 0) { // files are opened in the order of their names
        key = m_sortColumn == PuzzleColumn ? facts.puzzle : static_cast<int>(index);
    }
    return {m_sortOrder == Qt::AscendingOrder ? key : -key, index};
}

int ListModel::rowOf(qsizetype index) const
{
    if (index < 0 || index >= (m_order ? std::ssize(m_rowOfIndex) : m_rowCount))
        return -1;
    return m_order ? m_rowOfIndex[index] : static_cast<int>(index);
}

std::optional<qsizetype> ListModel::neighbourOf(qsizetype index, int direction) const
{
    const auto rows = std::views::iota(0, m_rowCount);
    const auto isBefore = [&, key = sortKeyOf(index)](int row) {
        return direction > 0 ? sortKeyOf(indexAt(row)) <= key : sortKeyOf(indexAt(row)) < key;
    };
    const auto row = std::ranges::partition_point(rows, isBefore) - rows.begin() - (direction > 0 ? 0 : 1);
    return row >= 0 && row < m_rowCount ? std::optional(indexAt(static_cast<int>(row))) : std::nullopt;
}

int ListModel::selectedCount() const
{
    int count = 0;
    for (const QItemSelectionRange& range : m_selection.selection())
        count += range.left() == 0 ? range.height() : 0;
    return count;
}

QList<qsizetype> ListModel::selected() const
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

void ListModel::select(const QList<qsizetype>& indexes, qsizetype current)
{
    QList<int> rows;
    for (const qsizetype record : indexes)
        rows << rowOf(record);
    rows.removeAll(-1);
    std::ranges::sort(rows);
    QItemSelection runs;
    for (auto first = rows.begin(); first != rows.end();) {
        auto last = std::adjacent_find(first, rows.end(), [](int a, int b) { return b > a + 1; });
        last -= last == rows.end() ? 1 : 0;
        runs.select(index(*first, 0), index(*last, FileColumn));
        first = last + 1;
    }
    m_selection.select(runs, QItemSelectionModel::ClearAndSelect);
    m_selection.setCurrentIndex(index(rowOf(current), 0), QItemSelectionModel::NoUpdate);
}

int ListModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : m_rowCount;
}

int ListModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : FileColumn + 1;
}

Qt::ItemFlags ListModel::flags(const QModelIndex& index) const
{
    const Qt::ItemFlags moving = index.isValid() ? Qt::ItemIsDragEnabled : Qt::ItemIsDropEnabled;
    return QAbstractTableModel::flags(index) | (canMoveRows() ? moving : Qt::NoItemFlags);
}

} // namespace sudoku::ui
