#pragma once

#include "core/io/input_files.h"
#include "ui/model/list_model.h"

#include <QItemSelectionModel>
#include <QSortFilterProxyModel>

namespace sudoku::ui {

/// A list as the user has filtered, searched and sorted it, with the rows that are selected. A *row* here is
/// a place in this order, and an *index* a place in the list itself.
class ShownRows : public QSortFilterProxyModel
{
    Q_OBJECT

public:
    explicit ShownRows(ListModel& list, QObject* parent = nullptr);

    ListModel& list() const { return m_list; }

    const std::optional<Trait>& filter() const { return m_filter; }
    const QString& search() const { return m_search; }
    /// Shows only the rows that have the trait, and `search` in their names. It also clears the selection.
    void narrow(const std::optional<Trait>& filter, const QString& search);
    /// Shows all rows in their own order, as for a list that has just been opened.
    void startAfresh();
    /// Rows can be moved only while the list can be edited, and shows in its own order.
    bool canMoveRows() const { return sortColumn() < 0 && !m_list.facts().isLong(); }

    qsizetype indexAt(int row) const { return mapToSource(index(row, 0)).row(); }
    /// Returns -1 if the record is not shown.
    int rowOf(qsizetype index) const { return mapFromSource(m_list.index(static_cast<int>(index), 0)).row(); }
    /// Returns the record that is shown just after `index`, or for a negative `direction` just before it. The
    /// record `index` need not be shown.
    std::optional<qsizetype> neighbourOf(qsizetype index, int direction) const;

    QItemSelectionModel& selection() { return m_selection; }
    int selectedCount() const;
    /// Returns the indexes in the order in which they are shown.
    QList<qsizetype> selected() const;
    /// Selects those of the records that are shown, and puts the selection's cursor on `current`.
    void select(const QList<qsizetype>& indexes, qsizetype current);

    void sort(int column, Qt::SortOrder order) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

signals:
    /// The filter, the search or the order has changed.
    void arranged();
    void startedAfresh();

protected:
    bool filterAcceptsRow(int index, const QModelIndex& parent) const override;
    bool lessThan(const QModelIndex& left, const QModelIndex& right) const override;

private:
    int sortKeyOf(qsizetype index) const;
    /// Whether the first record is shown before the second, or would be.
    bool precedes(qsizetype first, qsizetype second) const;

    ListModel& m_list;
    QItemSelectionModel m_selection{this};
    std::optional<Trait> m_filter;
    QString m_search;
    io::NameOrder m_nameOrder;
};

} // namespace sudoku::ui
