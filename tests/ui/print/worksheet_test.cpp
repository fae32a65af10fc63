#include "core/io/comma/writer.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "ui/print/worksheet.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>

using namespace sudoku;
using namespace sudoku::test;

namespace {

/// Exports from the dialog that is about to open, once `prepare` has filled it in.
void willExport(WindowDriver& user, const std::function<void(QDialog&)>& prepare)
{
    user.willHandle([prepare](QDialog& dialog) {
        prepare(dialog);
        clickButtonIn(dialog, "Export as PDF…");
        dialog.reject();
    });
}

QImage previewIn(const QDialog& dialog)
{
    return dialog.findChild<QLabel*>("firstPage")->pixmap().toImage();
}

/// Returns the first page that `command` shows, once `prepare` has filled in the dialog.
QImage previewOf(
    WindowDriver& user, const QString& command,
    const std::function<void(QDialog&)>& prepare = [](QDialog&) {})
{
    QImage page;
    user.willHandle([&](QDialog& dialog) {
        prepare(dialog);
        page = previewIn(dialog);
        dialog.reject();
    });
    user.trigger(command);
    return page;
}

} // namespace

class WorksheetTest : public QObject
{
    Q_OBJECT

private slots:
    void theKeyOfAWorksheetIsAFileOfItsOwn()
    {
        const Folder folder;
        WindowDriver user;
        user.type(exampleA());
        willExport(user, [](QDialog& dialog) {
            dialog.findChild<QComboBox*>("kind")->setCurrentText("The board on show");
        });
        user.willChooseFile(folder.filePath("sheet"));
        user.willHandle([](QDialog& dialog) { dialog.accept(); });
        user.trigger("worksheets");
        QVERIFY(contentOf(folder.filePath("sheet.pdf")).contains("/Count 1"));
        QVERIFY(contentOf(folder.filePath("sheet - key.pdf")).contains("/Count 1"));
#ifdef SUDOKU_HAS_PDF
        QCOMPARE(summary(readAll(contentOf(folder.filePath("sheet.pdf")))), summary({{exampleA()}}));
        QCOMPARE(summary(readAll(contentOf(folder.filePath("sheet - key.pdf")))), summary({{solvedA()}}));
#endif
    }

    void aBookletOfTheSelectedBoardsIsNamedAfterItsTitle()
    {
        const Folder folder;
        WindowDriver user;
        Random random(1);
        QList<Board> boards{exampleA(), exampleA()};
        while (boards.size() < 20)
            boards << random.disguise(exampleA());
        user.open({folder.write("book.txt", linesFor(boards))});
        user.clickRow("boards", 0);
        user.clickRow("boards", 11, Qt::ShiftModifier);
        willExport(user, [](QDialog& dialog) {
            QCOMPARE(dialog.findChild<QComboBox*>("kind")->currentText(), "The selected boards");
            const QImage before = previewIn(dialog);
            dialog.findChild<QLineEdit*>("heading")->setText("Week 1/2");
            QVERIFY(previewIn(dialog) != before);
        });
        user.willHandle([&user](QDialog& dialog) {
            QVERIFY(user.lastMessage().endsWith("(2): The same puzzle as (1)"));
            clickButtonIn(dialog, "Go On");
        });
        user.willHandle([&folder](QDialog& dialog) {
            auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
            name->setText(folder.filePath(name->text()));
            dialog.accept();
        });
        user.trigger("booklet");
        QVERIFY(contentOf(folder.filePath("Week 1 2.pdf")).contains("/Count 4"));
    }

    void aLongTitleLeavesTheGridsAsTheyAre()
    {
        const auto gridsUnder = [](const QString& title) {
            const QImage page = ui::Worksheet::ofBoards({{exampleA(), false, title}}).firstPage(800);
            return page.copy(0, 160, page.width(), 600);
        };
        QVERIFY(lookAlike(gridsUnder("Short"), gridsUnder(QString("Long ").repeated(100))));
    }

    void aCancelledExportGivesNothing()
    {
        const ui::Worksheet worksheet = ui::Worksheet::ofBoards(QList<ui::BoardPicture>(40, {exampleA()}));
        qsizetype pages = 0;
        QVERIFY(
            !worksheet.toPdf([&](qsizetype done, qsizetype total) { return (pages = done) < total / 2; }));
        QCOMPARE(pages, 5);
    }

