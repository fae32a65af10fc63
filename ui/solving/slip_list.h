#pragma once

#include "ui/solving/slip_finder.h"

#include <QWidget>

namespace sudoku::ui {

class CardList;
class GridView;
class Label;
class Session;

/// For a copy that may not have come out right, shows the possible repairs, to be checked against the paper;
/// or else marks the cells to look at again. While marking, it shows the likely misreadings.
class SlipList : public QWidget
{
    Q_OBJECT

public:
    SlipList(Session& session, GridView& grid, QWidget* parent = nullptr);

private:
    void onBoardChanged();
    std::vector<Slip> slips() const;
    void refresh();
    CellSet markedCells() const;
    QString heading() const;
    void apply(const Slip& slip);

    Session& m_session;
    GridView& m_grid;
    SlipFinder m_finder{this};
    Label* m_heading;
    CardList* m_cards;
    std::vector<std::vector<Slip>> m_slips; ///< for each card, one for each button
};

} // namespace sudoku::ui
