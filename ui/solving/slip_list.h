#pragma once

#include "core/solver/copy_review.h"
#include "ui/session/background.h"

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
    SlipList(Session& session, GridView& grid);

    /// Whether an answer is still to come.
    bool isSearching() const { return m_search.isRunning(); }
    /// They are empty until the search has ended.
    const CopyReview& findings() const { return m_findings; }

private:
    /// Starts a search in the background; without a copy, it only cancels the last.
    void search(const std::optional<Copy>& copy);
    void onBoardChanged();
    std::vector<Slip> slips() const;
    void refresh();
    CellSet markedCells() const;
    QString heading() const;
    void apply(const Slip& slip);

    Session& m_session;
    GridView& m_grid;
    Task<CopyReview> m_search;
    std::optional<Copy> m_searched;
    CopyReview m_findings;
    Label* m_heading;
    CardList* m_cards;
    std::vector<std::vector<Slip>> m_slips; ///< for each card, one for each button
};

} // namespace sudoku::ui
