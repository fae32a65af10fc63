#include "core/rules/conflicts.h"
#include "core/rules/verdict_twins.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

#include <set>

using namespace sudoku;
using namespace sudoku::test;

namespace {

/// Kind of unit, its index, digit, cell.
using Finding = std::tuple<int, int, int, int>;

std::vector<Finding> findingsOfAllPairs(const Board& board)
{
    const auto unitsOfIndex = [](int n) { return std::array{n / 9, n % 9, n / 27 * 3 + n % 9 / 3}; };
    std::set<Finding> findings;
    for (int a = 0; a < cellCount; ++a) {
        for (int b = 0; b < cellCount; ++b) {
            if (a == b || board.values()[a] == 0 || board.values()[a] != board.values()[b])
                continue;
            for (int kind = 0; kind < 3; ++kind) {
                if (unitsOfIndex(a)[kind] == unitsOfIndex(b)[kind])
                    findings.emplace(kind, unitsOfIndex(a)[kind], board.values()[a], a);
            }
        }
    }
    return {findings.begin(), findings.end()};
}

} // namespace

class ConflictsTest : public QObject
{
    Q_OBJECT

private slots:
    void examplesHaveTheirVerdicts()
    {
        QCOMPARE(verdictOf({}), Verdict::Incomplete);
        QCOMPARE(verdictOf(exampleA()), Verdict::Incomplete);
        QCOMPARE(verdictOf(exampleB()), Verdict::Conflict);
        QCOMPARE(verdictOf(solvedA()), Verdict::Solved);
        QCOMPARE(verdictOf(allFives()), Verdict::Conflict);
    }

    void exampleBHasTwoThreesInColumnNine()
    {
        const std::vector<Conflict> expected{{{UnitKind::Column, 8}, Digit(3), {{3, 8}, {8, 8}}}};
        QCOMPARE(findConflicts(exampleB()), expected);
    }

    void eachUnitIsCheckedAloneForEachDigit()
    {
        for (const Unit unit : allUnits) {
            for (const Digit digit : allDigits) {
                // A unit's first and last cells share no other unit.
                const std::vector cells{unit.cells().front(), unit.cells().back()};
                const Board board = with(with({}, cells[0], digit.value()), cells[1], digit.value());
                QCOMPARE(findConflicts(board), std::vector({Conflict{unit, digit, cells}}));
                QCOMPARE(verdictOf(board), Verdict::Conflict);
            }
        }
    }

    void anyTwoEqualDigitsConflictExactlyWhenTheyShareAUnit()
    {
        for (const Cell a : allCells) {
            for (const Cell b : allCells) {
                for (const int value : {1, 8, 9}) {
                    const Board board = with(with({}, a, value), b, value);
                    QCOMPARE(verdictOf(board) == Verdict::Conflict, a != b && a.sees(b));
                    QCOMPARE(portableVerdictOf(board), verdictOf(board));
                }
            }
        }
    }

    void conflictsAndVerdictEqualTheAllPairsOracle()
    {
        Random random(1);
        for (int round = 0; round < 2000; ++round) {
            const Board board = random.board();
            std::vector<Finding> found;
            for (const Conflict& conflict : findConflicts(board)) {
                for (const Cell cell : conflict.cells)
                    found.emplace_back(static_cast<int>(conflict.unit.kind), conflict.unit.index,
                                       conflict.digit.value(), cell.index());
            }
            const std::vector<Finding> expected = findingsOfAllPairs(board);
            QVERIFY2(found == expected, board.toLine().c_str());
            const Verdict ifClean = board.filledCount() == cellCount ? Verdict::Solved : Verdict::Incomplete;
            QCOMPARE(verdictOf(board), expected.empty() ? ifClean : Verdict::Conflict);
            QCOMPARE(portableVerdictOf(board), verdictOf(board));
        }
    }

    void onlyEightyOneCellsMakeALine()
    {
        QCOMPARE(Board::fromLine(std::string(81, '0')), Board());
        QVERIFY(!Board::fromLine(std::string(80, '1')));
        QVERIFY(!Board::fromLine(std::string(80, '1') + 'x'));
    }
};

SUDOKU_TEST(ConflictsTest)
#include "conflicts_test.moc"
