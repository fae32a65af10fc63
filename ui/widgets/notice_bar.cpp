#include "ui/widgets/notice_bar.h"

#include "ui/widgets/announce.h"
#include "ui/widgets/flat_button.h"
#include "ui/widgets/label.h"

#include <QHBoxLayout>
#include <QPainter>

#include <utility>

namespace sudoku::ui {

NoticeBar::NoticeBar(QWidget* parent)
    : QWidget(parent)
    , m_text(new Label(this))
    , m_offer(new FlatButton({}))
{
    setObjectName("notice");
    auto* dismiss = new FlatButton(tr("Dismiss"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(em(font()), 4, em(font()), 4);
    row->addWidget(m_text, 1);
    row->addWidget(m_offer);
    row->addWidget(dismiss);
    hide();

    connect(dismiss, &QPushButton::clicked, this, &QWidget::hide);
    connect(m_offer, &QPushButton::clicked, this, [this] {
        const std::function<void()> accept = m_accept; // it may well post another notice
        accept();
    });
}

void NoticeBar::post(const QString& text, const QString& offer, std::function<void()> accept)
{
    // Large enough for a projector, when presenting.
    const qreal scale =
        window()->isFullScreen() ? std::max(1.0, window()->height() / 45.0 / em(window()->font())) : 1;
    setFont(scaled(window()->font(), scale));
    m_text->setText(text);
    m_offer->setText(offer);
    m_offer->setVisible(!offer.isEmpty());
    m_accept = std::move(accept);
    show();
    announce(this, text);
}

void NoticeBar::paintEvent(QPaintEvent* /*event*/)
{
    QPainter(this).fillRect(rect(), Theme::current().accentFill);
}

} // namespace sudoku::ui
