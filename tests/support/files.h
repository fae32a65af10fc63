#pragma once

#include "core/io/reader.h"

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

/// With a `chunk`, the input arrives in pieces of that many bytes. Boards that a later error withdraws are in
/// doubt.
QList<io::Record> readAll(const QByteArray& bytes, const io::ReadOptions& options = {}, qint64 chunk = 0);

/// Whether the record is an error, has a doubt, or is one of `boards`.
bool isRightOrInDoubt(const io::Record& record, const QList<Board>& boards);

/// Each record on a line: its 81 cells, or "LINE:COLUMN message".
QString summary(const QList<io::Record>& records);

/// The same, and after each record a line "! LINE:COLUMN message" for each of its warnings. In `text`, $A, $B
/// and $S stand for the examples and for A's solution, and so they do in the result.
QString transcriptOf(const QByteArray& text, const io::ReadOptions& options = {});

/// Whether each line of `actual` starts with that line of `expected`.
bool linesStartWith(const QString& actual, const QString& expected);

struct Run {
    int status = -1;
    QByteArray out;
    QByteArray err;
};

Run run(const QString& program, const QStringList& arguments, const QByteArray& input = {});

/// Runs sudoku-check.
Run check(const QStringList& arguments, const QByteArray& input = {});

} // namespace sudoku::test
