// From a key to its painted pixels in the real window at 1920x1080, beside a bare table's full repaint.

#include "tests/bench/bare_table.h"
#include "tests/support/window_driver.h"

#include <QApplication>
#include <QCursor>
#include <QElapsedTimer>

#include <cstdio>

using namespace sudoku;

namespace {

constexpr QSize screenSize(1920, 1080);

template <typename Work>
double millisecondsOf(Work work)
{
    QTest::qWait(2);
    QElapsedTimer timer;
    timer.start();
    work();
    QCursor::pos(); // a round trip, which the X server answers only once it has the pixels
    return timer.nsecsElapsed() / 1e6;
}

double percentile(std::vector<double> times, int percent)
{
    std::ranges::sort(times);
    return times[times.size() * percent / 100];
}

double bareRepaint()
{
    bench::BareTable table;
    table.resize(screenSize);
    table.show();
    QTest::qWait(200);
    std::vector<double> times(300);
    std::ranges::generate(times, [&] {
        return millisecondsOf([&] {
            table.viewport()->update();
            QApplication::processEvents();
        });
    });
    return percentile(times, 50);
}

/// Types into the first board of a document that has `others` after it.
std::vector<double> timesOfKeys(const ui::Items& others)
{
    test::WindowDriver user;
    user.window().resize(screenSize);
    QTest::qWait(200);
    test::Random random(1);
    std::vector<double> times;
    for (int puzzle = 0; puzzle < 20; ++puzzle) {
        user.document().openItems(ui::listOf({}) + others);
        // Each puzzle has slips, so that duplicates, outlines and both lists come and go.
        Board board = random.disguise(test::exampleA());
        for (int slip = puzzle % 4; slip >= 0; --slip)
            board.set(random.cell(), random.pick(allDigits));
        for (const char key : board.toLine()) {
            times.push_back(millisecondsOf([&] {
                QTest::keyClick(&user.grid(), key);
                QApplication::processEvents();
                QApplication::sendPostedEvents();
            }));
        }
    }
    return times;
}

} // namespace

int main(int argc, char* argv[])
{
    const QApplication application(argc, argv);
    const double bare = bareRepaint();

    for (const qsizetype count : {qsizetype{1}, ui::Document::mostItems}) {
        const std::vector<double> times =
            timesOfKeys(ui::Items(count - 1, ui::listOf({test::exampleA()})[0]));
        std::printf(
            "Key to painted pixels, boards open %lld: median %.1f ms, 99th percentile %.1f ms; bare table's repaint %.1f ms; %.2f times\n",
            count, percentile(times, 50), percentile(times, 99), bare, percentile(times, 99) / bare);
    }
}
