#pragma once

#include "ui/model/document.h"

#include <QWidget>

namespace sudoku::ui {

class CardList;
class VerdictCard;

/// Beside the board: the verdict, and each duplicate in words.
class VerdictPanel : public QWidget
{
    Q_OBJECT

public:
    explicit VerdictPanel(const Document& document, QWidget* parent = nullptr);

signals:
    void conflictChosen(const sudoku::Conflict& conflict);

private:
    void refresh();
    void choose(int row);

    const Document& m_document;
    VerdictCard* m_verdict;
    CardList* m_duplicates;
};

} // namespace sudoku::ui
