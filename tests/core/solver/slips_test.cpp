#include "core/solver/generator.h"
#include "core/solver/slips.h"
#include "core/solver/solver.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

using namespace sudoku;
using namespace sudoku::test;

namespace {

/// Made on the text of a row, as a person would make it. Some leave the board as it was.
Board withOneSlip(const Board& puzzle, Random& random)
{
    const int start = 9 * random.below(9);
    std::string row = puzzle.toLine().substr(start, 9);
    const int at = random.below(8);
    const int kind = random.below(4);
    if (kind == 0 && row[at] != '.')
        row[at] = static_cast<char>('1' + random.below(9));
    else if (kind == 1 && (row[at] == '.' || row[at + 1] == '.'))
        std::swap(row[at], row[at + 1]);
    else if (kind == 2 && row[at] == '.')
        row.erase(at, 1).push_back('.');
    else if (kind == 3 && row[at] == '.' && row.back() == '.')
        row.insert(at, ".").pop_back();
    return grid(puzzle.toLine().replace(start, 9, row));
}

} // namespace

class SlipsTest : public QObject
{
    Q_OBJECT

private slots:
    void exampleBsSlipIsFound()
    {
        const std::vector<Slip> slips{{Slip::OtherDigit, {8, 8}, exampleA()},
                                      {Slip::StrayDigit, {8, 8}, with(exampleA(), {8, 8}, 0)}};
        QCOMPARE(findSlips(exampleB()), slips);
    }

    void afterOneSlipTheTrueRepairIsListedOnce()
    {
        Random random(13);
        std::mt19937 engine(13);
        for (int tried = 0; tried < 150;) {
            const Board puzzle = newPuzzle(random.oneIn(4) ? Difficulty::Hard : Difficulty::Easy, engine);
            for (int round = 0; round < 10; ++round) {
                const Board copy = withOneSlip(puzzle, random);
                if (solve(copy).count != SolutionCount::None)
                    continue;
                ++tried;
                const std::vector<Slip> slips = findSlips(copy);
                QVERIFY2(std::ranges::count(slips, puzzle, &Slip::repaired) == 1, copy.toLine().c_str());
                for (const Slip& slip : slips) {
                    QCOMPARE(solvePlainly(slip.repaired).count, SolutionCount::Unique);
                    QCOMPARE(copy.at(slip.cell).has_value(), slip.kind != Slip::PullRest);
                }
            }
        }
    }

    void aBlankLeftOutOrTypedTwiceIsRepairedAcrossRows()
    {
        Random random(21);
        std::mt19937 engine(21);
        for (int round = 0; round < 60; ++round) {
            const Board puzzle = newPuzzle(Difficulty::Easy, engine);
            std::string keys = puzzle.toLine();
            const std::size_t blank = keys.find('.', random.below(60));
            keys = round % 2 == 0 ? keys.erase(blank, 1) + ".." : keys.insert(blank, ".");
            const Board copy = grid(keys.substr(0, cellCount));
            const auto pastTheEnd =
                keys.back() == '.' ? std::nullopt : std::optional(Digit(keys.back() - '0'));
            QVERIFY2(std::ranges::count(findSlips(copy, pastTheEnd), puzzle, &Slip::repaired) == 1,
                     keys.c_str());
        }
    }

    void aContradictionHoldsOneOfTwoWrongDigits()
    {
        QVERIFY(contradictionIn(exampleA()).empty());
        Random random(22);
        for (int tried = 0; tried < 20;) {
            const Board puzzle = random.disguise(exampleA());
            const std::array wrong{random.cell(), random.cell()};
            const Board copy =
                with(with(puzzle, wrong[0], 1 + random.below(9)), wrong[1], 1 + random.below(9));
            if (!oracleDuplicates(copy).empty() || solve(copy).count != SolutionCount::None)
                continue;
            ++tried;
            const CellSet cells = contradictionIn(copy);
            QVERIFY(cells.contains(wrong[0]) || cells.contains(wrong[1]));
            QVERIFY(cells.size() < copy.filledCount() * 2 / 3);
        }
    }

    void aSearchCanBeCancelled()
    {
        QVERIFY(findSlips(exampleB(), {}, [] { return true; }).empty());
    }
};

SUDOKU_TEST(SlipsTest)
#include "slips_test.moc"
