#include "ui/widgets/card_list.h"

#include "ui/widgets/theme.h"

#include <QCache>
#include <QKeyEvent>
#include <QPainter>
#include <QStaticText>
#include <QStyledItemDelegate>

namespace sudoku::ui {

namespace {

constexpr int detailRole = Qt::UserRole;

class CardDelegate : public QStyledItemDelegate
{
public:
    explicit CardDelegate(CardList* list)
        : QStyledItemDelegate(list)
        , m_list(list)
    {
    }

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const override
    {
        return {1, cardOf(index, {}).height() + unit() / 2};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Theme& theme = Theme::current();
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        const bool focused = option.state.testFlag(QStyle::State_HasFocus);
        const QColor resting =
            option.state.testFlag(QStyle::State_MouseOver) ? theme.peerFill : theme.surface;
        painter->setFont(m_list->font());
        paintCard(*painter, cardOf(index, option.rect.topLeft()), selected ? theme.accentFill : resting,
                  selected || focused ? theme.accent : theme.border, focused ? 3 : 1);

        QPointF corner = option.rect.topLeft() + QPoint(unit(), unit() * 2 / 3);
        for (const int role : {int{Qt::DisplayRole}, detailRole}) {
            const QStaticText text = textOf(index, role);
            painter->setFont(fontOf(role));
            painter->setPen(role == detailRole ? theme.quietInk : theme.ink);
            painter->drawStaticText(corner, text);
            corner.ry() += qRound(text.size().height() + unit() * 0.2);
        }
    }

private:
    int unit() const { return em(m_list->font()); }
    QFont fontOf(int role) const
    {
        return scaled(m_list->font(), 1, role == detailRole ? QFont::Normal : QFont::DemiBold);
    }

    QRect cardOf(const QModelIndex& index, QPoint corner) const
    {
        const qreal texts =
            textOf(index, Qt::DisplayRole).size().height() + textOf(index, detailRole).size().height();
        return {corner, QSize(m_list->viewport()->width(), qRound(texts + unit() * 1.5))};
    }

    /// The layout is cached: it is most of what a card costs, and most cards outlive a keystroke.
    QStaticText textOf(const QModelIndex& index, int role) const
    {
        const int width = std::max(unit(), m_list->viewport()->width() - 2 * unit());
        const Key key{index.data(role).toString(), {width, unit()}};
        if (const QStaticText* known = m_texts.object(key))
            return *known;
        QStaticText text(key.first);
        text.setTextFormat(Qt::PlainText);
        text.setTextWidth(width);
        text.prepare({}, fontOf(role));
        m_texts.insert(key, new QStaticText(text));
        return text;
    }

    using Key = std::pair<QString, std::pair<int, int>>;

    CardList* m_list;
    mutable QCache<Key, QStaticText> m_texts{500};
};

} // namespace

CardList::CardList(QWidget* parent)
    : QListWidget(parent)
{
    setItemDelegate(new CardDelegate(this));
    setFocusPolicy(Qt::TabFocus); // after a click, typing goes on in the grid
    setFrameShape(NoFrame);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_Hover);
    hide();

    connect(this, &QListWidget::itemClicked, this,
            [this](const QListWidgetItem* item) { emit chosen(row(item)); });
}

void CardList::setCards(const QList<Card>& cards)
{
    clearSelection();
    if (cards == m_cards)
        return;
    m_cards = cards;
    while (count() > cards.size())
        delete takeItem(count() - 1);
    for (int row = 0; const Card& card : cards) {
        QListWidgetItem* entry = row < count() ? item(row) : new QListWidgetItem(this);
        entry->setText(card.headline);
        entry->setData(detailRole, card.detail);
        entry->setData(Qt::AccessibleTextRole, card.headline + ", " + card.detail);
        ++row;
    }
    setVisible(!cards.isEmpty());
    layOutCards();
}

void CardList::layOutCards()
{
    // Lay out now: if that is left until painting, the list is painted a second time.
    doItemsLayout();
    updateGeometry();
}

QSize CardList::sizeHint() const
{
    // Cards that no screen could show need not be measured.
    int height = 0;
    for (int row = 0; row < std::min(count(), 20); ++row)
        height += sizeHintForRow(row);
    return {em(font()) * 16, height};
}

QSize CardList::minimumSizeHint() const
{
    return {0, std::min(em(font()) * 3, sizeHint().height())};
}

void CardList::keyPressEvent(QKeyEvent* event)
{
    const bool chooses =
        event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Space;
    if (chooses && currentItem()) {
        currentItem()->setSelected(true);
        emit chosen(currentRow());
    } else {
        QListWidget::keyPressEvent(event);
    }
}

void CardList::resizeEvent(QResizeEvent* event)
{
    QListWidget::resizeEvent(event);
    if (event->size().width() != event->oldSize().width())
        layOutCards();
}

} // namespace sudoku::ui
