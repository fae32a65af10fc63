#pragma once

#include "ui/model/list_model.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QProgressBar;
class QTableView;

namespace sudoku::ui {

/// The list of boards, with its filter, its totals and, while it is read, progress and Cancel.
class ListPanel : public QWidget
{
    Q_OBJECT

public:
    /// `commands` get a button each.
    explicit ListPanel(const QList<QAction*>& commands, QWidget* parent = nullptr);

    /// Null for none.
    void setModel(ListModel* model);
    /// Marks the record that the grid shows, or none.
    void mark(std::optional<qsizetype> index);
    /// Nothing when reading is over.
    void showProgress(std::optional<int> percent);
    void showTotals();
    void setVerdictsShown(bool shown);

    /// As wide as it was last time.
    QSize sizeHint() const override;

signals:
    /// The user went to a row. It stays marked only if mark() confirms it.
    void recordRequested(qsizetype index);
    void cancelRequested();

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void filter(int choice);

    ListModel* m_model = nullptr;
    std::optional<qsizetype> m_marked;
    QComboBox* m_filter;
    QTableView* m_table;
    QLabel* m_totals;
    QWidget* m_progressRow;
    QProgressBar* m_progress;
};

} // namespace sudoku::ui
