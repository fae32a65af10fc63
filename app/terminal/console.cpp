#include "app/terminal/console.h"

#include "core/io/system_reason.h"
#include "core/words/read_words.h"

#include <cerrno>
#include <sys/stat.h>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#else
#include <poll.h>
#include <unistd.h>
#endif

namespace sudoku::terminal {

namespace {

bool inputIsReady()
{
#ifdef Q_OS_WIN
    return !Console::inputMayWait();
#else
    pollfd input{.fd = fileno(stdin), .events = POLLIN};
    return poll(&input, 1, 0) > 0;
#endif
}

} // namespace

Console::Console() // NOLINT(modernize-use-equals-default): it has work to do on Windows
{
#ifdef Q_OS_WIN
    // A Windows console shows UTF-8, and obeys the codes for colour, only when it is told to.
    SetConsoleOutputCP(CP_UTF8);
    HANDLE output = GetStdHandle(STD_OUTPUT_HANDLE);
    if (DWORD mode = 0; GetConsoleMode(output, &mode) != 0)
        SetConsoleMode(output, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
#endif
}

void Console::complain(const QString& text)
{
    flush();
    std::fputs((text + '\n').toUtf8().constData(), stderr);
}

ExitStatus Console::fail(const QString& message)
{
    complain(QCoreApplication::applicationName() + ": " + printable(message));
    return ExitStatus::Trouble;
}

void Console::showProgress(const QString& text)
{
    constexpr int width = 30;
    if (isTerminal(stderr))
        std::fputs(('\r' + text.leftJustified(width) + '\r').toUtf8().constData(), stderr);
}

void Console::flush()
{
    write({m_buffer.data(), m_used});
    m_used = 0;
}

void Console::write(std::string_view text)
{
    if (text.empty() || m_failure)
        return;
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0)
        m_failure = io::systemReason(errno);
}

bool Console::isTerminal(std::FILE* stream)
{
    return isatty(fileno(stream)) != 0;
}

bool Console::inputMayWait()
{
    struct stat facts{};
    return fstat(fileno(stdin), &facts) != 0 || (facts.st_mode & S_IFMT) != S_IFREG;
}

StandardInput::StandardInput(Console& console, std::function<void()> beforeWaiting)
    : m_console(console)
    , m_beforeWaiting(std::move(beforeWaiting))
{
#ifdef Q_OS_WIN
    setmode(fileno(stdin), O_BINARY);
#endif
    QIODevice::open(ReadOnly | Unbuffered);
}

qint64 StandardInput::readData(char* data, qint64 maxSize)
{
    if (m_beforeWaiting && !inputIsReady())
        m_beforeWaiting();
    m_console.flush();
    qint64 count = 0;
    do {
        count = ::read(fileno(stdin), data, static_cast<unsigned>(maxSize));
    } while (count < 0 && errno == EINTR);
    if (count < 0)
        setErrorString(io::systemReason(errno));
    return count;
}

} // namespace sudoku::terminal
