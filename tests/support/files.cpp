#include "tests/support/files.h"

#include "core/words/read_words.h"
#include "tests/support/boards.h"
#include "tests/support/trickle.h"

#include <QProcess>

namespace sudoku::test {

QString Folder::write(const QString& name, const QByteArray& bytes) const
{
    QFile file(filePath(name));
    QDir().mkpath(QFileInfo(file).path());
    // A file system's clock moves in ticks, and two versions that are written within one would have the same
    // stamp.
    if (file.exists())
        QTest::qSleep(static_cast<int>(std::clamp<qint64>(
            20 - QFileInfo(file).lastModified().msecsTo(QDateTime::currentDateTime()), 0, 20)));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("cannot write %s", qPrintable(file.fileName()));
    return file.fileName();
}

QByteArray contentOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QList<io::Record> readAll(const QByteArray& bytes, const io::ReadOptions& options, qint64 chunk)
{
    Trickle device(bytes, chunk);
    io::Reader reader(device, options);
    QList<io::Record> records;
    while (const io::Record* record = reader.next()) {
        for (io::Record& earlier : std::span(records).last(record->withdrawnCount()))
            earlier.warnings.append({io::Cause::Withdrawn});
        records << *record;
    }
    return records;
}

bool isRightOrInDoubt(const io::Record& record, const QList<Board>& boards)
{
    return record.error || record.hasDoubt() || boards.contains(record.board);
}

QString summary(const QList<io::Record>& records)
{
    QStringList lines;
    for (const io::Record& record : records) {
        if (const auto& error = record.error)
            lines << QString("%1:%2 ").arg(error->place.line).arg(error->place.column)
                         + ReadWords::cause(*error);
        else
            lines << QString::fromStdString(record.board.toLine());
    }
    return lines.join('\n');
}

QString transcriptOf(const QByteArray& text, const io::ReadOptions& options)
{
    const std::array names{std::pair{"$A", exampleA()}, std::pair{"$B", exampleB()},
                           std::pair{"$S", solvedA()}};
    QByteArray input = text;
    for (const auto& [name, board] : names) {
        if (!text.startsWith("PK"))
            input.replace(name, board.toLine().c_str());
    }
    QStringList lines;
    for (const io::Record& record : readAll(input, options)) {
        lines << (record.part.isEmpty() ? "" : record.part + ' ') + summary({record});
        for (const io::Diagnostic& warning : record.warnings)
            lines << "! " + summary({io::Record::failed(warning)});
    }
    QString result = lines.join('\n');
    for (const auto& [name, board] : names)
        result.replace(board.toLine().c_str(), name);
    return result;
}

bool linesStartWith(const QString& actual, const QString& expected)
{
    return std::ranges::equal(
        actual.split('\n'), expected.split('\n'),
        [](const QString& line, const QString& start) { return line.startsWith(start); });
}

Run run(const QString& program, const QStringList& arguments, const QByteArray& input)
{
    QProcess process;
    process.start(program, arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool exited = process.waitForFinished(600'000) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

Run check(const QStringList& arguments, const QByteArray& input)
{
    return run(SUDOKU_CHECK, arguments, input);
}

} // namespace sudoku::test
