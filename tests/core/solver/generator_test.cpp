#include "core/solver/generator.h"
#include "core/solver/hint.h"
#include "core/solver/solver.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

#include <set>

using namespace sudoku;
using namespace sudoku::test;

namespace {

Difficulty difficultyOf(const Hint& hint)
{
    const auto isHard = [](const Deduction& step) { return step.technique > Technique::HiddenPair; };
    if (hint.kind != Hint::Forced || std::ranges::any_of(hint.reasons, isHard))
        return Difficulty::Hard;
    return hint.reasons.size() > 1 ? Difficulty::Medium : Difficulty::Easy;
}

/// Whether all that every technique rules out leaves the solution standing.
bool allDeductionsHold(const Board& board, const Board& solution, std::set<Technique>& used)
{
    Candidates candidates(board);
    for (int technique = static_cast<int>(Technique::XYWing);
         technique > static_cast<int>(Technique::NakedSingle); --technique) {
        for (const Deduction& deduction : deductionsBy(static_cast<Technique>(technique), candidates)) {
            used.insert(deduction.technique);
            deduction.applyTo(candidates);
        }
    }
    return std::ranges::all_of(allCells, [&](Cell cell) {
        return board.at(cell) || candidates.at(cell).contains(*solution.at(cell));
    });
}

} // namespace

class GeneratorTest : public QObject
{
    Q_OBJECT

private slots:
    void everyDeductionIsTrueAndEasyAndMediumPuzzlesAreExplainedToTheEnd()
    {
        std::mt19937 engine(14);
        std::set<Technique> used;
        for (const Difficulty difficulty : {Difficulty::Easy, Difficulty::Medium, Difficulty::Hard}) {
            for (int round = 0; round < (difficulty == Difficulty::Hard ? 60 : 10); ++round) {
                Board board = newPuzzle(difficulty, engine);
                const Solutions solutions = solvePlainly(board);
                QCOMPARE(solutions.count, SolutionCount::Unique);

                Difficulty needed = Difficulty::Easy;
                while (const auto hint = nextHint(board, solutions.first)) {
                    QCOMPARE(solutions.first.at(hint->cell), hint->digit);
                    needed = std::max(needed, difficultyOf(*hint));
                    if (hint->reasons.size() != 1)
                        QVERIFY2(allDeductionsHold(board, solutions.first, used), board.toLine().c_str());
                    board.set(hint->cell, hint->digit);
                }
                QCOMPARE(needed, difficulty);
            }
        }
        QCOMPARE(used.size(), 7U); // all but the singles
    }

    void difficultyDoesNotDependOnTheDisguise()
    {
        std::mt19937 engine(15);
        Random random(15);
        for (const Difficulty difficulty : {Difficulty::Medium, Difficulty::Hard}) {
            for (int round = 0; round < 10; ++round)
                QCOMPARE(difficultyOf(random.disguise(newPuzzle(difficulty, engine))), difficulty);
        }
    }

    void aHintFirstCorrectsWhatIsWrong()
    {
        const Hint hint = nextHint(with(exampleA(), {0, 2}, 1), solvedA()).value();
        QCOMPARE(hint.kind, Hint::Correction);
        QVERIFY(hint.cell == Cell(0, 2) && hint.digit == Digit(4));
    }

    void exactlyAsManyDuplicatesArePlantedAsAsked()
    {
        std::mt19937 engine(16);
        for (int count = 1; count <= mostPlanted; ++count) {
            const Board board = boardWithDuplicates(count, engine);
            QCOMPARE(std::ssize(findConflicts(board)), count);
            QCOMPARE(oracleDuplicates(board).size(), 2 * count);
        }
    }
};

SUDOKU_TEST(GeneratorTest)
#include "generator_test.moc"
