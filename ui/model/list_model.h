#pragma once

#include "ui/model/board_list.h"

#include <QAbstractTableModel>

namespace sudoku::ui {

/// A list as a table, filtered by outcome. It filters by itself: a proxy model would double the memory.
class ListModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { NameColumn, VerdictColumn, FilledColumn };
    /// Gives the Outcome of a row, as a number.
    static constexpr int outcomeRole = Qt::UserRole;

    using QAbstractTableModel::QAbstractTableModel;

    const BoardList& boards() const { return m_boards; }
    void append(const BoardList& more);
    /// The filter stays.
    void replaceAll(BoardList boards);

    void setFilter(std::optional<Outcome> filter);

    qsizetype indexAt(int row) const { return m_shown[row]; }
    /// The row that shows the record; if the filter hides it, the row after where it would be.
    int rowFrom(qsizetype index) const;

    /// The rows that the filter shows, for a spreadsheet.
    QByteArray toCsv() const;

    static QString nameOf(Outcome outcome);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    bool shows(Outcome outcome) const { return !m_filter || m_filter == outcome; }
    void findRows();
    QString nameOf(qsizetype index, const io::Record& record) const;
    QString text(qsizetype index, int column) const;

    BoardList m_boards;
    std::optional<Outcome> m_filter;
    std::vector<int> m_shown; ///< the index of each row's record, ascending
};

} // namespace sudoku::ui
