#include "core/rules/conflicts.h"
#include "core/trial/diagnosis.h"
#include "tests/support/boards.h"
#include "tests/support/pupils.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <set>

#ifdef Q_OS_UNIX
#include <csignal>
#endif

using namespace sudoku;
using namespace sudoku::test;

namespace {

using Validator = std::function<bool(const TrialBoard&)>;

/// The textbook validator, with room for a bug: it looks at a cell of a unit only if `looks` says so.
Validator looking(const std::function<bool(Unit, int, int)>& looks)
{
    return [looks](const TrialBoard& board) {
        for (const Unit unit : allUnits) {
            std::set<int> seen;
            for (int k = 0; k < 9; ++k) {
                const int number = board.at(unit.cells()[k]);
                if (looks(unit, k, number) && !seen.insert(number).second)
                    return false;
            }
        }
        return true;
    };
}

QString diagnosisOf(const Validator& validator, TrialQuestion question = TrialQuestion::Valid)
{
    std::vector<TrialAnswer> answers;
    for (const TrialBoard& board : trialBoards(question))
        answers.push_back({board, validator(board)});
    return diagnose(question, answers).join(' ');
}

int scoreOf(const Validator& validator, TrialQuestion question = TrialQuestion::Valid, bool thorough = false)
{
    std::vector<TrialAnswer> answers;
    for (const TrialBoard& board : trialBoards(question, thorough))
        answers.push_back({board, validator(board)});
    return sudoku::scoreOf(question, answers);
}

Run tryShell(const QString& script, const QStringList& options = {})
{
    return runTry(options + QStringList{"--", "sh", "-c", script});
}

} // namespace

class TryTest : public QObject
{
    Q_OBJECT

private slots:
    void everyCellAndDigitIsInADuplicateThatOnlyOneKindOfUnitReveals()
    {
        const std::vector<TrialBoard> boards = trialBoards(TrialQuestion::Valid);
        QVERIFY(boards.size() <= 300 && trialBoards(TrialQuestion::Solved).size() <= 300);
        QCOMPARE(trialBoards(TrialQuestion::Valid, true).size(), boards.size() + 810);
        std::set<std::pair<UnitKind, Cell>> cells;
        std::set<std::pair<UnitKind, Digit>> digits;
        for (const TrialBoard& board : boards) {
            QCOMPARE(board.answer, oracleDuplicates(*board.board()).empty());
            const std::vector<Conflict> conflicts = findConflicts(*board.board());
            if (conflicts.size() != 1 || board.filledCount() < 5)
                continue;
            digits.emplace(conflicts[0].unit.kind, conflicts[0].digit);
            for (const Cell cell : conflicts[0].cells)
                cells.emplace(conflicts[0].unit.kind, cell);
        }
        QCOMPARE(cells.size(), 3U * 81);
        QCOMPARE(digits.size(), 3U * 9);
    }

    void plantedBugsAreRightlyNamed()
    {
        using enum UnitKind;
        QCOMPARE(diagnosisOf(looking([](Unit, int, int d) { return d != 0; })), "");
        for (const auto& missed :
             {std::pair{Unit{Row, 0}, "row 1"}, {{Column, 4}, "column 5"}, {{Box, 8}, "box 9"}})
            QCOMPARE(
                diagnosisOf(looking([&](Unit unit, int, int d) { return d != 0 && unit != missed.first; })),
                QString("It misses every duplicate in %1.").arg(missed.second));
        QCOMPARE(diagnosisOf(looking([](Unit unit, int, int d) { return d != 0 && unit.kind != Box; })),
                 "It misses every duplicate that only a box reveals.");
        QCOMPARE(diagnosisOf(looking([](Unit, int, int d) { return d % 9 != 0; })),
                 "It ignores the digit 9.");
        QCOMPARE(diagnosisOf(looking(
                     [](Unit unit, int k, int d) { return d != 0 && (unit.kind != Column || k < 8); })),
                 "It skips the last cell of each column.");
        QCOMPARE(diagnosisOf(looking(
                     [](Unit unit, int k, int d) { return d != 0 && unit.cells()[k] != Cell(8, 8); })),
                 "It ignores the cell at row 9, column 9.");
        QCOMPARE(diagnosisOf(looking([](Unit, int, int) { return true; })),
                 "It takes empty cells for duplicates.");
        QCOMPARE(diagnosisOf(looking([](Unit unit, int, int d) { return d > 1 && unit.kind != Row; })),
                 "It misses every duplicate that only a row reveals. It ignores the digit 1.");
        QCOMPARE(diagnosisOf(looking([](Unit unit, int, int d) { return d != 0 && unit.index == 0; })),
                 "It finds duplicates only in row 1, column 1 and box 1.");
        const QString sums = "It seems to add up the digits: boards with duplicates pass if every sum is 45.";
        QCOMPARE(
            diagnosisOf(&TrialBoard::sumsAre45),
            sums + " It says no to every board with an empty cell. If it asks \"solved?\", use --solved.");
        QCOMPARE(diagnosisOf(&TrialBoard::sumsAre45, TrialQuestion::Solved), sums);
        const QString accepts = "It accepts the number %1, which is outside 1 to 9.";
        QCOMPARE(diagnosisOf(looking([](Unit, int, int) { return true; }), TrialQuestion::Solved),
                 accepts.arg(0) + ' ' + accepts.arg(10) + ' ' + accepts.arg(-1));
    }

