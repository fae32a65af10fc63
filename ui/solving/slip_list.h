#pragma once

#include "ui/solving/slip_finder.h"

#include <QWidget>

class QScrollArea;

namespace sudoku::ui {

class GridView;
class Label;
class RepairCard;
class Session;

/// For a copy that may not have come out right, shows the possible repairs, to be checked against the paper;
/// or else marks the cells to look at again. While marking, it shows the likely misreadings.
class SlipList : public QWidget
{
    Q_OBJECT

public:
    SlipList(Session& session, GridView& grid, QWidget* parent = nullptr);

signals:
    /// Buttons may have been made, which have no place in the tab order yet.
    void buttonsChanged();

protected:
    void changeEvent(QEvent* event) override;

private:
    void onBoardChanged();
    std::vector<Slip> slips() const;
    void refresh();
    CellSet markedCells() const;
    QString heading() const;
    /// Makes the card if it is the first time that so many are needed.
    RepairCard* cardAt(qsizetype index);
    void apply(const Slip& slip);

    Session& m_session;
    GridView& m_grid;
    SlipFinder m_finder{this};
    Label* m_heading;
    QScrollArea* m_scroller;
    QList<RepairCard*> m_cards;
};

} // namespace sudoku::ui
