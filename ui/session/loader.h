#pragma once

#include "ui/session/background.h"
#include "ui/session/loading.h"
#include "ui/session/notices.h"

namespace sudoku::ui {

class Prompter;

/// Reads files and folders in the background, and hands over what they gave when all of it is read. A long
/// read shows its progress in a notice, where the user can stop it.
class Loader : public QObject
{
    Q_OBJECT

public:
    using Handler = std::function<void(const Loaded&)>;
    using Job = std::function<Loaded(const QStringList&, LoadControl&)>;

    /// The progress is shown under `topic`. Tests give a `job` of their own.
    Loader(Notices& notices, Topic topic, Prompter& prompter, Job job = loadFiles);
    ~Loader() override;

    /// Cancels the read before. `handler` is not called while a question is open, nor if the read fails; the
    /// user is then told of the failure.
    void load(const QStringList& paths, const Handler& handler);
    /// Drops what has been read.
    void cancel();
    bool isLoading() const { return m_task.isRunning(); }

    /// Tells the user that a job that was reading has thrown an exception.
    static void tellOfFailure(Prompter& prompter);

private:
    void showProgress();
    void hideProgress();

    Notices& m_notices;
    Topic m_topic;
    Prompter& m_prompter;
    Job m_job;
    Task<Loaded> m_task;
    std::shared_ptr<LoadControl> m_control = std::make_shared<LoadControl>();
    QTimer m_progressTimer;
    bool m_showsProgress = false;
};

} // namespace sudoku::ui
