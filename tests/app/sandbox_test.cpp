#include "tests/support/pupils.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QScopeGuard>
#include <QStandardPaths>
#include <QTest>

#include <arpa/inet.h>
#include <csignal>
#include <unistd.h>

using namespace sudoku;
using namespace sudoku::test;

namespace {

/// Returns a right validator that first does something careless. It answers wrongly if `worked` is then true.
QByteArray careless(const QString& deed, const QString& worked = "0")
{
    return "#include <arpa/inet.h>\n"
           + CValidator{.answering =
                            (deed + "; puts(ok != !!(" + worked + R"() ? "true" : "false");)").toUtf8()}
                 .source();
}

/// Whether any process has a text that matches the pattern among its arguments.
bool isRunning(const QString& pattern)
{
    return std::ranges::any_of(QDir("/proc").entryList({"[0-9]*"}), [&](const QString& id) {
        return QString(contentOf("/proc/" + id + "/cmdline").replace('\0', ' '))
            .contains(QRegularExpression(pattern));
    });
}

} // namespace

class SandboxTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (run("sh", {"-c", "bwrap --unshare-all --ro-bind / / --proc /proc true"}).status != 0
            || QStandardPaths::findExecutable("cc").isEmpty())
            QSKIP("This machine refuses to start bubblewrap, or has no C compiler.");
    }

    void carelessProgramsReadChangeAndReachNothing()
    {
        const Folder home;
        const QString diary = home.write("diary", "private");
        const int listener = socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK, 0);
        sockaddr_in address{AF_INET, 0, {htonl(INADDR_LOOPBACK)}};
        socklen_t size = sizeof address;
        auto* name = reinterpret_cast<sockaddr*>(&address);
        QVERIFY(listener >= 0 && bind(listener, name, size) == 0 && listen(listener, SOMAXCONN) == 0
                && getsockname(listener, name, &size) == 0);
        qputenv("TEACHERS_TOKEN", "private");
        const auto restore = qScopeGuard([&] {
            qunsetenv("TEACHERS_TOKEN");
            close(listener);
        });

        const Folder folder;
        folder.write("deletes.c", careless(QString(R"(remove("%1"))").arg(diary)));
        folder.write("overwrites.c", careless(QString(R"(fopen("%1", "w"))").arg(diary)));
        folder.write("reads.c", careless("", QString(R"(fopen("%1", "r"))").arg(diary)));
        folder.write("environment.c", careless("", R"(getenv("TEACHERS_TOKEN"))"));
        folder.write("memory.c", careless("void* volatile all = malloc(2000000000)", "all"));
        folder.write("shares.c", careless(R"(FILE* old = fopen("board.txt", "r"))",
                                          R"(old || !fopen("board.txt", "w"))"));
        folder.write(
            "connects.c",
            careless(QString("struct sockaddr_in to = {AF_INET, %1, {htonl(INADDR_LOOPBACK)}}")
                         .arg(address.sin_port),
                     "connect(socket(AF_INET, SOCK_STREAM, 0), (struct sockaddr*)&to, sizeof to) == 0"));
        folder.write("includes.c", "#include \"" + diary.toUtf8() + "\"\n");
        auto pupils = tryEach(folder, {});

        const QString feedback = pupils.take("includes")["feedback"].toString();
        QVERIFY2(feedback.contains("No such file") && !feedback.contains("private"), qPrintable(feedback));
        QCOMPARE(pupils.size(), 7);
        for (const QJsonObject& pupil : std::as_const(pupils))
            QVERIFY2(pupil["score"] == 100, qPrintable(pupil["pupil"].toString()));
        QCOMPARE(contentOf(diary), "private");
        QCOMPARE(accept(listener, nullptr, nullptr), -1);
    }

    void aCommandReadsTheCurrentFolderButCannotChangeIt()
    {
        const Folder folder;
        const QString answer = folder.write("answer", "false\n");
        const Run result = run("env", {"-C", folder.path(), SUDOKU_TRY, "--", "sh", "-c",
                                       "read row; cat answer; echo true >answer; rm answer"});
        QVERIFY2(result.out.contains("It says no to every board."), result.out);
        QCOMPARE(contentOf(answer), "false\n");
    }

    void noLibraryIsLoadedFromAHandIn()
    {
        const Folder folder;
        folder.write("ann/a.sh", "#!/bin/sh\nread row; exec yes true\n");
        folder.write("ann/libc.so.6", "This is no library, so whatever loads it cannot start.");
        folder.write("bob.txt", "");
        const Run result = run("env", {"LD_LIBRARY_PATH=" + qEnvironmentVariable("LD_LIBRARY_PATH") + ":.",
                                       SUDOKU_TRY, "--each", folder.path()});
        QVERIFY2(result.out.contains("ann: It answers, but does not end"), result.out);
    }

    void eachLanguageIsBuiltAndRun_data()
    {
        QTest::addColumn<QString>("compiler");
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("source");
        // Starting Java for every board takes a minute, so these programs flood their output once they have
        // answered.
        QTest::newRow("C++") << "c++" << "a.cpp" << QByteArray(R"(#include <cstdio>
int main() { std::getchar(); std::puts("true"); for (;;) std::puts("true"); })");
        QTest::newRow("Python") << "python3" << "a.py"
                                << QByteArray("input()\nwhile 1: print('true ' * 999)");
        QTest::newRow("Java") << "javac" << "a.java" << QByteArray(R"(public class Check {
    public static void main(String[] args) throws Exception {
        System.in.read();
        while (true) System.out.println("true ".repeat(999));
    }
})");
    }

    void eachLanguageIsBuiltAndRun()
    {
        QFETCH(const QString, compiler);
        QFETCH(const QString, name);
        QFETCH(const QByteArray, source);
        if (QStandardPaths::findExecutable(compiler, {"/usr/bin"}).isEmpty())
            QSKIP("The language is not installed.");
        const Folder folder;
        folder.write(name, source);
        const QJsonObject pupil = tryEach(folder, {"--timeout", "60"})["a"];
        QVERIFY2(pupil["feedback"].toString().startsWith("It answers, but does not end"),
                 qPrintable(pupil["feedback"].toString()));
    }

    void aSignalLeavesNoFileAndNoProcess()
    {
        const Folder folder;
        folder.write("a.c", CValidator{.answering = "for (;;) {}"}.source());
        for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
            const Folder temporary;
            QProcess process;
            process.start("env", {"--default-signal", "TMPDIR=" + temporary.path(), "prlimit", "--core=0",
                                  SUDOKU_TRY, "--timeout", "600", "--each", folder.path()});
            QTRY_VERIFY_WITH_TIMEOUT(isRunning('^' + temporary.path()), 60000);
            kill(static_cast<pid_t>(process.processId()), signal);
            QVERIFY(process.waitForFinished());
            QCOMPARE(process.exitStatus(), QProcess::CrashExit);
            QVERIFY(QDir(temporary.path()).isEmpty());
            QTRY_VERIFY(!isRunning(temporary.path()));
        }
    }

    void withNoSandboxNothingRuns()
    {
        const Folder folder;
        const Run result = run("env", {"PATH=" + folder.path(), SUDOKU_TRY, "--", "/bin/sh", "-c",
                                       ": >" + folder.filePath("ran")});
        QCOMPARE(result.status, 2);
        QVERIFY(result.err.contains("bubblewrap") && result.err.contains("--no-sandbox"));
        QVERIFY(QDir(folder.path()).isEmpty());
    }
};

SUDOKU_TEST(SandboxTest)
#include "sandbox_test.moc"
