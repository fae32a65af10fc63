// A folder of photographs in the real window, beside sudoku-check, which reads them on one core.

#include "tests/bench/measure.h"
#include "tests/support/pictures.h"
#include "tests/support/window_driver.h"

#include <QApplication>
#include <QElapsedTimer>

#include <cstdio>

using namespace sudoku;

int main(int argc, char* argv[])
{
    constexpr int count = 300;
    const QApplication application(argc, argv);
    const test::Folder folder;
    const QByteArray photograph = test::bytesOf(test::photographed(test::drawn(test::exampleA()), 1), "jpeg");
    QString last;
    for (int number = 0; number < count; ++number)
        last = folder.write(QString("%1.jpg").arg(number), photograph);
    const bench::Cost command = bench::costOf({SUDOKU_CHECK, folder.path()}, last, 1);

    test::WindowDriver user;
    QElapsedTimer clock;
    clock.start();
    user.open({folder.path()});
    std::printf(
        "%lld photographs in the window: %.1f s, %.2f times as fast as sudoku-check; peak memory %.0f MiB\n",
        user.document().size(), clock.elapsed() / 1e3, command.milliseconds / clock.elapsed(),
        bench::ownMebibytes("VmHWM"));
}
