#include "core/io/safe_save.h"

#include "core/io/system_reason.h"

#include <QFileInfo>
#include <QSaveFile>

#include <cerrno>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <unistd.h>
#endif

namespace sudoku::io {

namespace {

/// QSaveFile puts the content on the disk, but the new name would not yet survive a power cut.
void syncFolderOf([[maybe_unused]] const QString& path)
{
#ifdef Q_OS_UNIX
    const int folder =
        ::open(QFile::encodeName(QFileInfo(path).canonicalPath()).constData(), O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        ::fsync(folder);
        ::close(folder);
    }
#endif
}

} // namespace

std::optional<SaveError> saveSafely(const QString& path, const QByteArray& bytes)
{
    // An administrator may write anywhere, but a file that nobody may write was protected on purpose.
    const QFileInfo existing(path);
    if (existing.exists()
        && !existing.permissions().testAnyFlags(QFile::WriteOwner | QFile::WriteGroup | QFile::WriteOther))
        return SaveError{systemReason(EACCES)};
    // Renaming would put a file in the place of a pipe or a device.
    if (existing.exists() && !existing.isFile())
        return SaveError{systemReason(existing.isDir() ? EISDIR : EINVAL)};

    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        return SaveError{file.errorString()};

    // commit() alone can succeed on a full disk and leave an empty file, and Qt calls a short write an
    // "Unknown error": so check each step, and take the reason from errno.
    errno = 0;
    if (file.write(bytes) != bytes.size() || !file.flush()) {
        SaveError error{errno != 0 ? systemReason(errno) : file.errorString()};
        file.cancelWriting();
        return error;
    }
    if (!file.commit())
        return SaveError{file.errorString()};
    syncFolderOf(path);
    return std::nullopt;
}

} // namespace sudoku::io
