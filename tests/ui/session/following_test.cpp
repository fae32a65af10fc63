#include "core/io/comma/writer.h"
#include "tests/support/session_driver.h"
#include "tests/support/suite.h"
#include "tests/support/workbooks.h"

#include <QSignalSpy>

#include <thread>

using namespace sudoku;
using namespace sudoku::test;
using ui::Choice;
using ui::Topic;

class FollowingTest : public QObject
{
    Q_OBJECT

private slots:
    void theBoardOnShowStaysOnShowWhenItsFileChanges_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::addColumn<int>("index"); // where the second board is afterwards
        const QByteArray a = linesFor({exampleA()});
        const QByteArray b = linesFor({exampleB()});
        const QByteArray c = linesFor({solvedA()});
        const QByteArray other = linesFor({allFives()});
        const auto row = [](const char* name, const QByteArray& before, const QByteArray& after, int index) {
            QTest::newRow(name) << before << after << index;
        };
        row("an earlier one goes", a + b + c, b + c, 0);
        row("one comes before it", a + b + c, other + a + b + c, 2);
        row("one is appended", a + b + c, a + b + c + other, 1);
        row("it is edited", a + b + c, a + other + c, 1);
        row("it is edited and moves, under its title", "A," + a + "B," + b, "B," + other + "A," + a, 0);
    }

    void theBoardOnShowStaysOnShowWhenItsFileChanges()
    {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        SessionDriver program;
        program.open({program.folder.write("list.txt", before)});
        program.opener.showRow(1);
        const QSignalSpy cursorResets(&program.session, &ui::Session::currentBoardChanged);
        QSignalSpy reloads(&program.session.userDocument(), &ui::Document::reloaded);
        program.folder.write("list.txt", after);
        QVERIFY(reloads.wait(20'000));
        QTEST(static_cast<int>(program.session.currentRow()), "index");
        QVERIFY(cursorResets.isEmpty() && !program.session.userDocument().isModified());
    }

    void aCollectionThatIsCutShortStaysAndCountsAsUnsaved()
    {
        const QByteArray book = (io::toCommaFormat(exampleA()) + '\n').repeated(20);
        for (const int rest : {18, 40, 100, 150}) {
            SessionDriver program;
            program.open({program.folder.write("book.csv", book)});
            program.folder.write("book.csv", book.left(2 * 163 + rest));
            QTRY_VERIFY(program.noticeOn(Topic::FileChanged).contains("stays as it was"));
            QCOMPARE(program.titles().size(), 20);
            program.user.choices << Choice::Cancel;
            QVERIFY(!program.saver.mayReplaceWork());

            program.folder.write("book.csv", book);
            QTRY_VERIFY(!program.session.userDocument().isModified());
            QCOMPARE(program.noticeOn(Topic::FileChanged), "");
        }
    }

    void boardsThatAreSimplyGoneAreCountedAndUndoBringsThemBack()
    {
        SessionDriver program;
        program.open({program.folder.write("list.txt", linesFor({exampleA()}).repeated(20))});
        program.folder.write("list.txt", linesFor({exampleA(), exampleA()}));
        QTRY_VERIFY(program.noticeOn(Topic::FileChanged).contains("18 boards are no longer in it. Undo"));
        program.session.userDocument().undoStack().undo();
        QCOMPARE(program.titles().size(), 20);
        QVERIFY(program.session.userDocument().isModified());
    }

    void aFileThatGainsBoardsBecomesACollection()
    {
        SessionDriver program;
        program.open({program.folder.write("list.txt", linesFor({exampleB()}))});
        program.folder.write("list.txt", linesFor({exampleA(), exampleB()}));
        QTRY_COMPARE(program.titles().size(), 2);
        QCOMPARE(program.board(), exampleB());
    }

    void aFileThatKeepsGrowingOpensAndIsFollowedOnceItRests()
    {
        SessionDriver program;
        QFile file(program.folder.write("log.txt", linesFor({exampleA()}).repeated(3000)));
        QVERIFY(file.open(QIODevice::Append | QIODevice::Unbuffered));
        const std::jthread writer([&file] {
            for (int count = 0; count < 40; ++count, QThread::msleep(20))
                file.write(linesFor({exampleB()}));
        });
        const QSignalSpy openings(&program.session.userDocument(), &ui::Document::opened);
        program.open({file.fileName()});
        QTRY_COMPARE_WITH_TIMEOUT(program.titles().size(), 3040, 60'000);
        QCOMPARE(openings.size(), 1);
    }

    void otherFilesBesideABookDoNotHaveItReadAgain()
    {
        SessionDriver program;
        program.open({program.folder.write("book.txt", linesFor({exampleA(), exampleB()}))});
        program.folder.write("other.txt", "other");
        program.follower.check();
        QVERIFY(!program.follower.isReading());
        program.folder.write("book.txt", linesFor({exampleA()}));
        program.follower.check();
        QVERIFY(program.follower.isReading());
    }

    void aFolderSaysThatItChangedAndReadAgainKeepsTheCorrections()
    {
        SessionDriver program;
        for (const char* name : {"class/1.csv", "class/2.csv", "class/3.csv"})
            program.folder.write(name, io::toCommaFormat(exampleB()));
        program.open({program.folder.filePath("class")});
        ui::Document& document = program.session.userDocument();
        for (const qsizetype row : {2, 1}) {
            program.opener.showRow(row);
            document.edit(solvedA(), {});
        }
        QFile::remove(program.folder.filePath("class/1.csv"));
        program.folder.write("class/3.csv", io::toCommaFormat(allFives()));
        program.folder.write("class/late/4.csv", io::toCommaFormat(exampleA()));
        QTRY_VERIFY(program.noticeOn(Topic::FileChanged).contains("out of date"));
        QCOMPARE(program.titles(), QStringList({"1.csv", "2.csv", "3.csv"}));

        program.accept(Topic::FileChanged);
        QTRY_COMPARE(program.titles(), QStringList({"2.csv", "3.csv", "late/4.csv"}));
        QCOMPARE(program.board(), solvedA());
        QCOMPARE(document.items()[1]->state.board, allFives());
        QVERIFY(program.noticeOn(Topic::FileChanged).contains("changed or gone: 1"));
        QVERIFY(document.isModified());
    }

    void readAgainKeepsABoardWhoseFileIsDamagedAndListsNoneTwice()
    {
        SessionDriver program;
        for (const char* name : {"class/a.csv", "class/b.csv"})
            program.folder.write(name, io::toCommaFormat(exampleB()));
        program.open({program.folder.filePath("class")});
        ui::Document& document = program.session.userDocument();
        QSignalSpy reloads(&document, &ui::Document::reloaded);
        program.folder.write("class/a.csv", io::toCommaFormat(exampleB()).left(70));
        QTRY_VERIFY(document.isModified());
        program.accept(Topic::FileChanged);
        QVERIFY(reloads.wait(20'000));
        QVERIFY(document.isModified()
                && program.noticeOn(Topic::FileChanged).contains("stay as they were: 1"));
        QCOMPARE(program.board(), exampleB());

        document.undoStack().undo();
        program.session.notices().withdraw(Topic::FileChanged);
        program.folder.write("class/c.csv", io::toCommaFormat(exampleA()));
        program.accept(Topic::FileChanged);
        QTRY_COMPARE(program.titles(), QStringList({"a.csv", "b.csv", "c.csv"}));
    }

#ifdef SUDOKU_HAS_ZIP
    void aNewMemberOfAnArchiveDoesNotRenameTheOthersBoards()
    {
        SessionDriver program;
        const QByteArray two = linesFor({exampleA(), exampleB()});
        program.open({program.folder.write("class.zip", zipOf({{"bob.txt", two}}))});
        program.opener.showRow(1);
        program.session.userDocument().edit(solvedA(), {});
        program.folder.write("class.zip", zipOf({{"abe.txt", linesFor({allFives()})}, {"bob.txt", two}}));
        program.accept(Topic::FileChanged);
        QTRY_COMPARE(program.titles(), QStringList({"abe.txt", "bob.txt: Board 1", "bob.txt: Board 2"}));
        QCOMPARE(program.board(), solvedA());
    }

    void aCorrectionNeverMovesToAnotherName()
    {
        SessionDriver program;
        const QByteArray answer = io::toCommaFormat(exampleB());
        const QByteArray other = io::toCommaFormat(exampleA());
        program.open({program.folder.write("class.zip", zipOf({{"a.csv", answer}, {"c.csv", other}}))});
        program.session.userDocument().edit(solvedA(), {});
        program.folder.write("class.zip", zipOf({{"b.csv", answer}, {"c.csv", other}}));
        program.accept(Topic::FileChanged);
        QTRY_COMPARE(program.titles(), QStringList({"b.csv", "c.csv"}));
        QCOMPARE(program.board(), exampleB());
        program.session.userDocument().undoStack().undo();
        QCOMPARE(program.titles()[0], "a.csv");
        QCOMPARE(program.board(), solvedA());
    }
#endif

    void aListTooLongToFollowSaysThatItIsStale()
    {
        SessionDriver program;
        program.open({program.folder.write("list.txt", linesFor({exampleA()}).repeated(10'001))});
        program.folder.write("list.txt", linesFor({exampleB(), exampleA()}));
        program.accept(Topic::FileChanged);
        QTRY_COMPARE(program.session.listModel().rowCount(), 2);
        QCOMPARE(program.noticeOn(Topic::FileChanged), "");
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
        program.user.choices << Choice::KeepMine;
        program.folder.write("a.csv", io::toCommaFormat(solvedA()));
        QTRY_VERIFY(program.user.choices.isEmpty());
        program.follower.check();
        QVERIFY(!program.follower.isReading());
        QCOMPARE(program.board(), exampleB());

        program.user.choices << Choice::Reload;
        program.folder.write("a.csv", io::toCommaFormat(allFives()));
        QTRY_COMPARE(program.board(), allFives());
    }
};

SUDOKU_TEST(FollowingTest)
#include "following_test.moc"
