#include "core/solver/generator.h"
#include "core/solver/solver.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

using namespace sudoku;
using namespace sudoku::test;

namespace {

bool solves(const Board& solution, const Board& puzzle)
{
    return solution.filledCount() == cellCount && oracleDuplicates(solution).empty()
           && std::ranges::all_of(
               allCells, [&](Cell cell) { return !puzzle.at(cell) || puzzle.at(cell) == solution.at(cell); });
}

} // namespace

class SolverTest : public QObject
{
    Q_OBJECT

private slots:
    void examplesHaveTheirCounts()
    {
        QCOMPARE(solve(exampleA()).count, SolutionCount::Unique);
        QCOMPARE(solve(exampleA()).first, solvedA());
        QCOMPARE(solve(solvedA()).count, SolutionCount::Unique);
        QCOMPARE(solve(exampleB()).count, SolutionCount::None);
        QCOMPARE(solve(allFives()).count, SolutionCount::None);
        QCOMPARE(solve({}).count, SolutionCount::Multiple);
    }

    void everyTwinCountsAsThePlainSolverDoesAndObeysTheRules()
    {
        Random random(11);
        std::mt19937 engine(11);
        QList<int> seen(3);
        for (int round = 0; round < 600; ++round) {
            Board board = round % 6 == 0 ? newPuzzle(Difficulty::Hard, engine) : random.board();
            if (round % 12 == 0)
                board.set(random.cell(), random.pick(allDigits));
            const SolutionCount expected = solvePlainly(board).count;
            ++seen[static_cast<int>(expected)];
            for (const auto twin : {solve, solvePortably, solveCarefully, solvePlainly}) {
                const Solutions found = twin(board);
                QVERIFY2(found.count == expected, board.toLine().c_str());
                QVERIFY(expected == SolutionCount::None || solves(found.first, board));
                QVERIFY(expected != SolutionCount::Multiple
                        || (solves(found.second, board) && found.second != found.first));
            }
        }
        QVERIFY(std::ranges::min(seen) > 50);
    }

    void theTrapHasNoSolutionInAnyDisguise()
    {
        Random random(12);
        for (int round = 0; round < 100; ++round) {
            const Board board = random.disguise(trap());
            for (const auto twin : {solve, solvePortably, solveCarefully, solvePlainly})
                QCOMPARE(twin(board).count, SolutionCount::None);
        }
    }
};

SUDOKU_TEST(SolverTest)
#include "solver_test.moc"
