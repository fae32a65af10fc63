#pragma once

#include <QFile>

#include <functional>

namespace sudoku::io {

/// A file that may be a pipe with nobody at its other end. Opening it never waits, and reading fails soon
/// after `cancelled` returns true. Its path may have raw bytes (see input_files.h).
class CancellableFile : public QFile
{
public:
    explicit CancellableFile(const QString& path, std::function<bool()> cancelled = {});

    [[nodiscard]] bool openToRead();

protected:
    qint64 readData(char* data, qint64 size) override;

private:
    std::function<bool()> m_cancelled;
};

} // namespace sudoku::io
