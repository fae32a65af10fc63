#include "core/io/safe_save.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QTest>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

using namespace sudoku;
using namespace sudoku::test;

class SafeSaveTest : public QObject
{
    Q_OBJECT

private slots:
    void savingReplacesTheFile()
    {
        const Folder folder;
        const QString path = folder.write("a.csv", "old");
        QVERIFY(!io::saveSafely(path, "new"));
        QCOMPARE(contentOf(path), "new");
    }

    void aReadOnlyFileIsLeftAlone()
    {
        const Folder folder;
        const QString path = folder.write("a.csv", "old");
        QFile::setPermissions(path, QFile::ReadOwner);
        QCOMPARE(io::saveSafely(path, "new").value().reason, "Permission denied");
        QCOMPARE(contentOf(path), "old");
    }

    void aWriteThatIsCutShortLeavesTheOldFileWhole()
    {
#ifdef Q_OS_UNIX
        const Folder folder;
        const QString path = folder.write("a.csv", "old");
        rlimit before{};
        getrlimit(RLIMIT_FSIZE, &before);
        const rlimit tight{20, before.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);

        setrlimit(RLIMIT_FSIZE, &tight);
        const auto error = io::saveSafely(path, QByteArray(162, '.'));
        setrlimit(RLIMIT_FSIZE, &before);

        QCOMPARE(error.value().reason, "File too large");
        QCOMPARE(contentOf(path), "old");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), {"a.csv"});
#else
        QSKIP("needs a limit on the size of files");
#endif
    }
};

SUDOKU_TEST(SafeSaveTest)
#include "safe_save_test.moc"
