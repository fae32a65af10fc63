#pragma once

#include "ui/session/session.h"

#include <QWidget>

class QBoxLayout;

namespace sudoku::ui {

class CardList;
class VerdictCard;

/// The panel beside the board, which shows the verdict and each duplicate in words.
class VerdictPanel : public QWidget
{
    Q_OBJECT

public:
    explicit VerdictPanel(const Session& session, QWidget* parent = nullptr);

    /// `line` goes under the verdict, and `slips` under the duplicates.
    void addSolving(QWidget* line, QWidget* slips);
    /// Adds `welcome`, which shows while the board is empty.
    void setWelcome(QWidget* welcome);
    void addUnderVerdict(QWidget* widget);
    /// `news` takes the place of the headline, unless it is empty.
    void setBadNews(const QString& news);

signals:
    void duplicatesChosen(const sudoku::DuplicateGroup& group);
    void cellChosen(sudoku::Cell cell);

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
    VerdictCard* m_verdict;
    QBoxLayout* m_column; ///< all under the verdict, which scrolls as a whole
    CardList* m_duplicates;
    QWidget* m_welcome = nullptr;
    QString m_badNews;
    /// The last clues with their grade, which takes too long to find at every key.
    std::pair<Board, Grade> m_graded;
};

} // namespace sudoku::ui
