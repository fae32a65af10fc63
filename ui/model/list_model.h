#pragma once

#include "ui/model/list_facts.h"

#include <QAbstractTableModel>
#include <QItemSelectionModel>

namespace sudoku::ui {

/// A list as the user has filtered, searched and sorted it, with the rows that are selected. A *row* here is
/// a place in this order, and an *index* a place in the list itself.
///
/// It works out the whole order after each change. QSortFilterProxyModel would patch it row by row, which
/// takes quadratic time, and would map a million rows that are in their own order.
class ListModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column {
        NameColumn,
        VerdictColumn,
        FilledColumn,
        SolutionsColumn,
        DifficultyColumn,
        PuzzleColumn, ///< this and the next are for marking
        FileColumn
    };
    /// Gives the colour that a cell's text calls for, as a Tone.
    static constexpr int toneRole = Qt::UserRole;
    enum Tone { Plain, Good, Bad, Warning, Quiet };

    explicit ListModel(const Rows& rows, QObject* parent = nullptr);

    const Rows& rows() const { return m_facts.rows(); }
    const ListFacts& facts() const { return m_facts; }
    /// `set` is null while nothing is being marked.
    void reset(const Rows& rows, const AssignmentFile* set);
    /// Call this once `added` records stand where `removed` stood, from `at` on.
    void splice(qsizetype at, qsizetype removed, qsizetype added);
    void setGrades(const QList<std::pair<Board, Grade>>& grades);

    /// An index into the facts' filters.
    int filter() const { return m_filter; }
    const QString& search() const { return m_search; }
    /// Shows only the rows that the filter holds for, and that have `search` in their names.
    void narrow(int filter, const QString& search);
    /// Shows all rows in their own order, as for a list that has just been opened.
    void startAfresh();
    /// Rows can be moved only while the list can be edited, shows in its own order, and is not being marked.
    bool canMoveRows() const { return m_sortColumn < 0 && !m_facts.isLong() && !m_facts.set(); }

    qsizetype indexAt(int row) const { return m_order ? (*m_order)[row] : row; }
    /// Returns -1 if the record is not shown.
    int rowOf(qsizetype index) const;
    /// Returns the record that is shown just after `index`, or for a negative `direction` just before it. The
    /// record `index` need not be shown.
    std::optional<qsizetype> neighbourOf(qsizetype index, int direction) const;

    QItemSelectionModel& selection() { return m_selection; }
    int selectedCount() const;
    /// Returns the indexes in the order in which they are shown.
    QList<qsizetype> selected() const;
    /// Selects those of the records that are shown, and puts the selection's cursor on `current`.
    void select(const QList<qsizetype>& indexes, qsizetype current);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role = Qt::DisplayRole) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    void sort(int column, Qt::SortOrder order) override;

signals:
    /// A splice or a reset has ended.
    void recordsChanged();
    void gradesChanged();
    /// The user has changed the filter, the search or the order.
    void arranged();
    void startedAfresh();

private:
    /// The index in each row; nothing if all are shown in their own order.
    using Order = std::optional<std::vector<int>>;
    /// Tells where a record is after a splice, or gives -1 if it has gone.
    using Move = std::function<qsizetype(qsizetype)>;

    Order wantedOrder() const;
    /// Puts the rows in the wanted order, and keeps the selection on its records. Returns whether rows have
    /// moved.
    bool rearrange(const Move& move = {});
    /// Equal rows keep their own order, whichever way the list is sorted.
    std::pair<int, qsizetype> sortKeyOf(qsizetype index) const;
    /// Has the views paint one record again, or all. Painting all takes longer than the rest of a key.
    void announce(std::optional<qsizetype> only);

    ListFacts m_facts;
    int m_filter = 0;
    QString m_search;
    int m_sortColumn = -1;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
    Order m_order;
    std::vector<int> m_rowOfIndex; ///< the inverse of m_order, if there is one
    int m_rowCount;
    QItemSelectionModel m_selection{this};
};

} // namespace sudoku::ui
