#pragma once

#include "ui/solving/solution_worker.h"

#include <QWidget>

namespace sudoku::ui {

class CardList;
class FlatButton;
class Label;
class Session;

/// For a board with no solution: the possible slips, to be checked against the paper.
class SlipList : public QWidget
{
    Q_OBJECT

public:
    SlipList(const Session& session, const SolutionWorker& worker, QWidget* parent = nullptr);

signals:
    void chosen(const sudoku::Slip& slip);
    void applied(const sudoku::Slip& slip);

private:
    /// The highlighted one, or else the only one.
    std::optional<Slip> slipToApply() const;
    void followSelection();
    void refresh();

    const Session& m_session;
    const SolutionWorker& m_worker;
    Label* m_heading;
    CardList* m_cards;
    FlatButton* m_apply;
};

} // namespace sudoku::ui
