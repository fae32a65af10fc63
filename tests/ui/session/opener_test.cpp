#include "core/io/comma/writer.h"
#include "core/io/job_queue.h"
#include "tests/support/session_driver.h"
#include "tests/support/suite.h"

#include <QSignalSpy>

#ifdef Q_OS_UNIX
#include <sys/stat.h>
#endif

using namespace sudoku;
using namespace sudoku::test;
using ui::Choice;
using ui::Topic;

class OpenerTest : public QObject
{
    Q_OBJECT

private slots:
    void savingOneBoardOntoManySaysHowManyWouldGo()
    {
        SessionDriver program;
        const QByteArray many = linesFor({exampleA(), exampleB(), solvedA()});
        const QString path = program.folder.write("grades.csv", many);
        program.user.files << program.folder.filePath("grades");
        program.user.choices << Choice::Cancel;
        QVERIFY(!program.saver.saveAs());
        QCOMPARE(
            program.user.asked,
            "“grades.csv” already exists. Replace it?\nIt holds 3 boards, and all of them would be lost.");
        QCOMPARE(contentOf(path), many);

        program.user.files << path;
        program.user.choices << Choice::Replace;
        QVERIFY(program.saver.saveAs());
        QCOMPARE(contentOf(path), io::toCommaFormat({}));
    }

    void aCollectionArrivesWholeAndOnlyOnce()
    {
        SessionDriver program;
        BoardState worked = BoardState::locked(exampleA());
        worked.notes[3].insert(Digit(6));
        const QSignalSpy cursorResets(&program.session, &ui::Session::currentBoardChanged);
        program.open({program.folder.write("book.csv", (io::toCommaRecord(worked) + '\n').repeated(3000))});
        QCOMPARE(program.session.userDocument().size(), 3000);
        QVERIFY(program.session.userDocument().state() == worked);
        QVERIFY(program.session.source().savesInPlace);
        QCOMPARE(cursorResets.size(), 1);
    }

    void aFolderIsSavedAsANewCollectionWithItsNamesAsTitles()
    {
        SessionDriver program;
        const QString first =
            program.folder.write("class/a.csv", io::toCommaRecord(BoardState::locked(exampleA())));
        program.folder.write("class/b/c.txt", linesFor({exampleB(), solvedA()}));
        program.open({program.folder.filePath("class")});
        program.session.userDocument().edit(allFives(), {});
        program.opener.showRow(2);
        program.user.files << program.folder.filePath("all");
        QVERIFY(program.saver.save());
        QCOMPARE(contentOf(program.folder.filePath("all.csv")),
                 io::toCommaRecord(allFives(), "a.csv") + '\n'
                     + io::toCommaRecord(exampleB(), "b/c.txt: Board 1") + '\n'
                     + io::toCommaRecord(solvedA(), "b/c.txt: Board 2"));
        QCOMPARE(readAll(contentOf(first))[0].clues, exampleA());
    }

    void aRowOfAListThatIsTooLongIsEditedAsACopy()
    {
        SessionDriver program;
        program.open({program.folder.write("many.txt", linesFor({exampleA(), solvedA()}).repeated(5001))});
        program.session.userDocument().edit(exampleB(), {});
        program.user.choices << Choice::Discard;
        program.opener.showRow(1);
        QCOMPARE(program.board(), solvedA());
        QCOMPARE(program.session.list()->boardOf(0), exampleA());
    }

    void aReadThatThrowsOpensNothingAndSaysSo()
    {
        SessionDriver program;
        ui::Loader loader(program.session.notices(), Topic::Opening, program.user,
                          [](const QStringList&, ui::LoadControl&) -> ui::Loaded { throw std::bad_alloc(); });
        bool wasHandedOver = false;
        program.user.choices << Choice::Ok;
        loader.load({"any"}, [&](const ui::Loaded&) { wasHandedOver = true; });
        QTRY_VERIFY(program.user.asked.contains("lack of memory"));
        QVERIFY(!wasHandedOver && !loader.isLoading());

        io::JobQueue<int> jobs(true);
        jobs.add([]() -> int { throw std::bad_alloc(); });
        QVERIFY_THROWS_EXCEPTION(std::bad_alloc, jobs.takeFirst());
    }

