#pragma once

#include "ui/model/list_model.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QTableView;

namespace sudoku::ui {

class Grader;

/// The list of boards, with its filter and its totals.
class ListPanel : public QWidget
{
    Q_OBJECT

public:
    /// Each command gets a button. Those for `editing` show only while the list can be edited.
    ListPanel(ListModel& model, const QList<QAction*>& commands, const QList<QAction*>& editing,
              QWidget* parent = nullptr);

    /// Marks the record that the grid shows, or none.
    void mark(std::optional<qsizetype> index);
    void showTotals();
    void setVerdictsShown(bool shown);
    void setEditable(bool editable);

    /// The width is the one that the panel last had.
    QSize sizeHint() const override;

signals:
    /// The user went to a row. It stays marked only if mark() confirms it.
    void recordRequested(qsizetype index);
    void rowDoubleClicked();

protected:
    void hideEvent(QHideEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void setUpTable();
    void onSelectionChanged();
    void onModelReset();
    void fitColumns();
    void gradeRowsInView();

    ListModel& m_model;
    std::optional<qsizetype> m_marked;
    Grader* m_grader;
    QComboBox* m_filter;
    QTableView* m_table;
    QLabel* m_totals;
    QWidget* m_editingRow;
};

} // namespace sudoku::ui
