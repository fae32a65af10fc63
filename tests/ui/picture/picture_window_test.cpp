// Pictures in the window: pasting, opening, settling doubts, and placing corners.

#include "core/io/comma/writer.h"
#include "core/solver/slips.h"
#include "core/solver/solver.h"
#include "core/words/board_words.h"
#include "tests/support/pictures.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "tests/support/workbooks.h"
#include "ui/picture/corner_editor.h"

#include <QClipboard>
#include <QDirIterator>
#include <QGuiApplication>
#include <QPainter>

using namespace sudoku;
using namespace sudoku::test;

namespace {

BoardState withDoubts(const Board& board)
{
    BoardState state(board);
    state.doubts[Cell(0, 1).index()] = CellDoubt{Digit(8)};
    state.doubts[Cell(4, 0).index()] = CellDoubt{Digit(1)};
    state.doubts[Cell(8, 8).index()] = CellDoubt();
    return state;
}

} // namespace

class PictureWindowTest : public QObject
{
    Q_OBJECT

private slots:
    void aPastedPictureIsOneUndoStep()
    {
        WindowDriver user;
        const int boardSide = user.grid().width();
        QGuiApplication::clipboard()->setImage(photographed(drawn(exampleA()), 1));
        user.trigger("paste");
        QTRY_COMPARE_WITH_TIMEOUT(user.board(), exampleA(), 30'000);
        QVERIFY(user.part("picture")->isVisible());
        QCOMPARE_GE(user.grid().width(), boardSide * 9 / 10);
        QCOMPARE(user.clippedText(), "");
        user.clickButton("Hide Picture");
        QVERIFY(!user.part("picture")->isVisible());
        user.clickButton("Show Picture");
        QVERIFY(user.part("picture")->isVisible());

        user.trigger("undo");
        QCOMPARE(user.board(), Board());
        QVERIFY(!user.part("picture")->isVisible());
    }

    void aHalfSolvedPhotographIsCheckedAgainstItsPrintedClues()
    {
        auto [page, board] = halfSolvedPage();
        writeByHand(page, {8, 2}, "1"); // the solution has a 5
        WindowDriver user;
        const Folder folder;
        user.open({folder.write("puzzle.png", bytesOf(page))});
        QTRY_COMPARE_WITH_TIMEOUT(user.board(), with(board, {8, 2}, 1), 30'000);
        QVERIFY(user.textOf("notice").contains("in 3 cells"));
        user.click({0, 3});
        user.type("6");
        user.restart();
        user.clickButton("Lock the Printed Clues");
        QCOMPARE(user.document().state().clues, exampleA());
        user.clickButton("Check my work");
        QCOMPARE(user.flaggedCells(), CellSet::of({8, 2}));
    }

    void saveNeverTouchesThePicture()
    {
        WindowDriver user;
        const Folder folder;
        const QByteArray picture = bytesOf(drawn(exampleA()));
        user.open({folder.write("puzzle.png", picture)});
        QTRY_COMPARE_WITH_TIMEOUT(user.board(), exampleA(), 30'000);
        user.type("9");
        user.willChooseFile(folder.filePath("puzzle.csv"));
        user.trigger("save");
        QCOMPARE(contentOf(folder.filePath("puzzle.png")), picture);
        QCOMPARE(readAll(contentOf(folder.filePath("puzzle.csv")))[0].board, with(exampleA(), {0, 0}, 9));
    }

    void theVerdictRestsOnDoubtsUntilTheyAreSettled()
    {
        WindowDriver user;
        user.document().open(withDoubts(solvedA()));
        QVERIFY(user.textOf("verdict").contains("3 doubtful cells"));
        QCOMPARE(user.grid().cursorCell(), Cell(0, 1));
        QVERIFY(user.grid().currentIndex().data(Qt::AccessibleTextRole).toString().contains("doubtful"));

        user.type("\n");
        QCOMPARE(user.grid().cursorCell(), Cell(4, 0));
        user.type("4\b");
        QVERIFY(user.textOf("verdict").contains("2 doubtful cells"));
        user.type("4");
        QCOMPARE(user.grid().cursorCell(), Cell(8, 8));
        user.clickButton("Confirm");
        QVERIFY(!user.textOf("verdict").contains("doubtful"));
        QCOMPARE(user.board(), solvedA());
    }

    void theSecondReadingIsTheFirstSlip()
    {
        const auto isOtherDigit = [](const Slip& slip) { return slip.kind == Slip::OtherDigit; };
        Random random(1);
        BoardState state;
        std::vector<Slip> slips;
        while (slips.size() < 2 || !isOtherDigit(slips.back()) || slips.front().cell == slips.back().cell) {
            state = with(exampleA(), random.cell(), 1 + random.below(9));
            slips = solve(state.board).count == SolutionCount::None ? findSlips(state.board)
                                                                    : std::vector<Slip>();
        }
        const Slip last = slips.back();
        state.doubts[last.cell.index()] = CellDoubt{last.repaired.at(last.cell)};
        WindowDriver user;
        user.document().open(state);
        QTRY_VERIFY(user.textOf("slips").startsWith(BoardWords::cell(last.cell), Qt::CaseInsensitive));
    }

    void doubtsAndThePictureSurviveACrash()
    {
        WindowDriver user;
        const io::Picture picture = readAll(bytesOf(drawn(exampleA())), {.forEditor = true})[0].picture;
        user.document().replace({withDoubts(exampleA()), {}, picture}, "paste");
        QTRY_VERIFY(!QDir(user.recoveryFolder()).entryList({"*.json"}).isEmpty());
        user.restart();
        QVERIFY(user.document().state() == withDoubts(exampleA()));
        QVERIFY(user.document().picture() == picture);
    }

    void aFolderOfPicturesSurvivesACrashAndAKeyWritesNoPictureAgain()
    {
        const Folder folder;
        for (const char* name : {"ann.png", "bob.png", "cy.png"})
            folder.write(name, bytesOf(drawn(exampleB())));
        WindowDriver user;
        user.open({folder.path()});
        const auto pictureFiles = [&] {
            QMap<QString, QDateTime> files;
            for (QDirIterator file(user.recoveryFolder(), QDir::Files, QDirIterator::Subdirectories);
                 file.hasNext();) {
                if (file.next().contains(".pictures/"))
                    files[file.fileName()] = file.fileInfo().lastModified();
            }
            return files;
        };
        user.trigger("nextBoard");
        user.click({0, 0});
        user.type("1");
        user.restart();
        const auto written = pictureFiles();
        QCOMPARE(written.size(), 3);
        user.click({8, 8});
        user.type("9");
        user.restart();
        QCOMPARE(pictureFiles(), written);
        QCOMPARE(user.columnOf(0), QStringList({"ann.png", "bob.png", "cy.png"}));
        QCOMPARE(user.board(), with(exampleA(), {0, 0}, 1));
        QVERIFY(std::ranges::all_of(user.document().items(),
                                    [](const auto& item) { return item->picture.hasGrid(); }));

        user.willAnswer(QMessageBox::Discard);
        user.trigger("new");
        QTRY_VERIFY(pictureFiles().isEmpty());
    }

#ifdef SUDOKU_HAS_ZIP
    void aCorrectedPhotographInAZipIsMarkedAsCorrected()
    {
        const Folder folder;
        WindowDriver user;
        user.open({folder.write("class.zip", zipOf({{"ann.png", bytesOf(drawn(with(solvedA(), {0, 2}, 1)))},
                                                    {"bob.csv", io::toCommaFormat(exampleA())},
                                                    {"cy.png", bytesOf(drawn(solvedA()))}}))});
        user.session().setAssignment(AssignmentFile{{SetPuzzle(exampleA())}});
        user.click({0, 2});
        user.type("4");
        user.trigger("nextBoard");
        user.willChooseFile(folder.filePath("marks.csv"));
        user.trigger("exportList");
        const QByteArrayList lines = contentOf(folder.filePath("marks.csv")).split('\n');
        QVERIFY(lines[1].startsWith("\"class.zip/ann.png\",1,0,,solved") && lines[1].contains(",right,"));
        QVERIFY(lines[2].contains(",blank,") && lines[3].contains(",right,"));
    }
#endif

    void withNoGridTheUserPlacesTheCorners()
    {
        WindowDriver user;
        // With no lines there is no grid to find. This margin puts the handles on its corners from the start.
        const QImage page = drawn(exampleA(), {.lines = Qt::white});
        QImage wider(672, 672, QImage::Format_RGB32);
        wider.fill(Qt::white);
        QPainter(&wider).drawImage(28, 28, page.transformed(QTransform().rotate(90)));
        QGuiApplication::clipboard()->setImage(wider);
        user.trigger("paste");
        QTRY_VERIFY_WITH_TIMEOUT(user.textOf("notice").contains("No 9x9 grid"), 30'000);
        QCOMPARE(user.board(), Board());

        user.willHandle([](QDialog& dialog) {
            auto* editor = dialog.findChild<ui::CornerEditor*>();
            editor->turn(3);
            const QPointF before = editor->corners()[0];
            QTest::keyClick(editor->findChild<QWidget*>(), Qt::Key_Right);
            QVERIFY(editor->corners()[0].y() > before.y());
            dialog.accept();
        });
        user.clickButton("Place the Corners…");
        QTRY_VERIFY_WITH_TIMEOUT(!user.window().workspace().paster.isReading(), 30'000);
        QCOMPARE(user.board(), exampleA());
    }
};

SUDOKU_TEST(PictureWindowTest)
#include "picture_window_test.moc"
