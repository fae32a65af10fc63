#include "tests/support/boards.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

using namespace sudoku;
using namespace sudoku::test;

class FileFormatTest : public QObject
{
    Q_OBJECT

private slots:
    /// A fenced block of the page is an example. After "text" stand its boards, or "refused:" and the
    /// message.
    void theExamplesOfTheManualAreReadAsItSays_data()
    {
        QTest::addColumn<QString>("expected");
        QTest::addColumn<QString>("text");
        const QRegularExpression block("```text (.*?)\n(.*?)```",
                                       QRegularExpression::DotMatchesEverythingOption);
        int count = 0;
        for (const auto& match : block.globalMatch(QString(contentOf(SOURCE_DIR "/docs/file-format.md"))))
            QTest::addRow("example %d", ++count) << match.captured(1) << match.captured(2);
        QVERIFY(count >= 8);
    }

    void theExamplesOfTheManualAreReadAsItSays()
    {
        QFETCH(QString, expected);
        QFETCH(QString, text);
        const QString read = summary(readAll(text.toUtf8()));
        if (expected.startsWith("refused: ")) {
            QVERIFY2(read.contains(expected.mid(9)) && !read.contains('\n'), qPrintable(read));
        } else {
            expected.replace(' ', '\n')
                .replace('A', exampleA().toLine().c_str())
                .replace('B', exampleB().toLine().c_str());
            QCOMPARE(read, expected);
        }
    }
};

SUDOKU_TEST(FileFormatTest)
#include "file_format_test.moc"
