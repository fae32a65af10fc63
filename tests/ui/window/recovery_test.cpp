#include "core/io/comma/writer.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"

#include <QProcess>

using namespace sudoku;
using namespace sudoku::test;

namespace {

QStringList recoveryFiles(const QString& folder)
{
    return QDir(folder).entryList({"*.json"});
}

/// As an editor does it: by renaming a new file over the old.
void replaceFile(const QString& path, const QByteArray& bytes)
{
    QVERIFY(!io::saveSafely(path, bytes));
}

} // namespace

class RecoveryTest : public QObject
{
    Q_OBJECT

private slots:
    void unsavedWorkComesBackModifiedAndWithItsFile()
    {
        const Folder folder;
        const QString path = folder.write("a.csv", io::toCommaFormat(exampleA()));
        WindowDriver user;
        user.open({path});
        user.click({8, 8});
        user.type("3");
        QTRY_COMPARE(recoveryFiles(user.recoveryFolder()).size(), 1);
        user.restart();
        QCOMPARE(user.board(), exampleB());
        QVERIFY(user.window().isWindowModified());
        QVERIFY(user.textOf("notice").contains("restored"));

        user.trigger("save");
        QCOMPARE(contentOf(path), io::toCommaFormat(exampleB()));
        QTRY_VERIFY(recoveryFiles(user.recoveryFolder()).isEmpty());
    }

    void aVersionOneFileIsTakenFromAKilledProgramButNotFromALiveOne()
    {
#ifdef Q_OS_LINUX
        const Folder home;
        const QString name = "sudoku-validator/sudoku-validator/recovery/work.json";
        const QString path = home.write(name, contentOf(SOURCE_DIR "/tests/fixtures/recovery-1.json"));
        QProcess program;
        program.start("env",
                      {"XDG_DATA_HOME=" + home.path(), "XDG_CONFIG_HOME=" + home.path(), SUDOKU_VALIDATOR});
        // The program locks the file for a moment to look at it, and writes it anew once it has taken it
        // over.
        QTRY_VERIFY_WITH_TIMEOUT(contentOf(path).contains("\"sheets\""), 30'000);

        ui::Session session;
        const ui::Document& document = session.userDocument();
        ui::Recovery recovery(session, QFileInfo(path).path());
        QVERIFY(!recovery.restore());
        program.kill();
        program.waitForFinished();
        QVERIFY(recovery.restore());
        QCOMPARE(document.board(), exampleB());
        QCOMPARE(document.savedItems()[0]->state.board, exampleA());
        QCOMPARE(document.name(), "a.csv");
#else
        QSKIP("moves the data folder by an XDG variable");
#endif
    }

    void discardedWorkDoesNotComeBack()
    {
        WindowDriver user;
        for (const char* action : {"new", "quit"}) {
            user.type("1");
            QTRY_COMPARE(recoveryFiles(user.recoveryFolder()).size(), 1);
            user.willAnswer(QMessageBox::Discard);
            user.trigger(action);
            user.restart();
            QCOMPARE(user.board(), Board());
        }
    }

    void startingWithAFileLeavesTheWorkWaiting()
    {
        const Folder folder;
        const QString path = folder.write("a.csv", io::toCommaFormat(exampleA()));
        WindowDriver user;
        user.type("1");
        user.restart({path});
        user.trigger("quit");
        user.restart({path});
        QCOMPARE(user.board(), exampleA());
        user.clickButton("Restore");
        QCOMPARE(user.board(), with({}, {0, 0}, 1));
    }

    void anUnmodifiedBoardFollowsItsFile()
    {
        const Folder folder;
        const QString path = folder.write("a.csv", io::toCommaFormat(exampleA()));
        WindowDriver user;
        user.open({path});
        replaceFile(path, io::toCommaFormat(exampleB()));
        QTRY_COMPARE(user.board(), exampleB());
        QFile::remove(path);
        QTRY_VERIFY(user.textOf("notice").contains("stays as it was"));
        user.willAnswer(QMessageBox::Cancel);
        user.trigger("quit");
        folder.write("a.csv", io::toCommaFormat(solvedA()));
        QTRY_COMPARE(user.board(), solvedA());
        QVERIFY(!user.window().isWindowModified());
        QCOMPARE(user.textOf("notice"), "");
    }

    void aModifiedBoardAsksAndSaveAsksAgain()
    {
        const Folder folder;
        const QString path = folder.write("a.csv", io::toCommaFormat(exampleA()));
        WindowDriver user;
        user.open({path});
        user.type("1");
        user.willClick("Keep Mine");
        replaceFile(path, io::toCommaFormat(solvedA()));
        QTRY_VERIFY(!user.expectsDialog());

        user.willAnswer(QMessageBox::Cancel);
        user.trigger("save");
        QCOMPARE(contentOf(path), io::toCommaFormat(solvedA()));
        user.willClick("Overwrite");
        user.trigger("save");
        QCOMPARE(contentOf(path), io::toCommaFormat(with(exampleA(), {0, 0}, 1)));
    }
};

SUDOKU_TEST(RecoveryTest)
#include "recovery_test.moc"
