#include "app/try/confined_process.h"

#ifdef Q_OS_UNIX
#include <algorithm>
#include <array>
#include <atomic>
#include <csignal>
#include <fcntl.h>
#include <sys/ioctl.h>
#include <unistd.h>
#endif

namespace sudoku::trial {

#ifdef Q_OS_UNIX

namespace {

/// The process groups that are running, where a signal handler can reach them. 0 is a free slot.
std::array<std::atomic<pid_t>, ConfinedProcess::mostAtOnce> runningGroups;

void endAllAndExit(int signalNumber)
{
    for (const pid_t group : runningGroups) {
        if (group > 0)
            kill(-group, SIGKILL);
    }
    std::signal(signalNumber, SIG_DFL);
    std::raise(signalNumber);
}

} // namespace

void ConfinedProcess::startWith(const QStringList& command, const QByteArray& input)
{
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
    start(command[0], command.mid(1), ReadOnly);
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
    return ioctl(m_inputEnd, FIONREAD, &left) == 0 && left == m_inputSize;
}

#else

void ConfinedProcess::startWith(const QStringList& command, const QByteArray& input)
{
    start(command[0], command.mid(1));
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

} // namespace sudoku::trial
