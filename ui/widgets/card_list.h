#pragma once

#include <QWidget>

namespace sudoku::ui {

/// Something to look at on the board: a duplicate, a wrong cell or a possible slip.
struct Card {
    struct Button {
        QString text;
        QString description; ///< for a screen reader
        bool isWide = false; ///< it has a row to itself, where others stand two to a row

        bool operator==(const Button&) const = default;
    };

    QString headline;
    QString detail;
    QList<Button> buttons;

    bool operator==(const Card&) const = default;
};

class CardView;

/// A column of cards, as tall as they are.
class CardList : public QWidget
{
    Q_OBJECT

public:
    explicit CardList(QWidget* parent = nullptr);

    /// Hides the list if there are none.
    void setCards(const QList<Card>& cards);

signals:
    /// The card itself was clicked, or Enter or Space was pressed on it.
    void chosen(int card);
    void pressed(int card, int button);
    /// The pointer or the focus has come to a button.
    void entered(int card, int button);
    void left();
    /// Widgets were made, which have no place in the tab order yet.
    void grown();

private:
    QList<CardView*> m_views; ///< those past the number of cards are hidden, and kept for the next time
};

} // namespace sudoku::ui
