#pragma once

#include "ui/solving/slip_finder.h"

#include <QWidget>

namespace sudoku::ui {

class CardList;
class FlatButton;
class GridView;
class Label;
class Session;

/// Lists the possible slips in a board that was copied wrongly, to be checked against the paper, or else the
/// cells to look at again. It marks them on the board, and applies the slip that is chosen.
class SlipList : public QWidget
{
    Q_OBJECT

public:
    SlipList(Session& session, GridView& grid, QWidget* parent = nullptr);

private:
    void onBoardChanged();
    void refresh();
    QString heading() const;
    /// Returns the highlighted slip, or else the only one.
    std::optional<Slip> slipToApply() const;
    void onSelectionChanged();
    void apply();

    Session& m_session;
    GridView& m_grid;
    SlipFinder m_finder{this};
    Label* m_heading;
    CardList* m_cards;
    FlatButton* m_apply;
};

} // namespace sudoku::ui
