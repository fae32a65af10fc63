// Sorting, filtering and searching 10,000 graded boards in the real window, beside std::sort on their names.

#include "core/io/input_files.h"
#include "tests/support/window_driver.h"

#include <QApplication>
#include <QElapsedTimer>

#include <cstdio>
#include <ranges>

using namespace sudoku;

int main(int argc, char* argv[])
{
    const QApplication application(argc, argv);
    test::WindowDriver user;
    test::Random random(1);
    ui::Items items;
    QStringList names;
    while (items.size() < ui::Document::mostItems) {
        names << QString("Puzzle %1").arg(random.below(1'000'000));
        items += ui::listOf(
            {test::with(random.disguise(test::exampleA()), random.cell(), random.below(2)), names.last()});
    }
    user.document().openItems(items);
    ui::ListModel& rows = user.session().listModel();
    if (!QTest::qWaitFor(
            [&] {
                return std::ranges::none_of(std::views::iota(0, rows.rowCount()), [&](int row) {
                    return rows.facts().gradeAt(row) == ui::Grade::Unknown;
                });
            },
            60'000))
        qFatal("the boards were not graded");

    QElapsedTimer clock;
    clock.start();
    std::ranges::sort(names, io::NameOrder());
    const double bare = clock.nsecsElapsed() / 1e6;
    std::printf("10,000 boards; std::sort on their names takes %.1f ms\n", bare);
    const auto measure = [&](const QString& what, const std::function<void()>& work) {
        rows.startAfresh();
        QApplication::processEvents();
        clock.start();
        work();
        user.window().repaint();
        const double time = clock.nsecsElapsed() / 1e6;
        std::printf("  %s, and paint: %.1f ms, %.1f times\n", qPrintable(what), time, time / bare);
    };
    for (int column = 0; column <= ui::ListModel::DifficultyColumn; ++column)
        measure("sort by " + rows.headerData(column, Qt::Horizontal).toString(),
                [&] { user.part<QTableView>("boards")->sortByColumn(column, Qt::DescendingOrder); });
    measure("filter", [&] { rows.narrow(1, {}); });
    measure("search", [&] { rows.narrow(0, "12"); });

    user.part<QTableView>("boards")->sortByColumn(ui::ListModel::SolutionsColumn, Qt::AscendingOrder);
    rows.narrow(0, "1");
    user.part<QTableView>("boards")->selectAll();
    for (const char* action : {"removeBoard", "undo"}) {
        QApplication::processEvents();
        clock.start();
        user.part<QAction>(action)->trigger();
        user.window().repaint();
        std::printf("  sorted by solutions and searched, %s of thousands: %.1f ms\n", action,
                    clock.nsecsElapsed() / 1e6);
    }
}
