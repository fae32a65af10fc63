#include "ui/widgets/card_list.h"

#include "ui/widgets/flat_button.h"
#include "ui/widgets/label.h"

#include <QBoxLayout>
#include <QEvent>
#include <QGridLayout>

namespace sudoku::ui {

class CardView : public FlatButton
{
public:
    CardView(CardList* list, int index)
        : FlatButton({}, list)
        , m_list(list)
        , m_index(index)
        , m_headline(new Label(this, &Theme::ink, 1, QFont::DemiBold))
        , m_detail(new Label(this, &Theme::quietInk))
        , m_grid(new QGridLayout)
    {
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
        auto* column = new QVBoxLayout(this);
        column->addWidget(m_headline);
        column->addWidget(m_detail);
        column->addLayout(m_grid);
        m_grid->setColumnStretch(0, 1);
        m_grid->setColumnStretch(1, 1);
        updateSpacing();
        connect(this, &QAbstractButton::clicked, list, [list, index] { emit list->chosen(index); });
    }

    void present(const Card& card)
    {
        if (std::exchange(m_card, card) == card)
            return;
        m_headline->setText(card.headline);
        m_detail->setText(card.detail);
        m_detail->setVisible(!card.detail.isEmpty());
        setAccessibleName(card.detail.isEmpty() ? card.headline : card.headline + ", " + card.detail);
        while (m_buttons.size() < card.buttons.size())
            addButton();
        int place = 0;
        for (qsizetype index = 0; FlatButton * button : std::as_const(m_buttons)) {
            m_grid->removeWidget(button);
            button->setVisible(index < card.buttons.size());
            if (index >= card.buttons.size())
                continue;
            const auto& [text, description, isWide] = card.buttons[index++];
            place += isWide ? place % 2 : 0;
            m_grid->addWidget(button, place / 2, place % 2, 1, isWide ? 2 : 1);
            place += isWide ? 2 : 1;
            button->setText(text);
            button->setAccessibleDescription(description);
        }
    }

    QSize sizeHint() const override { return layout()->sizeHint(); }
    QSize minimumSizeHint() const override { return layout()->minimumSize(); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        const qsizetype button = m_buttons.indexOf(watched);
        if ((event->type() == QEvent::Enter || event->type() == QEvent::FocusIn)
            && button < m_card.buttons.size() && isVisible())
            emit m_list->entered(m_index, static_cast<int>(button));
        else if (event->type() == QEvent::Leave || event->type() == QEvent::FocusOut)
            emit m_list->left();
        return false;
    }

    void changeEvent(QEvent* event) override
    {
        if (event->type() == QEvent::FontChange)
            updateSpacing();
        FlatButton::changeEvent(event);
    }

private:
    void updateSpacing()
    {
        const int unit = em(font());
        layout()->setContentsMargins(unit, unit * 2 / 3, unit, unit * 2 / 3);
        layout()->setSpacing(unit / 4);
    }

    void addButton()
    {
        auto* button = new FlatButton({}, this);
        button->installEventFilter(this);
        connect(button, &QAbstractButton::clicked, m_list,
                [this, index = static_cast<int>(m_buttons.size())] { emit m_list->pressed(m_index, index); });
        m_buttons << button;
        emit m_list->grown();
    }

    CardList* m_list;
    int m_index;
    Card m_card;
    Label* m_headline;
    Label* m_detail;
    QGridLayout* m_grid;
    QList<FlatButton*> m_buttons;
};

CardList::CardList(QWidget* parent)
    : QWidget(parent)
{
    (new QVBoxLayout(this))->setContentsMargins({});
    hide();
}

void CardList::setCards(const QList<Card>& cards)
{
    while (m_views.size() < cards.size()) {
        layout()->addWidget(m_views.emplace_back(new CardView(this, static_cast<int>(m_views.size()))));
        emit grown();
    }
    for (qsizetype index = 0; index < m_views.size(); ++index) {
        if (index < cards.size())
            m_views[index]->present(cards[index]);
        m_views[index]->setVisible(index < cards.size());
    }
    setVisible(!cards.isEmpty());
}

} // namespace sudoku::ui
