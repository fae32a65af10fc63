#include "core/solver/generator.h"
#include "core/solver/hint.h"
#include "core/solver/solver.h"
#include "tests/support/boards.h"

using namespace sudoku;
using namespace sudoku::test;

class GeneratorTest : public QObject
{
    Q_OBJECT

private slots:
    void aNewPuzzleHasOneSolutionAndOnlyAnEasyOneYieldsToSingles()
    {
        std::mt19937 engine(14);
        for (const Difficulty difficulty : {Difficulty::Easy, Difficulty::Medium, Difficulty::Hard}) {
            for (int round = 0; round < 10; ++round) {
                Board board = newPuzzle(difficulty, engine);
                const Solutions solutions = solvePlainly(board);
                QCOMPARE(solutions.count, SolutionCount::Unique);

                bool singlesSufficed = true;
                while (const auto hint = nextHint(board, solutions.first)) {
                    QCOMPARE(solutions.first.at(hint->placement.cell), hint->placement.digit);
                    singlesSufficed = singlesSufficed && hint->kind == Hint::Forced;
                    board.set(hint->placement.cell, hint->placement.digit);
                }
                QCOMPARE(singlesSufficed, difficulty == Difficulty::Easy);
            }
        }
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
        QCOMPARE(hint.placement, (Single{{0, 2}, Digit(4), {}}));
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

QTEST_APPLESS_MAIN(GeneratorTest)
#include "generator_test.moc"
