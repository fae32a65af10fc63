#pragma once

#include "ui/model/list_model.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;

namespace sudoku::ui {

class BoardTable;

/// The list of boards, with its search, its filter and its totals.
class ListPanel : public QWidget
{
    Q_OBJECT

public:
    /// Each command gets a button: with its icon for `editing`, and with its text for `exports`.
    ListPanel(ListModel& rows, const QList<QAction*>& editing, const QList<QAction*>& exports);

    BoardTable& table() const { return *m_table; }
    /// Selects the record that the grid shows, or none. A selection that the user made round it stays.
    void mark(std::optional<qsizetype> index);
    void setVerdictsShown(bool shown);
    void focusSearch();

    /// The width is the one that the panel last had.
    QSize sizeHint() const override;

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void onModelReset();
    void onArranged();
    void showTotals();

    ListModel& m_rows;
    std::optional<qsizetype> m_marked;
    QLineEdit* m_search;
    QComboBox* m_filter;
    BoardTable* m_table;
    QLabel* m_totals;
};

} // namespace sudoku::ui
