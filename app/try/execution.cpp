#include "app/try/execution.h"

#include <QDeadlineTimer>
#include <QProcess>
#include <QSemaphore>
#include <QTemporaryDir>
#include <QThread>

#include <algorithm>
#include <atomic>
#include <csignal>

#ifdef Q_OS_UNIX
#include <array>
#include <fcntl.h>
#include <mutex>
#include <sys/ioctl.h>
#include <unistd.h>
#endif

namespace sudoku::trial {

namespace {

/// This leaves room for a pupil who prints every cell of every unit while debugging.
constexpr qsizetype mostOutput = qsizetype{1} << 20;
constexpr int millisecondsBetweenLooks = 20;

std::atomic<int> caughtSignal = 0;

/// Starts the process in a session of its own, and returns a function that ends it with its children. That
/// says whether the process is known to have read none of its input.
std::function<bool()> start(QProcess& process, const QByteArray& input)
{
#ifdef Q_OS_UNIX
    // A process that another thread started meanwhile would inherit the pipe, and keep it open.
    static std::mutex starting;
    const std::scoped_lock lock(starting);
    // We make the pipe ourselves, since what is left in it afterwards tells whether the board was read.
    std::array ends{-1, -1};
    const qsizetype size = pipe(ends.data()) == 0 ? write(ends[1], input.constData(), input.size()) : 0;
    close(ends[1]);
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    process.setChildProcessModifier([ends] {
        setsid();
        dup2(ends[0], STDIN_FILENO);
    });
    process.start(QIODevice::ReadOnly);
    return [size, end = ends[0], group = static_cast<pid_t>(process.processId())] {
        if (group > 0)
            kill(-group, SIGKILL);
        int left = 0;
        const bool isUnread = size > 0 && ioctl(end, FIONREAD, &left) == 0 && left == size;
        close(end);
        return isUnread;
    };
#else
    process.start();
    process.write(input);
    process.closeWriteChannel();
    return [&process] {
        process.kill();
        return false;
    };
#endif
}

/// Collects the output until the process ends, or has to be ended.
Execution watch(QProcess& process, double timeout)
{
    Execution execution{Execution::Exited};
    const QDeadlineTimer deadline(qRound64(timeout * 1000));
    for (bool hasEnded = false; !hasEnded && execution.end == Execution::Exited;) {
        process.waitForReadyRead(millisecondsBetweenLooks);
        hasEnded = process.state() == QProcess::NotRunning;
        execution.output += process.readAllStandardOutput();
        execution.errors += process.readAllStandardError();
        if (execution.output.size() + execution.errors.size() > mostOutput)
            execution.end = Execution::Flooded;
        else if (!hasEnded && (deadline.hasExpired() || caughtSignal != 0))
            execution.end = Execution::TimedOut;
    }
    return execution;
}

} // namespace

int mostProcesses()
{
    // With two, a program that hangs never has the only one.
    return std::clamp(QThread::idealThreadCount(), 2, 16);
}

Execution execute(const Command& command, const QByteArray& input, double timeout)
{
    static QSemaphore cores(mostProcesses());
    cores.acquire();
    const QSemaphoreReleaser releaser(cores);
    if (caughtSignal != 0)
        return {};

    const QStringList words = command.isSandboxed ? inSandbox(command) : command.words;
    std::optional<QTemporaryDir> ownFolder;
    QProcess process;
    process.setProgram(words[0]);
    process.setArguments(words.mid(1));
    // Bubblewrap itself has all our rights. If it started among the pupil's files, a relative entry of
    // LD_LIBRARY_PATH would make it load one of them.
    if (command.isSandboxed)
        process.setWorkingDirectory("/");
    else
        process.setWorkingDirectory(command.purpose == Command::Pupil ? ownFolder.emplace().path()
                                                                      : command.folder);
    if (command.purpose == Command::Compiler) { // its first error is found by its English words
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("LANGUAGE", "en");
        process.setProcessEnvironment(environment);
    }
    const std::function<bool()> end = start(process, input);
    Execution execution = process.waitForStarted(-1)
                              ? watch(process, timeout)
                              : Execution{.errors = process.errorString().section(": ", -1).toUtf8()};
    execution.leftInputUnread = end();
    process.waitForFinished();

    // Bubblewrap reports a signal as a shell does, and a failure to start in words.
    constexpr int firstSignal = 128;
    const bool isSignal =
        command.isSandboxed && process.exitCode() > firstSignal && process.exitCode() < firstSignal + 32;
    execution.code = process.exitCode() - (isSignal ? firstSignal : 0);
    if (execution.end == Execution::Exited && (isSignal || process.exitStatus() == QProcess::CrashExit))
        execution.end = Execution::Signalled;
    if (command.isSandboxed
        && (execution.errors.startsWith("bwrap: ") || execution.errors.startsWith("prlimit: ")))
        return {.errors = execution.errors.trimmed()};
    return execution;
}

void catchSignals()
{
#ifdef Q_OS_UNIX
    for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
        if (std::signal(number, [](int caught) { caughtSignal = caught; }) == SIG_IGN)
            std::signal(number, SIG_IGN);
    }
#endif
}

void raiseCaughtSignal()
{
    if (caughtSignal != 0) {
        std::signal(caughtSignal, SIG_DFL);
        std::raise(caughtSignal);
    }
}

} // namespace sudoku::trial
