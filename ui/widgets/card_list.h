#pragma once

#include <QListWidget>

namespace sudoku::ui {

struct Card {
    QString headline;
    QString detail;

    bool operator==(const Card&) const = default;
};

/// A list of cards that is as tall as its content, and scrolls when it gets less room.
class CardList : public QListWidget
{
    Q_OBJECT

public:
    explicit CardList(QWidget* parent = nullptr);

    /// Shows `cards`, with none chosen, and hides the list if there are none.
    void setCards(const QList<Card>& cards);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    /// `row` was clicked, or Enter or Space was pressed on it.
    void chosen(int row);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void layOutCards();

    QList<Card> m_cards;
};

} // namespace sudoku::ui
