#include "ui/theme/card_list.h"

#include "ui/theme/theme.h"

#include <QKeyEvent>
#include <QPainter>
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
        const Parts parts = layOut(index, {});
        return {1, parts.card.height() + em(m_list->font()) / 2};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Theme& theme = Theme::current();
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        const bool focused = option.state.testFlag(QStyle::State_HasFocus);
        const QColor resting =
            option.state.testFlag(QStyle::State_MouseOver) ? theme.peerFill : theme.surface;
        const Parts parts = layOut(index, option.rect.topLeft());

        painter->setFont(m_list->font());
        paintCard(*painter, parts.card, selected ? theme.accentFill : resting,
                  selected || focused ? theme.accent : theme.border, focused ? 3 : 1);
        painter->setPen(theme.quietInk);
        painter->drawText(parts.detail, Qt::TextWordWrap, index.data(detailRole).toString());
        painter->setFont(headlineFont());
        painter->setPen(theme.ink);
        painter->drawText(parts.headline, Qt::TextWordWrap, index.data().toString());
    }

private:
    struct Parts {
        QRect card;
        QRect headline;
        QRect detail;
    };

    QFont headlineFont() const { return scaled(m_list->font(), 1, QFont::DemiBold); }

    Parts layOut(const QModelIndex& index, QPoint corner) const
    {
        const int unit = em(m_list->font());
        const int width = m_list->viewport()->width();
        const auto block = [&](const QFont& font, int role, int top) {
            const QRect room(corner.x() + unit, top, std::max(unit, width - 2 * unit), 0);
            const QRect used =
                QFontMetrics(font).boundingRect(room, Qt::TextWordWrap, index.data(role).toString());
            return QRect(room.topLeft(), QSize(room.width(), used.height()));
        };
        const QRect headline = block(headlineFont(), Qt::DisplayRole, corner.y() + unit * 2 / 3);
        const QRect detail = block(m_list->font(), detailRole, headline.bottom() + unit / 4);
        return {QRect(corner, QPoint(corner.x() + width - 1, detail.bottom() + unit * 2 / 3)), headline,
                detail};
    }

    CardList* m_list;
};

} // namespace

CardList::CardList(QWidget* parent)
    : QListWidget(parent)
{
    setItemDelegate(new CardDelegate(this));
    setFocusPolicy(Qt::TabFocus); // after a click, typing goes on in the grid
    setFrameShape(NoFrame);
    setResizeMode(Adjust);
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
    scheduleDelayedItemsLayout();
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
    if (event->size().width() != event->oldSize().width()) {
        scheduleDelayedItemsLayout();
        updateGeometry();
    }
}

} // namespace sudoku::ui
