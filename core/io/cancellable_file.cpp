#include "core/io/cancellable_file.h"

#include "core/io/input_files.h"
#include "core/io/system_reason.h"

#include <cerrno>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <poll.h>
#include <unistd.h>
#endif

namespace sudoku::io {

CancellableFile::CancellableFile(const QString& path, std::function<bool()> cancelled)
    : QFile(path)
    , m_cancelled(cancelled ? std::move(cancelled) : [] { return false; })
{
}

bool CancellableFile::openToRead()
{
#ifdef Q_OS_UNIX
    const int descriptor = ::open(nativePathOf(fileName()).constData(), O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0) {
        setErrorString(systemReason(errno));
        return false;
    }
    return open(descriptor, ReadOnly | Unbuffered, AutoCloseHandle);
#else
    return open(ReadOnly | Unbuffered);
#endif
}

qint64 CancellableFile::readData(char* data, qint64 size)
{
#ifdef Q_OS_UNIX // Only there does a pipe stand among the files.
    constexpr int millisecondsBetweenLooks = 50;
    while (isSequential() && !m_cancelled()) {
        pollfd wanted{.fd = handle(), .events = POLLIN};
        if (::poll(&wanted, 1, millisecondsBetweenLooks) <= 0)
            continue;
        const qint64 count = ::read(handle(), data, size);
        if (count >= 0)
            return count;
        if (errno != EAGAIN && errno != EINTR) {
            setErrorString(systemReason(errno));
            return -1;
        }
    }
#endif
    return m_cancelled() ? -1 : QFile::readData(data, size);
}

} // namespace sudoku::io
