#pragma once

#include "core/io/record.h"

#include <QByteArray>
#include <QList>
#include <QTemporaryDir>

namespace sudoku::test {

/// A folder that goes when the test ends.
class Folder : public QTemporaryDir
{
public:
    /// Creates or overwrites a file, and its folders. Returns its path.
    QString write(const QString& name, const QByteArray& bytes) const;
};

QByteArray contentOf(const QString& path);

QList<io::Record> readAll(const QByteArray& bytes);

struct Run {
    int status = -1;
    QByteArray out;
    QByteArray err;
};

Run run(const QString& program, const QStringList& arguments, const QByteArray& input = {});

/// Runs sudoku-check.
Run check(const QStringList& arguments, const QByteArray& input = {});

} // namespace sudoku::test
