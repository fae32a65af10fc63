#include "ui/widgets/announce.h"

#include <QAccessibleWidget>
#include <QTimer>
#include <QWidget>

#include <utility>

namespace sudoku::ui {

namespace {

constexpr auto announcerName = "announcer";

/// Gathers what is to be said in one window. Before 6.8, Qt has no announcement event. Screen readers do
/// speak a notification when it appears, so this widget poses as an unseen one and reappears for each text.
class Announcer : public QWidget
{
public:
    explicit Announcer(QWidget* window)
        : QWidget(window)
    {
        [[maybe_unused]] static const bool installed = (QAccessible::installFactory(&interfaceFor), true);
        setObjectName(announcerName);
        setGeometry(-1, -1, 1, 1);
    }

    void add(const QString& text)
    {
        if (m_waiting.isEmpty())
            QTimer::singleShot(40, this, &Announcer::speak); // long enough for the solver's answer to join in
        m_waiting << text;
    }

private:
    static QAccessibleInterface* interfaceFor(const QString& /*className*/, QObject* object)
    {
        auto* announcer = dynamic_cast<Announcer*>(object);
        return announcer ? new QAccessibleWidget(announcer, QAccessible::Notification) : nullptr;
    }

    void speak()
    {
        const QString text = std::exchange(m_waiting, {}).join(". ");
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
        QAccessibleAnnouncementEvent event(window(), text);
        QAccessible::updateAccessibility(&event);
#else
        hide();
        setAccessibleName(text);
        show();
#endif
    }

    QStringList m_waiting;
};

} // namespace

void announce(QWidget* source, const QString& text)
{
    if (!QAccessible::isActive() || !source->isVisible() || text.isEmpty())
        return;
    auto* announcer = dynamic_cast<Announcer*>(
        source->window()->findChild<QWidget*>(announcerName, Qt::FindDirectChildrenOnly));
    (announcer ? announcer : new Announcer(source->window()))->add(text);
}

} // namespace sudoku::ui