    void eachKindOfFaultWeighsTheSameInTheScore()
    {
        for (const TrialQuestion question : {TrialQuestion::Valid, TrialQuestion::Solved}) {
            QCOMPARE(scoreOf(&TrialBoard::answer, question), 100);
            QCOMPARE(scoreOf([](const TrialBoard&) { return false; }, question), 0);
            QCOMPARE(scoreOf([](const TrialBoard&) { return true; }, question), 0);
            QCOMPARE(scoreOf(std::not_fn(&TrialBoard::answer), question), 0);
        }
        for (const UnitKind kind : {UnitKind::Row, UnitKind::Column, UnitKind::Box}) {
            const Validator blind =
                looking([&](Unit unit, int, int d) { return d != 0 && unit.kind != kind; });
            QCOMPARE(scoreOf(blind), 67);
            QCOMPARE(scoreOf(blind, TrialQuestion::Valid, true), 67);
        }
        QCOMPARE(scoreOf(looking([](Unit, int, int) { return true; }), TrialQuestion::Solved), 80);
        QCOMPARE(scoreOf([](const TrialBoard& board) {
                     return board.answer || board.name.ends_with("all-fives");
                 }),
                 99);
    }

    void aSolvedCheckOfOnlySomeBoxesIsCaught()
    {
        for (const std::set<int>& boxes : {std::set{0, 4, 8}, {0, 1, 2}, {0, 3, 6}, {2, 4, 6}}) {
            const Validator repeats = looking([&](Unit unit, int, int) {
                return unit.kind != UnitKind::Box || boxes.contains(unit.index);
            });
            QVERIFY(std::ranges::any_of(trialBoards(TrialQuestion::Solved), [&](const TrialBoard& board) {
                return !board.answer && board.board() && board.filledCount() == cellCount && repeats(board);
            }));
        }
    }

    void answersWithNoPatternGetNoName()
    {
        Random random(4);
        for (const int chances : {2, 5, 40})
            QVERIFY(diagnosisOf([&](const TrialBoard& board) {
                        return board.answer != random.oneIn(chances);
                    }).isEmpty());
    }

    void theBoardsCanBeWrittenForAnotherGrader()
    {
        const Folder folder;
        QCOMPARE(runTry({"--write", folder.filePath("new"), "--input", "spaces", "--yes", "OK"}).status, 0);
        QCOMPARE(contentOf(folder.filePath("new/0004-empty.in")),
                 QByteArray("0 0 0 0 0 0 0 0 0\n").repeated(9));
        QCOMPARE(contentOf(folder.filePath("new/0004-empty.out")), "OK\n");
    }

    void aCommandThatCannotStartExitsWithTwo()
    {
        const Run result = runTry({"--", "no-such-validator"});
        QCOMPARE(result.status, 2);
        QVERIFY(result.err.contains("cannot start no-such-validator"));
    }

#ifdef Q_OS_UNIX
    void theLongerAnswerWinsAndOutputStaysText()
    {
        const Run result = tryShell(R"(printf '\033]0;x\007Valid? It is NOT valid\n')",
                                    {"--yes", "valid", "--no", "not valid"});
        QCOMPARE(result.status, 1);
        QVERIFY(result.out.contains("It reads nothing") && result.out.contains("It says no to every board."));
        QVERIFY(!result.out.contains('\033'));
        QCOMPARE(readAll(result.out.mid(result.out.indexOf("window:"))).at(0).board, Board());
    }

    void jsonIsNeverTranslated()
    {
        const Run result =
            run("env", {"LANGUAGE=pl", SUDOKU_TRY, "--no-sandbox", "--json", "--", "echo", "true"});
        QVERIFY2(result.out.contains("It says yes to every board."), result.out);
    }

    void aProgramThatMisbehavesIsReportedAndEndedWithItsChildren()
    {
        QVERIFY(tryShell("kill -SEGV $$").out.contains("Crashed: "));
        QVERIFY(tryShell("yes", {"--timeout", "60"}).out.contains("Flooded its output"));

        const Folder folder;
        const QString children = folder.filePath("children");
        const Run hanging =
            tryShell("sleep 100 & echo $! >> " + children + "; wait", {"--timeout", "0.3", "--json"});
        QCOMPARE(hanging.status, 1);
        const QJsonObject report = QJsonDocument::fromJson(hanging.out).object();
        QCOMPARE(report["simplest"]["result"].toString(), "timeout");
        QVERIFY(report["not_tried"].toInt() > 250);
        QVERIFY(!contentOf(children).isEmpty());
        // A child that has ended may be left as a zombie, where nothing collects orphans.
        for (const QByteArray& child : contentOf(children).trimmed().split('\n'))
            QTRY_VERIFY(kill(child.toInt(), 0) != 0 || contentOf("/proc/" + child + "/stat").contains(") Z"));
    }
#endif
};

SUDOKU_TEST(TryTest)
#include "try_test.moc"
