// Makes one slip of every kind in generated puzzles. The shares that it prints are those of
// docs/performance.md.

#include "core/solver/copy_review.h"
#include "core/solver/generator.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

using namespace sudoku;
using namespace sudoku::test;

namespace {

enum class Mistake { AnotherDigit, StrayDigit, LostClue, MovedDigit, LostBlank, DoubledBlank };

/// The keys that someone types who makes the mistake at `at`. Nothing if it cannot be made there.
std::optional<std::string> keysWith(Mistake mistake, std::string keys, int at, char digit)
{
    const bool isBlank = keys[at] == '.';
    switch (mistake) {
    case Mistake::AnotherDigit:
    case Mistake::StrayDigit:
        if (isBlank != (mistake == Mistake::StrayDigit) || keys[at] == digit)
            return std::nullopt;
        return keys.replace(at, 1, 1, digit);
    case Mistake::LostClue:
        return isBlank ? std::nullopt : std::optional(keys.replace(at, 1, "."));
    case Mistake::MovedDigit:
        if (at % 9 == 8 || isBlank == (keys[at + 1] == '.'))
            return std::nullopt;
        std::swap(keys[at], keys[at + 1]);
        return keys;
    default:
        if (!isBlank || keys.find_first_not_of('.', at) == std::string::npos)
            return std::nullopt;
        return mistake == Mistake::LostBlank ? keys.erase(at, 1) : keys.insert(at, ".");
    }
}

Copy copyWith(Mistake mistake, const Board& puzzle, Random& random)
{
    std::optional<std::string> keys;
    while (!keys)
        keys = keysWith(mistake, puzzle.toLine(), random.below(cellCount),
                        static_cast<char>('1' + random.below(9)));
    const bool overran = keys->size() > cellCount && keys->back() != '.';
    return {grid((*keys + '.').substr(0, cellCount)),
            overran ? std::optional(Digit(keys->back() - '0')) : std::nullopt, keys->size() < cellCount};
}

} // namespace

class CopyReviewTest : public QObject
{
    Q_OBJECT

private slots:
    void slipsAreNoticedAndRepaired_data()
    {
        QTest::addColumn<Mistake>("mistake");
        // The least shares, in per cent, in a symmetric puzzle.
        QTest::addColumn<int>("noticed");
        QTest::addColumn<int>("repaired");
        QTest::newRow("another digit") << Mistake::AnotherDigit << 90 << 85;
        QTest::newRow("a stray digit") << Mistake::StrayDigit << 97 << 80;
        QTest::newRow("a lost clue") << Mistake::LostClue << 97 << 0;
        QTest::newRow("a moved digit") << Mistake::MovedDigit << 90 << 70;
        QTest::newRow("a lost blank") << Mistake::LostBlank << 95 << 95;
        QTest::newRow("a doubled blank") << Mistake::DoubledBlank << 95 << 90;
    }

    void slipsAreNoticedAndRepaired()
    {
        QFETCH(Mistake, mistake);
        QFETCH(int, noticed);
        QFETCH(int, repaired);
        constexpr int tries = 200;
        for (const bool isSymmetric : {true, false}) {
            Random random(7);
            std::mt19937 engine(7);
            std::array<int, 3> counts{};
            auto& [seen, offered, offeredFirst] = counts;
            Board puzzle;
            for (int round = 0; round < tries; ++round) {
                if (round % 5 == 0)
                    puzzle = newPuzzle(static_cast<Difficulty>(round % 3), engine);
                const Board original = isSymmetric ? puzzle : random.disguise(puzzle);
                const Copy copy = copyWith(mistake, original, random);
                const CopyReview review = reviewOf(copy);
                seen += static_cast<int>(solve(copy.board).count != SolutionCount::Unique || review.unpaired);
                offered += static_cast<int>(std::ranges::count(review.slips, original, &Slip::repaired));
                offeredFirst +=
                    static_cast<int>(!review.slips.empty() && review.slips[0].repaired == original);
                if (isSymmetric && review.unpaired && mistake == Mistake::LostClue)
                    QVERIFY(differences(copy.board, original).contains(oppositeOf(*review.unpaired)));
            }
            qInfo("%s: noticed %d%%, true repair offered %d%%, offered first %d%%",
                  isSymmetric ? "symmetric" : "not symmetric", 100 * seen / tries, 100 * offered / tries,
                  100 * offeredFirst / tries);
            QVERIFY(!isSymmetric || (100 * seen >= noticed * tries && 100 * offered >= repaired * tries));
        }
    }

    void aRightCopyGetsNoRemark()
    {
        std::mt19937 engine(8);
        for (int round = 0; round < 20; ++round)
            QVERIFY(!needsReview({newPuzzle(Difficulty::Easy, engine)}, SolutionCount::Unique));
        QVERIFY(!needsReview({with(solvedA(), {0, 0}, 0)}, SolutionCount::Unique));
        QVERIFY(!needsReview({with({}, {0, 0}, 1)}, SolutionCount::Multiple));
    }
};

SUDOKU_TEST(CopyReviewTest)
#include "copy_review_test.moc"