    void entriesAndNotesAreLeftOutIfWished()
    {
        const Folder folder;
        BoardState state = BoardState::locked(exampleA());
        state.set({0, 2}, std::nullopt, DigitSet::of(Digit(4)));
        state.set({0, 3}, Digit(6));
        WindowDriver user;
        user.open({folder.write("bare.csv", io::toCommaFormat(exampleA()))});
        const QImage bare = previewOf(user, "print");
        user.open({folder.write("begun.csv", io::toCommaRecord(state))});
        QVERIFY(previewOf(user, "print") != bare);
        // The two are alike although their files have other names, and only one has its clues locked.
        QCOMPARE(previewOf(
                     user, "print",
                     [](QDialog& dialog) { clickButtonIn(dialog, "Clues only, without entries and notes"); }),
                 bare);
    }

    void theVerdictAndCoordinatesMustBeAskedFor()
    {
        const auto plain = ui::Worksheet::ofBoards({{exampleB()}}).exercises[0];
        QVERIFY(!plain.task.numbered && plain.verdict.isEmpty() && plain.findings.isEmpty());
        const auto judged = ui::Worksheet::ofBoards({{exampleB()}}, {.withVerdict = true}).exercises[0];
        QVERIFY(judged.task.numbered && judged.verdict.contains("duplicate") && judged.findings.size() > 1);
    }

    void aDoubtIsAlwaysPrintedAndGetsNoAnswer()
    {
        BoardState state = BoardState::locked(exampleA());
        state.set({0, 3}, Digit(6));
        state.doubts[3] = CellDoubt();
        const auto exercise = ui::Worksheet::ofBoards({{state}}).exercises[0];
        QVERIFY(exercise.task.state == state && exercise.answer.state == state);
        QCOMPARE(exercise.verdict, "Unsure");

        const Folder folder;
        WindowDriver user;
        user.open({folder.write("doubt.csv", io::toCommaRecord(state))});
        for (const char* button : {"Print…", "Export as PDF…", "Export as PNG…"}) {
            user.willClickAndClose({button});
            user.willAnswer(QMessageBox::Cancel);
            user.trigger("print");
            QVERIFY(user.lastMessage().endsWith("1 doubtful cell"));
        }
    }

    void theFileNamesInASavedArchiveMustBeAskedFor()
    {
        const Folder folder;
        WindowDriver user;
        const auto open = [&](const QString& name, const QString& first, const QString& second) {
            user.open({folder.write(name, io::toCommaRecord(exampleA(), first) + '\n'
                                              + io::toCommaRecord(solvedA(), second))});
        };
        open("plain.csv", "", "Evil");
        const QImage plain = previewOf(user, "booklet");
        open("saved.csv", "fri.csv", "week/sat.txt: Evil");
        QCOMPARE(previewOf(user, "booklet"), plain);
        QVERIFY(previewOf(
                    user, "booklet",
                    [](QDialog& dialog) {
                        dialog.findChild<QComboBox*>("captions")->setCurrentText("File names and difficulty");
                    })
                != plain);
    }

    void thePaperIsRemembered()
    {
        const Folder folder;
        WindowDriver user;
        previewOf(user, "print",
                  [](QDialog& dialog) { dialog.findChild<QComboBox*>("paper")->setCurrentText("A5"); });
        user.willClickAndClose({"Export as PDF…"});
        user.willChooseFile(folder.filePath("grid"));
        user.trigger("print");
        QVERIFY(contentOf(folder.filePath("grid.pdf")).contains("/MediaBox [0 0 420"));
    }

    void printAndExportActOnSeveralSelectedRows()
    {
        const Folder folder;
        WindowDriver user;
        Random random(1);
        const QList<Board> boards{exampleA(), random.disguise(exampleA()), random.disguise(exampleA())};
        user.open({folder.write("two.txt", linesFor({boards[0], boards[2]}))});
        const QImage two = previewOf(user, "booklet");
        user.open({folder.write("three.txt", linesFor(boards))});
        user.clickRow("boards", 0);
        user.clickRow("boards", 2, Qt::ControlModifier);
        QCOMPARE(previewOf(user, "print"), two);

        user.willChooseFile(folder.filePath("rows.csv"));
        user.trigger("exportList");
        const QByteArray rows = contentOf(folder.filePath("rows.csv")).replace('"', "");
        QVERIFY(rows.contains("three.txt,1,") && !rows.contains("three.txt,2,")
                && rows.contains("three.txt,3,"));
    }
};

SUDOKU_TEST(WorksheetTest)
#include "worksheet_test.moc"
