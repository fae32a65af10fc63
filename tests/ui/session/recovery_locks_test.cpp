#include "core/io/comma/writer.h"
#include "tests/support/session_driver.h"
#include "tests/support/suite.h"

#include <QScopeGuard>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

using namespace sudoku;
using namespace sudoku::test;
using ui::Topic;

namespace {

/// Leaves the work of a crashed program, which was Example B, behind a lock with this content.
void leaveWork(const SessionDriver& program, const QByteArray& lock)
{
    program.folder.write(".recovery/work.json", contentOf(SOURCE_DIR "/tests/fixtures/recovery-1.json"));
    program.folder.write(".recovery/work.json.lock", lock);
}

#ifdef Q_OS_UNIX
/// While it lasts, no byte can be written to any file, as on a full disk.
[[nodiscard]] auto fillTheDisk()
{
    std::signal(SIGXFSZ, SIG_IGN);
    rlimit before{};
    getrlimit(RLIMIT_FSIZE, &before);
    const rlimit none{0, before.rlim_max};
    setrlimit(RLIMIT_FSIZE, &none);
    return qScopeGuard([before] { setrlimit(RLIMIT_FSIZE, &before); });
}
#endif

} // namespace

class RecoveryLocksTest : public QObject
{
    Q_OBJECT

private slots:
    void workBehindAnEmptyOrGarbledLockIsRestored()
    {
        for (const char* lock : {"", "\x01\x02"}) {
            SessionDriver program;
            leaveWork(program, lock);
            program.opener.start({});
            QCOMPARE(program.board(), exampleB());
        }
    }

    void anotherComputersWorkIsOfferedByItsName()
    {
        SessionDriver program;
        leaveWork(program, "4242\nsudoku-validator\nlab-17\n0123456789abcdef\nboot\n");
        program.opener.start({});
        QCOMPARE(program.board(), Board());
        QVERIFY(program.noticeOn(Topic::WorkWaiting).contains("“lab-17”"));

        program.opener.restore();
        QCOMPARE(program.board(), exampleB());
        QCOMPARE(program.noticeOn(Topic::WorkWaiting), "");
        QVERIFY(!QFileInfo::exists(program.folder.filePath(".recovery/work.json")));
    }

    void aLastCopySurvivesACrash()
    {
        SessionDriver program;
        program.open({program.folder.write("a.csv", io::toCommaFormat(exampleA()))});
        program.folder.write("a.csv", "");
        const QDir folder(program.folder.filePath(".recovery"));
        QTRY_COMPARE(QDir(folder.path()).entryList({"*.json"}).size(), 1);

        SessionDriver next;
        next.folder.write(".recovery/work.json", contentOf(folder.filePath(folder.entryList({"*.json"})[0])));
        next.opener.start({});
        QCOMPARE(next.board(), exampleA());
        QVERIFY(next.session.userDocument().isModified());
    }

#ifdef Q_OS_UNIX
    void onAFullDiskWorkIsRestoredAndTheWarningLastsWhileItIsTrue()
    {
        SessionDriver program;
        leaveWork(program, "");
        {
            const auto full = fillTheDisk();
            program.opener.start({});
            QCOMPARE(program.board(), exampleB());
            QTRY_VERIFY(program.noticeOn(Topic::Unprotected).contains("not protected"));
        }
        QVERIFY(program.noticeOn(Topic::Restored).contains("restored"));
        program.session.userDocument().edit(solvedA(), {});
        QTRY_COMPARE(program.noticeOn(Topic::Unprotected), "");
    }
#endif

    void savingDoesNotHideForGoodThatWorkIsUnprotected()
    {
        SessionDriver program;
        program.folder.write(".recovery", "a file where the folder should be");
        program.user.files << program.folder.filePath("a.csv");
        for (const Board& board : {exampleA(), exampleB()}) {
            program.session.userDocument().edit(board, {});
            QTRY_VERIFY(program.noticeOn(Topic::Unprotected).contains("not protected"));
            QVERIFY(program.saver.save());
        }
    }
};

SUDOKU_TEST(RecoveryLocksTest)
#include "recovery_locks_test.moc"
