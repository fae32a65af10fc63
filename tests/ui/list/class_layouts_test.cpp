// One class, laid out in every way, gives one gradebook.

#include "core/io/comma/writer.h"
#include "tests/support/session_driver.h"
#include "tests/support/suite.h"
#include "tests/support/workbooks.h"
#include "ui/list/list_export.h"

using namespace sudoku;
using namespace sudoku::test;

namespace {

/// Leaves out the ids, which only some layouts have.
QByteArray withoutIds(const QByteArray& csv)
{
    return QString(csv).replace(QRegularExpression(R"(,"\d+",)"), ",,").toUtf8();
}

} // namespace

class ClassLayoutsTest : public QObject
{
    Q_OBJECT

private slots:
    void everyLayoutGivesTheSameGradebook()
    {
#ifndef SUDOKU_HAS_ZIP
        QSKIP("This build does not read zips.");
#endif
        Random random(27);
        SessionDriver program;
        const QList<Board> puzzles{random.disguise(exampleA()), random.disguise(exampleA())};
        const QString set = program.folder.write("set.txt", linesFor(puzzles));
        // The pupil is %1, the id %2 and the puzzle %3.
        const QStringList forms{"%1.%3", "%1/%3.csv", "%1_%2_assignsubmission_file_/%3.csv",
                                "%1_%2_assignsubmission_file_%3.csv", "%1_%2_90%2_%3.csv"};
        QList<QList<Packed>> layouts(forms.size());
        QByteArrayList titled;
        for (int id = 10; const char* pupil : {"ann", "bob", "cy", "di", "ed"}) {
            for (int index = 0; const Board& puzzle : puzzles) {
                const Board solution = solve(puzzle).first;
                const Board answer =
                    random.pick(QList{puzzle, solution, with(solution, random.cell(), random.below(10))});
                for (qsizetype form = 0; form < forms.size(); ++form)
                    layouts[form].append({QString(forms[form])
                                              .replace("%1", pupil)
                                              .replace("%2", QString::number(id))
                                              .replace("%3", index == 0 ? "sdk" : "txt"),
                                          linesFor({answer})});
                titled << io::toCommaRecord(answer, pupil);
                ++index;
            }
            ++id;
        }
        QList<QStringList> classes{{program.folder.write("titled.csv", titled.join('\n'))}};
        for (qsizetype form = 0; form < forms.size(); ++form) {
            const QString name = QString("class %1").arg(form);
            QStringList files;
            for (const Packed& file : std::as_const(layouts[form]))
                files << program.folder.write(name + '/' + file.name, file.bytes);
            classes << files << QStringList{program.folder.filePath(name)}
                    << QStringList{program.folder.write(name + ".zip", zipOf(layouts[form]))};
        }

        const QByteArray expected = check({"--against", set, "--gradebook", classes[0][0]}).out;
        QCOMPARE(expected.count('\n'), 6);
        const auto inWindow = [&] {
            return withoutIds(ui::gradebookOf(program.session.listModel().facts()).toCsv());
        };
        for (int round = 0; const QStringList& paths : std::as_const(classes)) {
            QCOMPARE(withoutIds(check(QStringList{"--against", set, "--gradebook"} + paths).out), expected);
            program.open(paths);
            program.session.setAssignment(AssignmentFile::of(readAll(contentOf(set)), set));
            QCOMPARE(inWindow(), expected);
            const QString saved = program.folder.filePath(QString("%1.marking").arg(++round));
            program.user.files << saved;
            QVERIFY(program.saver.save());
            program.opener.openBoard({}, {});
            program.open({saved});
            QCOMPARE(inWindow(), expected);
        }
    }

    void anEmptyFolderIsAPupilWithNothing()
    {
        const Folder folder;
        const QString set = folder.write("set.txt", linesFor({exampleA()}));
        folder.write("class/ann/a.txt", linesFor({solvedA()}));
        QVERIFY(QDir(folder.path()).mkpath("class/bob"));
        QStringList classes{folder.path()};
#ifdef SUDOKU_HAS_ZIP
        const Folder other;
        classes << other.write("class.zip",
                               zipOf({{"ann/", ""}, {"ann/a.txt", linesFor({solvedA()})}, {"bob/", ""}}));
#endif
        for (const QString& path : std::as_const(classes)) {
            const Run book = check({"--against", set, "--gradebook", path});
            QVERIFY2(book.out.endsWith("\n\"bob\",,0,1,missing,\"an empty folder\",\r\n")
                         && book.out.count('\n') == 3,
                     book.out);
            QCOMPARE(book.status, 1);
            QCOMPARE(check({path}).status, 0);
        }
    }
};

SUDOKU_TEST(ClassLayoutsTest)
#include "class_layouts_test.moc"
