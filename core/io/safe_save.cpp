#include "core/io/safe_save.h"

#include <QFileInfo>
#include <QSaveFile>

#include <cerrno>

namespace sudoku::io {

std::optional<SaveError> saveSafely(const QString& path, const QByteArray& bytes)
{
    // An administrator may write anywhere, but a file that nobody may write was protected on purpose.
    const QFileInfo existing(path);
    if (existing.exists()
        && !existing.permissions().testAnyFlags(QFile::WriteOwner | QFile::WriteGroup | QFile::WriteOther))
        return SaveError{qt_error_string(EACCES)};

    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        return SaveError{file.errorString()};

    // commit() alone can succeed on a full disk and leave an empty file, and Qt calls a short write an
    // "Unknown error": so check each step, and take the reason from errno.
    errno = 0;
    if (file.write(bytes) != bytes.size() || !file.flush()) {
        const SaveError error{errno != 0 ? qt_error_string(errno) : file.errorString()};
        file.cancelWriting();
        return error;
    }
    if (!file.commit())
        return SaveError{file.errorString()};
    return std::nullopt;
}

} // namespace sudoku::io
