#include "ui/session/loader.h"

#include "ui/session/prompter.h"

#include <QDir>

namespace sudoku::ui {

Loader::Loader(Notices& notices, Topic topic, Prompter& prompter, Job job)
    : m_notices(notices)
    , m_topic(topic)
    , m_prompter(prompter)
    , m_job(std::move(job))
    , m_task([&prompter] { return prompter.isAsking(); })
{
    // A read that ends sooner than this shows no notice, which would only make the window jump.
    m_progressTimer.setInterval(300);
    connect(&m_progressTimer, &QTimer::timeout, this, &Loader::showProgress);
}

Loader::~Loader()
{
    m_control->stops = true;
}

void Loader::load(const QStringList& paths, const Handler& handler)
{
    cancel();
    QStringList absolute;
    for (const QString& path : paths)
        absolute << QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    m_control = std::make_shared<LoadControl>();
    m_task.start(
        [job = m_job, absolute, control = m_control](const Cancelled&) { return job(absolute, *control); },
        [this, handler](const Loaded& loaded) {
            hideProgress();
            handler(loaded);
        },
        [this] {
            hideProgress();
            tellOfFailure(m_prompter);
        });
    m_progressTimer.start();
}

void Loader::cancel()
{
    m_control->stops = true;
    m_task.cancel();
    hideProgress();
}

void Loader::tellOfFailure(Prompter& prompter)
{
    prompter.ask(
        {tr("The reading failed, perhaps for lack of memory."), tr("What is open stays as it was.")});
}

void Loader::showProgress()
{
    const qint64 bytes = std::max<qint64>(m_control->bytesInAll, 1);
    const int percent = static_cast<int>(std::min<qint64>(100 * m_control->bytesDone / bytes, 100));
    if (std::exchange(m_showsProgress, true))
        m_notices.setProgress(m_topic, percent);
    else
        m_notices.post({m_topic, tr("Reading…"), tr("Stop"), [this] { m_control->stops = true; }, percent});
}

void Loader::hideProgress()
{
    m_progressTimer.stop();
    if (std::exchange(m_showsProgress, false))
        m_notices.withdraw(m_topic);
}

} // namespace sudoku::ui
