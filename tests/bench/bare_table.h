#pragma once

#include <QHeaderView>
#include <QStandardItemModel>
#include <QTableView>

namespace sudoku::bench {

/// The yardstick for the window: the least that Qt needs to show 81 digits in a table that fills its space.
class BareTable : public QTableView
{
public:
    BareTable()
    {
        auto* digits = new QStandardItemModel(9, 9, this);
        for (int cell = 0; cell < 81; ++cell)
            digits->setItem(cell / 9, cell % 9, new QStandardItem(QString::number(cell % 9 + 1)));
        QTableView::setModel(digits);
        horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
        verticalHeader()->setSectionResizeMode(QHeaderView::Stretch);
        resize(912, 690);
    }
};

} // namespace sudoku::bench
