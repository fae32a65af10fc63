#include "core/io/comma/writer.h"
#include "tests/support/session_driver.h"
#include "tests/support/suite.h"

using namespace sudoku;
using namespace sudoku::test;
using ui::Choice;
using ui::Topic;

class FollowingTest : public QObject
{
    Q_OBJECT

private slots:
    void aBoardIsFoundAgainInItsChangedFile_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::addColumn<int>("index"); // where the second record is afterwards, or -1
        const QByteArray a = linesFor({exampleA()});
        const QByteArray b = linesFor({exampleB()});
        const QByteArray c = linesFor({solvedA()});
        const QByteArray other = linesFor({allFives()});
        const auto row = [](const char* name, const QByteArray& before, const QByteArray& after, int index) {
            QTest::newRow(name) << before << after << index;
        };
        row("an earlier one goes", a + b + c, b + c, 0);
        row("one comes before it", a + b + c, other + a + b + c, 2);
        row("it is edited", a + b + c, a + other + c, 1);
        row("it moves", a + b + c, b + a + c, 0);
        row("it goes", a + b + c, a + c, -1);
        row("it is edited and moves, under its title", "A," + a + "B," + b, "B," + other, 0);
        row("it goes, and another comes", "A," + a + "B," + b + "C," + c, "A," + a + "C," + c + "D," + other,
            -1);
        row("another title has its board", "A," + b + "B," + b + "C," + c, "A," + b + "C," + c, -1);
    }

    void aBoardIsFoundAgainInItsChangedFile()
    {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        const ui::Source source = ui::BoardFile::fromText(before).sourceOf(1);
        QTEST(static_cast<int>(ui::BoardFile::fromText(after).findAgain(source, exampleB()).value_or(-1)),
              "index");
    }

    void aBoardThatLeavesItsFileStaysOnShowAndMarksNoRow()
    {
        SessionDriver program;
        program.folder.write("class/list.txt", linesFor({exampleA(), exampleB(), solvedA()}));
        program.open({program.folder.filePath("class")});
        program.folder.write("class/list.txt", linesFor({exampleB(), solvedA()}));
        QTRY_COMPARE(program.session.list()->boards().size(), 2);
        QCOMPARE(program.board(), exampleA());
        QVERIFY(!program.session.placeInList());
        QVERIFY(program.noticeOn(Topic::FileChanged).contains("not found there again"));
        QVERIFY(program.session.userDocument().isLastCopy());
    }

    void aFolderGainsAndLosesRows()
    {
        SessionDriver program;
        const QString first = program.folder.write("class/1.csv", io::toCommaFormat(exampleA()));
        program.folder.write("class/2.csv", io::toCommaFormat(exampleB()));
        program.open({program.folder.filePath("class")});
        program.opener.openRecord(1);
        program.folder.write("class/late/3.csv", io::toCommaFormat(solvedA()));
        QTRY_COMPARE(program.session.listModel().count(ui::Outcome::Solved), 1);
        QFile::remove(first);
        QTRY_COMPARE(program.session.placeInList(), 0);
        QCOMPARE(program.board(), exampleB());
    }

    void aBoardFollowsALargeFileWhetherOrNotItIsEditable()
    {
        for (const int count : {5000, 10'000}) {
            SessionDriver program;
            const QByteArray rest = linesFor({solvedA()}).repeated(count);
            program.open({program.folder.write("list.txt", linesFor({exampleA()}) + rest)});
            QTRY_COMPARE(program.session.list() == nullptr, count == 5000);
            program.folder.write("list.txt", linesFor({exampleB()}) + rest);
            QTRY_COMPARE_WITH_TIMEOUT(program.board(), exampleB(), 60'000);
            QCOMPARE(program.session.placeInList(), 0);
            QCOMPARE(program.noticeOn(Topic::FileChanged), "");
            QVERIFY(!program.session.userDocument().isModified());
        }
    }

    void aFileThatGainsBoardsBecomesACollection()
    {
        SessionDriver program;
        program.open({program.folder.write("list.txt", linesFor({exampleB()}))});
        program.folder.write("list.txt", linesFor({exampleA(), exampleB()}));
        QTRY_COMPARE(program.session.userDocument().items().size(), 2);
        QCOMPARE(program.board(), exampleB());
    }

    void aCollectionFollowsItsFileAndUndoBringsBackWhatWent()
    {
        SessionDriver program;
        program.open({program.folder.write("list.txt", linesFor({exampleA(), exampleB(), solvedA()}))});
        program.folder.write("list.txt", linesFor({exampleB(), solvedA()}));
        QTRY_VERIFY(program.noticeOn(Topic::FileChanged).contains("no longer in it"));
        QCOMPARE(program.board(), exampleB());
        program.session.userDocument().undoStack().undo();
        QCOMPARE(program.board(), exampleA());
        QVERIFY(program.session.userDocument().isModified());
    }

    void aListTooLargeToFollowSaysThatItIsStale()
    {
        SessionDriver program;
        program.open({program.folder.write("list.txt", linesFor({exampleA()}).repeated(100'001))});
        program.folder.write("list.txt", linesFor({exampleB(), exampleA()}));
        QTRY_VERIFY(program.noticeOn(Topic::ListStale).contains("out of date"));
        const QList<ui::Notice> notices = program.session.notices().all();
        std::ranges::find(notices, Topic::ListStale, &ui::Notice::topic)->accept();
        QTRY_COMPARE(program.session.listModel().rowCount(), 2);
        QCOMPARE(program.noticeOn(Topic::ListStale), "");
    }

    void aHiddenBoardFollowsItsFileAndTheCopyStaysOnShow()
    {
        SessionDriver program;
        program.open({program.folder.write("a.csv", io::toCommaFormat(exampleA()))});
        program.session.showLessonCopy(solvedA());
        program.folder.write("a.csv", io::toCommaFormat(exampleB()));
        QTRY_COMPARE(program.session.userDocument().board(), exampleB());
        QCOMPARE(program.board(), solvedA());
    }

    void eachVersionIsAskedAboutOnce()
    {
        SessionDriver program;
        program.open({program.folder.write("a.csv", io::toCommaFormat(exampleA()))});
        program.session.userDocument().edit(exampleB(), {});
        program.folder.write("a.csv", io::toCommaFormat(solvedA()));
        program.user.choices << Choice::KeepMine;
        program.opener.reload();
        program.opener.reload();
        QCOMPARE(program.board(), exampleB());

        program.folder.write("a.csv", io::toCommaFormat(allFives()));
        program.user.choices << Choice::Reload;
        program.opener.reload();
        QCOMPARE(program.board(), allFives());
    }
};

SUDOKU_TEST(FollowingTest)
#include "following_test.moc"
