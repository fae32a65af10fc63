#pragma once

#include <QByteArray>
#include <QString>

#include <optional>

namespace sudoku::io {

struct SaveError {
    QString reason; ///< in the system's words, such as "No space left on device"
};

/// Replaces the file with `bytes` in one step, or leaves it exactly as it was and says why.
[[nodiscard]] std::optional<SaveError> saveSafely(const QString& path, const QByteArray& bytes);

} // namespace sudoku::io
