#include "ui/widgets/notice_bar.h"

#include "ui/session/session.h"
#include "ui/widgets/announce.h"
#include "ui/widgets/flat_button.h"
#include "ui/widgets/label.h"
#include "ui/widgets/tr.h"

#include <QBoxLayout>
#include <QPainter>
#include <QProgressBar>
#include <QScreen>
#include <QWidget>

namespace sudoku::ui {

namespace {

class NoticeBar : public QWidget
{
public:
    explicit NoticeBar(Session& session)
        : m_session(session)
    {
        setObjectName("notice");
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(em(font()), 4, em(font()), 4);
        column->setSpacing(4);
        hide();

        connect(&session.notices(), &Notices::changed, this, &NoticeBar::refresh);
        connect(&session, &Session::presentingChanged, this, &NoticeBar::refresh);
        connect(&session.notices(), &Notices::posted, this,
                [this](const QString& text) { announce(this, text); });
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter(this).fillRect(rect(), Theme::current().accentFill);
    }

private:
    void refresh()
    {
        while (const std::unique_ptr<QLayoutItem> old{layout()->takeAt(0)}) {
            old->widget()->hide();
            old->widget()->deleteLater(); // its button may be what led here
        }
        // Large enough for a projector, when presenting.
        const qreal scale = m_session.isPresenting()
                                ? std::max(1.0, screen()->size().height() / 45.0 / em(window()->font()))
                                : 1;
        setFont(scaled(window()->font(), scale));
        for (const Notice& notice : m_session.notices().all()) {
            QWidget* line = lineFor(notice);
            layout()->addWidget(line);
            line->show();
        }
        setVisible(!m_session.notices().all().isEmpty());
    }

    QWidget* lineFor(const Notice& notice)
    {
        auto* line = new QWidget(this);
        auto* row = new QHBoxLayout(line);
        row->setContentsMargins({});
        auto* text = new Label(line);
        text->setText(notice.text);
        row->addWidget(text, notice.percent ? 0 : 1);
        if (notice.percent) {
            auto* bar = new QProgressBar;
            bar->setAccessibleName(notice.text);
            bar->setValue(*notice.percent);
            row->addWidget(bar, 1);
            connect(&m_session.notices(), &Notices::progressChanged, bar,
                    [bar, own = notice.topic](Topic topic, int percent) {
                        if (topic == own)
                            bar->setValue(percent);
                    });
        }
        const auto addButton = [&](const QString& name, const std::function<void()>& slot) {
            auto* button = new FlatButton(name);
            row->addWidget(button);
            connect(button, &QPushButton::clicked, this, [slot] { std::function<void()>{slot}(); });
        };
        if (!notice.offer.isEmpty())
            addButton(notice.offer, notice.accept);
        if (!notice.percent)
            addButton(Tr::tr("Dismiss"),
                      [this, topic = notice.topic] { m_session.notices().withdraw(topic); });
        return line;
    }

    Session& m_session;
};

} // namespace

QWidget* createNoticeBar(Session& session)
{
    return new NoticeBar(session);
}

} // namespace sudoku::ui
