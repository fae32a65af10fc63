#include "core/io/comma/writer.h"
#include "tests/support/boards.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/support/workbooks.h"

using namespace sudoku;
using namespace sudoku::test;

class ArchivesTest : public QObject
{
    Q_OBJECT

private slots:
#ifndef SUDOKU_HAS_ZIP
    void aBuildWithoutTheLibrarySaysSo()
    {
        QVERIFY(transcriptOf(zipOf({{"a", "b"}})).contains("needs libzip"));
    }
#else
    void membersComeInTheOrderThatPeopleCountAndHiddenOnesDoNot()
    {
        const QByteArray a = io::toCommaFormat(exampleA());
        const QByteArray inner =
            zipOf({{"b.xlsx", xlsxOf({{.cells = QString(io::toCommaFormat(exampleB()))}})}});
        QCOMPARE(transcriptOf(zipOf({{"p 10/ż.csv", a},
                                     {"p 2/", ""},
                                     {"p 2/in.zip", inner},
                                     {"__MACOSX/p 2/a", "x"},
                                     {"p 1/.DS_Store", "x"}})),
                 "p 2/in.zip/b.xlsx/Sheet1 $B\np 10/ż.csv $A");
    }

    void oneBadMemberHidesNoOther()
    {
        const QByteArray a = io::toCommaFormat(exampleA());
        QByteArray archive = zipOf({{"1", "corrupt me"},
                                    {.name = "2", .bytes = a, .isEncrypted = true},
                                    {"3", a, 65 << 20},
                                    {"4", a, 100},
                                    {"5", zipOf({{"6", zipOf({{"7", a}})}})},
                                    {"8", a}},
                                   true);
        archive.replace("corrupt me", "corrupted!");
        const QString read = transcriptOf(archive);
        QVERIFY2(
            linesStartWith(
                read,
                "1 0:1 a damaged zip\n2 0:1 it is encrypted\n3 0:1 unpacked, it is larger than the limit of 64 MiB\n"
                "4 0:1 a damaged\n5/6 0:1 archives are nested deeper than the limit of 2\n8 $A"),
            qUtf8Printable(read));
    }

    void aWholeArchiveIsRefusedByItsCause_data()
    {
        QTest::addColumn<QByteArray>("archive");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const QByteArray& archive, const char* cause) {
            QTest::newRow(name) << archive << cause;
        };
        QList<Packed> many;
        for (int number = 0; number <= 50'000; ++number)
            many.append({QString::number(number), {}});
        row("too many members", zipOf(many), "limit of 50000");
        many.resize(17);
        for (Packed& member : many)
            member = {member.name, "x", 64 << 20};
        row("too much in all", zipOf(many), "limit of 1 GiB");
        row("cut off", zipOf({{"a", "b"}}).chopped(30), "damaged or incomplete");
        row("empty", zipOf({}), "holds no files");
        row("Word", zipOf({{"word/document.xml", "<a/>"}}), "a Word or Writer document");
        row("slides", zipOf({{"ppt/presentation.xml", "<a/>"}}), "an office document");
        row("an encrypted spreadsheet",
            zipOf({{"mimetype", "application/vnd.oasis.opendocument.spreadsheet"},
                   {"content.xml", "\x93\x01"},
                   {"META-INF/manifest.xml", "<m><manifest:encryption-data/></m>"}}),
            "encrypted");
        row("very many attributes", odsAround("<a" + QByteArray(" b='1'").repeated(200'000) + "/>"),
            "more attributes");
    }

    void aWholeArchiveIsRefusedByItsCause()
    {
        QFETCH(QByteArray, archive);
        QFETCH(QString, cause);
        const QString read = transcriptOf(archive);
        QVERIFY2(read.contains(cause) && !read.contains('\n'), qUtf8Printable(read.left(300)));
    }

    void anErrorInAMemberKeepsItsLine()
    {
        const io::Record record =
            readAll(zipOf({{"a.csv", io::toCommaFormat(exampleA()).replace("4,.,.,8", "4,q,.,8")}}))[0];
        QCOMPARE(record.error->excerpt, "4,q,.,8,.,3,.,.,1");
        QCOMPARE(record.error->excerptOffset, 2);
    }
#endif
};

SUDOKU_TEST(ArchivesTest)
#include "archives_test.moc"
