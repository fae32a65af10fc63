#pragma once

#include "ui/session/session.h"

#include <QWidget>

class QBoxLayout;

namespace sudoku::ui {

class CardList;
class GridView;
class VerdictCard;

/// The panel beside the board, which shows the verdict and each duplicate in words.
class VerdictPanel : public QWidget
{
    Q_OBJECT

public:
    VerdictPanel(const Session& session, GridView& grid);

    /// Puts the features' parts under the verdict: some before the duplicates, and some after them.
    void addParts(const QWidgetList& before, const QWidgetList& after);
    /// `news` takes the place of the headline, until the board changes.
    void setBadNews(const QString& news);

private:
    /// Makes Tab go down the panel.
    void updateTabOrder();
    void refresh();
    void showVerdict();
    QString doubtText() const;
    /// Empty unless the board has locked clues with one solution.
    QString difficulty();
    void showMarking(const Marking& marking);
    void choose(int row);

    const Session& m_session;
    GridView& m_grid;
    VerdictCard* m_verdict;
    QBoxLayout* m_column; ///< all under the verdict, which scrolls as a whole
    CardList* m_duplicates;
    QString m_badNews;
    /// The last clues with their grade, which takes too long to find at every key.
    std::pair<Board, Grade> m_graded;
};

} // namespace sudoku::ui
