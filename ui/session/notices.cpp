#include "ui/session/notices.h"

#include <algorithm>

namespace sudoku::ui {

QString Notices::textOn(Topic topic) const
{
    const auto found = std::ranges::find(m_notices, topic, &Notice::topic);
    return found == m_notices.end() ? QString() : found->text;
}

void Notices::post(const Notice& notice)
{
    const bool isNews = textOn(notice.topic) != notice.text;
    if (const auto old = std::ranges::find(m_notices, notice.topic, &Notice::topic); old != m_notices.end())
        *old = notice;
    else
        m_notices << notice;
    emit changed();
    if (isNews)
        emit posted(notice.text);
}

void Notices::setProgress(Topic topic, int percent)
{
    if (const auto notice = std::ranges::find(m_notices, topic, &Notice::topic); notice != m_notices.end())
        notice->percent = percent;
    emit progressChanged(topic, percent);
}

void Notices::withdraw(Topic topic)
{
    if (m_notices.removeIf([topic](const Notice& notice) { return notice.topic == topic; }) > 0)
        emit changed();
}

} // namespace sudoku::ui
