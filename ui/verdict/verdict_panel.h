#pragma once

#include "ui/model/board_model.h"

#include <QWidget>

namespace sudoku::ui {

class CardList;
class VerdictCard;

/// Beside the board: the verdict, and each duplicate in words.
class VerdictPanel : public QWidget
{
    Q_OBJECT

public:
    explicit VerdictPanel(const BoardModel& model, QWidget* parent = nullptr);

    /// `line` goes under the verdict, and `slips` under the duplicates.
    void addSolving(QWidget* line, QWidget* slips);

signals:
    void conflictChosen(const sudoku::Conflict& conflict);
    void examplesRequested();

private:
    void refresh();
    void choose(int row);
    QWidget* createWelcome();

    const BoardModel& m_model;
    const Document& m_document;
    VerdictCard* m_verdict;
    CardList* m_duplicates;
    QWidget* m_welcome;
};

} // namespace sudoku::ui
