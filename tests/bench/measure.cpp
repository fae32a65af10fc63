#include "tests/bench/measure.h"

#include "core/io/comma/writer.h"
#include "core/solver/solver.h"
#include "tests/support/boards.h"
#include "tests/support/files.h"

#include <QElapsedTimer>

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace sudoku::bench {

namespace {

Cost runOnce(const QStringList& command, const QString& input)
{
    QByteArrayList words;
    std::vector<char*> arguments;
    for (const QString& word : command)
        arguments.push_back(words.emplace_back(word.toLocal8Bit()).data());
    arguments.push_back(nullptr);
    const QByteArray inputPath = input.toLocal8Bit();

    QElapsedTimer timer;
    timer.start();
    const pid_t child = fork();
    if (child == 0) {
        if (dup2(open(inputPath.constData(), O_RDONLY), STDIN_FILENO) >= 0
            && dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO) >= 0)
            execvp(arguments[0], arguments.data());
        _exit(127);
    }
    int status = 0;
    rusage usage{};
    if (wait4(child, &status, 0, &usage) < 0 || !WIFEXITED(status) || WEXITSTATUS(status) > 1)
        qFatal("%s failed", qPrintable(command.join(' ')));
    return {timer.nsecsElapsed() / 1e6, usage.ru_maxrss / 1024.0};
}

} // namespace

Cost costOf(const QStringList& command, const QString& input, int runs)
{
    std::vector<Cost> costs(runs);
    std::ranges::generate(costs, [&] { return runOnce(command, input); });
    return std::ranges::min(costs, {}, &Cost::milliseconds);
}

double ownMebibytes(const QByteArray& key)
{
    const QByteArray status = test::contentOf("/proc/self/status");
    return status.mid(status.indexOf(key + ':')).simplified().split(' ').value(1).toDouble() / 1024;
}

void writeBoards(const QString& path, Layout layout, int count)
{
    constexpr int distinct = 5000;
    test::Random random(1);
    QByteArray block;
    for (int made = 0; made < distinct; ++made) {
        const Board board = random.disguise(random.oneIn(4) ? test::solvedA() : test::exampleA());
        if (layout == Layout::Line)
            block += QByteArray::fromStdString(board.toLine() + '\n');
        else if (layout == Layout::Table)
            block += QByteArray::number(made) + ',' + QByteArray::fromStdString(board.toLine()) + ",2.5\n";
        else if (layout == Layout::WideTable)
            block += QByteArray::number(made) + ','
                     + QByteArray::fromStdString(board.toLine() + ',' + solve(board).first.toLine())
                     + ",30,2.5\n";
        else if (layout == Layout::Euler)
            block += "Grid " + QByteArray::number(made) + '\n'
                     + io::toCommaFormat(board).replace(',', "").replace('.', '0');
        else if (layout == Layout::Comma)
            block += io::toCommaFormat(board);
        else
            block += io::toCommaRecord(board,
                                       layout == Layout::Titled ? QString("Puzzle %1").arg(made) : QString())
                     + '\n';
    }
    QFile file(path);
    bool written = file.open(QIODevice::WriteOnly);
    if (layout == Layout::Table || layout == Layout::WideTable)
        file.write(layout == Layout::Table ? "id,puzzle,rating\n" : "id,puzzle,solution,clues,difficulty\n");
    for (int done = 0; written && done < count; done += distinct)
        written = file.write(block) == block.size();
    if (!written)
        qFatal("cannot write %s", qPrintable(path));
}

} // namespace sudoku::bench
