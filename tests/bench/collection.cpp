// A million-board file in the real window, beside sudoku-check on the same file.

#include "tests/bench/measure.h"
#include "tests/support/window_driver.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QTimer>

#include <cstdio>

using namespace sudoku;
using namespace sudoku::bench;

int main(int argc, char* argv[])
{
    constexpr int count = 1'000'000;
    const QApplication application(argc, argv);
    const test::Folder folder;
    const QString path = folder.filePath("boards.csv");
    writeBoards(path, Layout::Comma, count);
    const Cost command = costOf({SUDOKU_CHECK}, path, 3);

    test::WindowDriver user;
    const double memoryBefore = ownMebibytes("VmRSS");
    QElapsedTimer clock;
    qint64 firstBoard = 0;
    qint64 lastTick = 0;
    qint64 longestStall = 0;
    QTimer ticks;
    QObject::connect(&ticks, &QTimer::timeout, [&] {
        longestStall = std::max(longestStall, clock.elapsed() - std::exchange(lastTick, clock.elapsed()));
        if (firstBoard == 0 && user.board() != Board()) {
            user.window().repaint();
            firstBoard = clock.elapsed();
        }
        if (const auto* list = user.part<QTableView>("boards"); list && list->model()->rowCount() == count)
            QCoreApplication::exit();
    });
    clock.start();
    ticks.start(1);
    user.window().opener().open({path});
    QApplication::exec();

    std::printf(
        "A million boards in the window: first board after %lld ms, all after %lld ms (%.1f times sudoku-check)\n"
        "  longest wait for the event loop %lld ms; peak memory %.0f MiB (%.1f times the empty window)\n",
        firstBoard, clock.elapsed(), clock.elapsed() / command.milliseconds, longestStall,
        ownMebibytes("VmHWM"), ownMebibytes("VmHWM") / memoryBefore);
}