    void theLastCopyIsNotDroppedUnasked()
    {
        for (const QByteArray& content : {QByteArray(), QByteArray("nonsense\n"), QByteArray(300'000, 'z')}) {
            for (const QByteArray& original : {io::toCommaFormat(exampleA()), linesFor({exampleA()})}) {
                SessionDriver program;
                program.open({program.folder.write("a.csv", original)});
                QVERIFY(program.saver.mayReplaceWork());
                program.folder.write("a.csv", content);
                program.user.choices << Choice::Cancel;
                QVERIFY(!program.saver.mayReplaceWork());
                QVERIFY(program.user.asked.contains("last copy"));
            }
        }
    }

    void aBoardSavedThroughALinkIsTheOneThatOpens()
    {
        SessionDriver program;
        const QString target = program.folder.write("target.csv", io::toCommaFormat(exampleA()));
        const QString link = program.folder.filePath("link.csv");
        if (!QFile::link(target, link) || !QFileInfo(link).isSymbolicLink())
            QSKIP("this system has no symbolic links");
        program.open({link});
        program.session.userDocument().edit(exampleB(), {});
        program.user.choices << Choice::Save;
        program.open({target});
        QCOMPARE(contentOf(target), io::toCommaFormat(exampleB()));
        QCOMPARE(program.board(), exampleB());
        QCOMPARE(program.session.userDocument().name(), "target.csv");
    }

    void theQuestionAboutUnsavedWorkShowsThatWorkAndNotTheCopy()
    {
        SessionDriver program;
        program.session.userDocument().edit(exampleB(), {});
        program.session.showLessonCopy(solvedA());
        Board shownMeanwhile;
        program.user.whileAsking = [&] { shownMeanwhile = program.board(); };
        program.user.choices << Choice::Cancel;
        program.opener.openBoard({}, {});
        QCOMPARE(shownMeanwhile, exampleB());
        QCOMPARE(program.board(), solvedA());

        program.user.choices << Choice::Save;
        program.user.files << program.folder.filePath("own");
        program.opener.openBoard({}, {});
        QCOMPARE(contentOf(program.folder.filePath("own.csv")), io::toCommaFormat(exampleB()));
        QCOMPARE(program.board(), Board());
    }

    void theLimitOfAListIsTold()
    {
        SessionDriver program;
        const QString path = program.folder.write("many.txt", linesFor({exampleA()}).repeated(2'000'001));
        program.open({path});
        QCOMPARE(program.session.list()->size(), 2'000'000);
        program.opener.showRow(5);
        QVERIFY(program.noticeOn(Topic::ListFull).contains("the rest were not read"));
        program.opener.openBoard({}, {});
        QCOMPARE(program.noticeOn(Topic::ListFull), "");
    }

    void aLongPasteIsReadInTheBackgroundAndOnlyForTheBoardItWasMeantFor()
    {
        SessionDriver program;
        const QString text = QString("Call me Ishmael.\n").repeated(20'000) + linesFor({exampleA()});
        program.paster.paste({text});
        QCOMPARE(program.noticeOn(Topic::Pasting), "Reading…");
        QCOMPARE(program.board(), Board());
        QTRY_COMPARE_WITH_TIMEOUT(program.board(), exampleA(), 60'000);
        QCOMPARE(program.noticeOn(Topic::Pasting), "");

        program.paster.paste({text});
        program.session.showLessonCopy(solvedA());
        ui::backgroundPool()->waitForDone();
        QCoreApplication::processEvents();
        QCOMPARE(program.board(), solvedA());
    }

#ifdef Q_OS_UNIX
    void aPipeInAFolderGetsARowAndIsNotWaitedFor()
    {
        SessionDriver program;
        program.folder.write("class/a.csv", io::toCommaFormat(exampleA()));
        QCOMPARE(mkfifo(qPrintable(program.folder.filePath("pipe")), 0600), 0);
        QVERIFY(QFile::link(program.folder.filePath("pipe"), program.folder.filePath("class/b.csv")));
        program.open({program.folder.filePath("class")});
        QCOMPARE(program.session.userDocument().items()[1]->origin->error.value().cause, io::Cause::NotAFile);
    }

    void aNamedPipeIsReadAndASilentOneCanBeGivenUp()
    {
        SessionDriver program;
        const QString path = program.folder.filePath("pipe");
        QCOMPARE(mkfifo(qPrintable(path), 0600), 0);
        program.opener.open({path});
        program.opener.openBoard({}, {});
        QVERIFY(ui::backgroundPool()->waitForDone(20'000));

        program.opener.open({path});
        program.folder.write("pipe", io::toCommaFormat(exampleA()));
        QTRY_COMPARE(program.board(), exampleA());
    }

    void stoppingKeepsWhatWasReadAndSaysSo()
    {
        SessionDriver program;
        const QString pipe = program.folder.filePath("pipe");
        QCOMPARE(mkfifo(qPrintable(pipe), 0600), 0);
        program.opener.open(
            {program.folder.write("a.txt", linesFor({exampleA(), exampleB(), solvedA()})), pipe});
        program.accept(Topic::Opening);
        QTRY_VERIFY(program.noticeOn(Topic::ListStopped).contains("stopped"));
        QCOMPARE(program.titles().size(), 3);
        QCOMPARE(program.board(), exampleA());
        QVERIFY(ui::backgroundPool()->waitForDone(20'000));
    }
#endif
};

SUDOKU_TEST(OpenerTest)
#include "opener_test.moc"
