// sudoku-check on large files, beside a textbook checker and `wc -l`.

#include "tests/bench/measure.h"
#include "tests/support/files.h"

#include <cstdio>

using namespace sudoku::bench;

int main()
{
    const sudoku::test::Folder folder;
    const QString path = folder.filePath("boards");
    for (const Layout layout : {Layout::Comma, Layout::Line}) {
        QStringList textbookCommand{TEXTBOOK_CHECKER};
        if (layout == Layout::Line)
            textbookCommand << "line";

        writeBoards(path, layout, 1'000'000);
        const Cost textbook = costOf(textbookCommand, path, 2);
        const Cost counting = costOf({"wc", "-l"}, path, 15);
        const Cost ours = costOf({SUDOKU_CHECK}, path, 15);
        writeBoards(path, layout, 10'000'000);
        const Cost tenfold = costOf({SUDOKU_CHECK}, path, 1);

        std::printf("A million %s boards: sudoku-check %.0f ms, textbook %.0f ms, wc -l %.0f ms\n"
                    "  %.0f times as fast as the textbook; %.1f times the time of wc -l\n"
                    "  memory %.1f MiB; with ten million boards %.2f times that\n",
                    layout == Layout::Comma ? "comma" : "one-line", ours.milliseconds, textbook.milliseconds,
                    counting.milliseconds, textbook.milliseconds / ours.milliseconds,
                    ours.milliseconds / counting.milliseconds, ours.mebibytes,
                    tenfold.mebibytes / ours.mebibytes);
    }

    const auto millisecondsFor = [&](Layout layout) {
        writeBoards(path, layout, 1'000'000);
        return costOf({SUDOKU_CHECK}, path, 7).milliseconds;
    };
    const double bare = millisecondsFor(Layout::Saved);
    const double titled = millisecondsFor(Layout::Titled);
    std::printf("A million boards as Save writes them: %.0f ms; with titles %.0f ms, %.1f times as long\n",
                bare, titled, titled / bare);

    const double lines = millisecondsFor(Layout::Line);
    for (const auto& [layout, name] : {std::pair{Layout::Table, "id,puzzle,rating"},
                                       {Layout::WideTable, "id,puzzle,solution,clues,difficulty"}}) {
        const double time = millisecondsFor(layout);
        std::printf("A million boards in a table of %s: %.0f ms, %.1f times as long as bare lines\n", name,
                    time, time / lines);
    }
    writeBoards(path, Layout::Euler, 100'000);
    std::printf("A board in Project Euler's layout takes %.0f times as long as a bare line\n",
                10 * costOf({SUDOKU_CHECK}, path, 3).milliseconds / lines);
}
