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
            QCOMPARE(dialog.findChild<QComboBox*>("kind")->currentIndex(), 3);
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
            QCOMPARE(dialog.findChild<QComboBox*>("kind")->count(), 2);
            const QImage before = dialog.findChild<QLabel*>("firstPage")->pixmap().toImage();
            dialog.findChild<QLineEdit*>("heading")->setText("Week 1/2");
            QVERIFY(dialog.findChild<QLabel*>("firstPage")->pixmap().toImage() != before);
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
        QVERIFY(!ui::pdfOf(worksheet.jobFor(ui::Worksheet::Part::Tasks), {},
                           [&](qsizetype done, qsizetype total) { return (pages = done) < total / 2; }));
        QCOMPARE(pages, 5);
    }

    void aBookletHasNotesOnlyWhileNoEntryIsLeftOut()
    {
        BoardState state = BoardState::locked(exampleA());
        state.set({0, 2}, std::nullopt, DigitSet::of(Digit(4)));
        QVERIFY(ui::Worksheet::ofBoards({{state}}).exercises[0].task.state == state);
        state.set({0, 3}, Digit(6));
        QVERIFY(ui::Worksheet::ofBoards({{state}}).exercises[0].task.state == BoardState::locked(exampleA()));
    }
};

SUDOKU_TEST(WorksheetTest)
#include "worksheet_test.moc"
