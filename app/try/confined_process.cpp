#include "app/try/confined_process.h"

#include <QProcess>
#include <QSemaphore>
#include <QThread>

#include <algorithm>

#ifdef Q_OS_UNIX
#include <array>
#include <atomic>
#include <csignal>
#include <fcntl.h>
#include <mutex>
#include <sys/ioctl.h>
#include <unistd.h>
#endif

namespace sudoku::trial {

namespace {

constexpr int mostAtOnce = 16;
/// This leaves room for a pupil who prints every cell of every unit while debugging.
constexpr qsizetype mostOutput = qsizetype{1} << 20;

/// A process that cannot outlive its owner. On Unix it runs in a session of its own.
class ConfinedProcess : public QProcess
{
public:
    ~ConfinedProcess() override;

    void startWith(const QByteArray& input);
    void endWithChildren();
    /// Counts the unread bytes of standard output and standard error together.
    qint64 bytesWaiting();
    /// Whether the process is known to have read none of its input.
    bool leftInputUnread() const;

private:
#ifdef Q_OS_UNIX
    int m_slot = -1;
    int m_inputEnd = -1; ///< the end of the pipe that the process reads from
    qsizetype m_inputSize = 0;
#endif
};

#ifdef Q_OS_UNIX

/// The process groups that are running, where a signal handler can reach them. 0 is a free slot.
std::array<std::atomic<pid_t>, mostAtOnce> runningGroups;

void endAllAndExit(int signalNumber)
{
    for (const pid_t group : runningGroups) {
        if (group > 0)
            kill(-group, SIGKILL);
    }
    std::signal(signalNumber, SIG_DFL);
    std::raise(signalNumber);
}

void ConfinedProcess::startWith(const QByteArray& input)
{
    // A process that another thread started meanwhile would inherit the pipe, and keep it open.
    static std::mutex starting;
    const std::scoped_lock lock(starting);
    for (const int signalNumber : {SIGINT, SIGTERM, SIGHUP}) {
        if (std::signal(signalNumber, endAllAndExit) == SIG_IGN)
            std::signal(signalNumber, SIG_IGN);
    }
    // We make the pipe ourselves, since what is left in it afterwards tells whether the board was read.
    if (std::array<int, 2> ends{}; pipe(ends.data()) == 0) {
        m_inputEnd = ends[0];
        m_inputSize = ::write(ends[1], input.constData(), input.size());
        ::close(ends[1]);
        fcntl(m_inputEnd, F_SETFD, FD_CLOEXEC);
    }
    setChildProcessModifier([inputEnd = m_inputEnd] {
        setsid();
        dup2(inputEnd, STDIN_FILENO);
    });
    start(ReadOnly);
    if (const auto slot = std::ranges::find(runningGroups, 0, [](const auto& group) { return group.load(); });
        processId() > 0 && slot != runningGroups.end()) {
        *slot = static_cast<pid_t>(processId());
        m_slot = static_cast<int>(slot - runningGroups.begin());
    }
}

void ConfinedProcess::endWithChildren()
{
    if (m_slot >= 0)
        ::kill(-runningGroups[std::exchange(m_slot, -1)].exchange(0), SIGKILL);
    kill();
}

bool ConfinedProcess::leftInputUnread() const
{
    int left = 0;
    return m_inputSize > 0 && ioctl(m_inputEnd, FIONREAD, &left) == 0 && left == m_inputSize;
}

#else

void ConfinedProcess::startWith(const QByteArray& input)
{
    start();
    write(input);
    closeWriteChannel();
}

void ConfinedProcess::endWithChildren()
{
    kill();
}

bool ConfinedProcess::leftInputUnread() const
{
    return false;
}

#endif

qint64 ConfinedProcess::bytesWaiting()
{
    setReadChannel(StandardError);
    const qint64 errors = bytesAvailable();
    setReadChannel(StandardOutput);
    return errors + bytesAvailable();
}

ConfinedProcess::~ConfinedProcess()
{
    blockSignals(true);
    endWithChildren();
    waitForFinished();
#ifdef Q_OS_UNIX
    if (m_inputEnd >= 0)
        ::close(m_inputEnd);
#endif
}

} // namespace

int mostProcesses()
{
    // With two, a program that hangs never has the only one.
    return std::clamp(QThread::idealThreadCount(), 2, mostAtOnce);
}

Execution execute(const Command& command, const QByteArray& input, double timeout)
{
    static QSemaphore cores(mostProcesses());
    cores.acquire();
    const QSemaphoreReleaser releaser(cores);

    Execution::End cutShort = Execution::NotStarted;
    ConfinedProcess process;
    process.setProgram(command.words[0]);
    process.setArguments(command.words.mid(1));
    process.setWorkingDirectory(command.folder);
    process.setProcessEnvironment(command.environment);
    for (const auto arrival : {&QProcess::readyReadStandardOutput, &QProcess::readyReadStandardError}) {
        QObject::connect(&process, arrival, &process, [&] {
            if (process.bytesWaiting() > mostOutput) {
                cutShort = Execution::Flooded;
                process.endWithChildren();
            }
        });
    }
    process.startWith(input);
    if (!process.waitForStarted(-1))
        return {.errors = process.errorString().section(": ", -1).toUtf8()};
    if (!process.waitForFinished(qRound(timeout * 1000)) && cutShort == Execution::NotStarted)
        cutShort = Execution::TimedOut;
    process.endWithChildren();
    process.waitForFinished();

    const Execution::End end =
        process.exitStatus() == QProcess::CrashExit ? Execution::Signalled : Execution::Exited;
    return {cutShort == Execution::NotStarted ? end : cutShort, process.exitCode(), process.leftInputUnread(),
            process.readAllStandardOutput(), process.readAllStandardError()};
}

} // namespace sudoku::trial
