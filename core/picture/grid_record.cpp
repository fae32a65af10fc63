// Judges each cell's reading against the rest of its board: by size and place, and by the rules.

#include "core/picture/grid_reading.h"
#include "core/rules/conflicts.h"
#include "core/solver/solver.h"

#include <functional>

namespace sudoku::picture {

namespace {

/// Fewer digits than this show no style.
constexpr std::size_t fewestForStyle = 6;
/// Digits that are written in the same place of their cells are less than this apart, in cells.
constexpr float samePlace = 0.15F;
/// A reading that loses this share of its odds is still the likeliest, and is doubtful.
constexpr float doubtfulShare = 0.3F;

// The odds from which a reading is sure. A misread digit seldom fits a puzzle, so it takes less to believe
// one that fits where its next-best reading does not, and more to believe one that the rules speak against.
constexpr float sureIfItFits = 0.75F;
constexpr float sure = 0.9F;
constexpr float sureAgainstTheRules = 0.99F;

constexpr int sound = 2;

/// The usual size and place of some digits, in cells.
struct Style {
    float height = 0;
    Point centre;

    /// How much smaller than usual the digit is, as a share of the usual height.
    float shortfallOf(const CellReading& cell) const { return 1 - cell.height / height; }
    float offsetOf(const CellReading& cell) const
    {
        return static_cast<float>(cv::norm(cell.centre - centre));
    }
};

/// Returns the style of the largest digits that pass the test. They may be far fewer than the small ones.
std::optional<Style> styleOf(const CellReadings& cells, const std::function<bool(const CellReading&)>& test)
{
    std::vector<CellReading> digits;
    std::ranges::copy_if(cells, std::back_inserter(digits),
                         [&](const CellReading& cell) { return cell.isDigit() && test(cell); });
    if (digits.size() < fewestForStyle)
        return std::nullopt;
    std::ranges::sort(digits, std::greater(), &CellReading::height);
    const float large = digits[fewestForStyle - 1].height;
    std::erase_if(digits, [large](const CellReading& cell) { return cell.height < 0.75F * large; });
    const auto median = [&](auto value) {
        std::vector<float> values;
        std::ranges::transform(digits, std::back_inserter(values), value);
        return quantile(values, 0.5F);
    };
    return Style{median(&CellReading::height),
                 {median([](const CellReading& cell) { return cell.centre.x; }),
                  median([](const CellReading& cell) { return cell.centre.y; })}};
}

std::optional<Style> styleOfPrint(const CellReadings& cells)
{
    return styleOf(cells, [](const CellReading& cell) { return cell.penScore < 0; });
}

/// Whether two marks have one size and one place, as nearly as a hand keeps to them.
bool areAlike(const CellReading& one, const CellReading& other)
{
    constexpr float sameSize = 0.8F;
    return std::min(one.height, other.height) > sameSize * std::max(one.height, other.height)
           && cv::norm(one.centre - other.centre) < samePlace;
}

/// Rises from 0 at `from` to 1 at `to`.
float ramp(float value, float from, float to)
{
    return std::clamp((value - from) / (to - from), 0.0F, 1.0F);
}

/// Returns the odds that a lone mark is too small for its place to be a digit of the board. A pencil mark
/// stands aside, so the further from its place a mark is, the less small it need be. Print varies less than a
/// hand does.
float smallnessOf(const CellReading& cell, const Style& clues, const std::optional<Style>& hand)
{
    const float asClue = clues.shortfallOf(cell) + 1.2F * clues.offsetOf(cell);
    if (cell.penScore < 0)
        return std::min(ramp(asClue, 0.25F, 0.35F), ramp(clues.shortfallOf(cell), 0.1F, 0.2F));
    // Beside large print, all of a small hand would seem too small, and beside small print its marks would
    // not.
    const float asAnswer = hand ? hand->shortfallOf(cell) + 1.2F * hand->offsetOf(cell) - 0.25F : asClue;
    return ramp((asClue + asAnswer) / 2, 0.28F, 0.42F);
}

/// A lone mark that is clearly smaller than the clues may be a digit or a pencil mark. Among other pencil
/// marks it becomes one, and among many answers of its size it stays a digit. With both or neither, its odds
/// are shared between the two, so that it is doubtful.
void weighSmallMarks(CellReadings& cells)
{
    std::optional<Style> clues = styleOfPrint(cells);
    if (!clues)
        clues = styleOf(cells, [](const CellReading&) { return true; });
    if (!clues)
        return;
    const std::optional<Style> hand = styleOf(cells, [&](const CellReading& cell) {
        return cell.penScore > 0 && clues->offsetOf(cell) < 0.18F && clues->shortfallOf(cell) < 0.4F;
    });
    const auto isSmall = [&](const CellReading& cell) {
        return cell.isDigit() && smallnessOf(cell, *clues, hand) > 0.5F;
    };
    const auto small = std::ranges::count_if(cells, isSmall);
    const auto empty =
        std::ranges::count_if(cells, [](const CellReading& cell) { return cell.odds[0] > 0.5F; });
    const auto groups = std::ranges::count_if(
        cells, [](const CellReading& cell) { return cell.odds[CellReading::pencilMarks] > 0.5F; });
    // One slip of the finger among fifty small answers does not make them pencil marks.
    const bool hasPencilMarks = groups * 6 > small;
    const CellReadings asRead = cells;
    for (CellReading& cell : cells) {
        const std::size_t alike = std::ranges::count_if(
            asRead, [&](const CellReading& other) { return other.isDigit() && areAlike(cell, other); });
        // Answers stand in the middle, or else fill much of the board.
        const bool isPlacedAsAnswer = clues->offsetOf(cell) < samePlace || alike > cellCount / 3;
        const bool isOneOfMany = isPlacedAsAnswer && alike >= fewestForStyle;
        float share = smallnessOf(cell, *clues, hand);
        if (isOneOfMany)
            share *= hasPencilMarks ? doubtfulShare : 0;
        else if (!hasPencilMarks)
            share *= isPlacedAsAnswer || small > empty ? doubtfulShare : 1 - doubtfulShare;
        cell.odds[CellReading::pencilMarks] += share * cell.digitOdds();
        for (int digit = 1; digit <= 9; ++digit)
            cell.odds[digit] *= 1 - share;
    }
}

/// Returns the cells whose digit, if they have one, is handwritten.
CellSet handwrittenCells(const CellReadings& cells)
{
    const std::optional<Style> print = styleOfPrint(cells);
    CellSet handwritten;
    for (const Cell cell : allCells) {
        const CellReading& reading = cells[cell.index()];
        float score = reading.penScore;
        // Printed digits share one size and one place, which a hand seldom hits.
        if (print)
            score +=
                6 * ramp(std::abs(print->shortfallOf(reading)) + print->offsetOf(reading), 0.08F, 0.28F) - 3;
        if (score > 0)
            handwritten.insert(cell);
    }
    return handwritten;
}

/// Scores how much a board is like a puzzle: `sound` with one solution, and below 0 with duplicates.
int soundnessOf(const Board& board)
{
    const SolutionCount count = solve(board).count;
    if (count == SolutionCount::None)
        return -static_cast<int>(findConflicts(board).size());
    return count == SolutionCount::Unique ? sound : 1;
}

/// Returns the odds from which the cell's reading is sure, if `next` is its next-best one.
float oddsNeededFor(const Board& board, Cell cell, std::optional<Digit> next)
{
    Board changed = board;
    changed.set(cell, next);
    const int asRead = soundnessOf(board);
    const int otherwise = soundnessOf(changed);
    if (cellsOf(findConflicts(board)).contains(cell) || otherwise > asRead)
        return sureAgainstTheRules;
    return board.at(cell) && asRead == sound && otherwise < sound ? sureIfItFits : sure;
}

io::Record likeliestBoardOf(const CellReadings& cells)
{
    Board::Values best{};
    Board::Values second{};
    std::array<float, cellCount> bestOdds{};
    int pencilled = 0;
    for (int index = 0; index < cellCount; ++index) {
        // A cell with pencil marks is an empty cell.
        auto odds = cells[index].odds;
        odds[0] += odds[CellReading::pencilMarks];
        std::array<std::uint8_t, CellReading::otherShape> ranks{};
        std::iota(ranks.begin(), ranks.end(), 0);
        std::ranges::stable_sort(ranks, std::greater(), [&](int value) { return odds[value]; });
        best[index] = ranks[0];
        second[index] = ranks[1];
        bestOdds[index] = odds[ranks[0]];
        pencilled += static_cast<int>(ranks[0] == 0 && 2 * odds[CellReading::pencilMarks] > odds[0]);
    }

    io::Record record{Board(best)};
    for (const Cell cell : allCells) {
        const std::optional<Digit> next = Board(second).at(cell);
        const float odds = bestOdds[cell.index()];
        // The first test spares the solver for most cells.
        if (odds < sureAgainstTheRules && odds < oddsNeededFor(record.board, cell, next))
            record.doubts.append({cell, next});
    }
    if (pencilled > 0)
        record.warnings.append({.cause = io::Cause::PencilMarks, .count = pencilled});
    if (!record.doubts.isEmpty())
        record.warnings << io::warningOf(record.doubts);
    return record;
}

} // namespace

io::Record recordOf(GridReading reading, const Pyramid& picture)
{
    const CellSet handwritten = handwrittenCells(reading.cells);
    weighSmallMarks(reading.cells);
    for (const Cell cell : allCells) {
        // Part of a digit may lie beyond the picture's edge, so no reading of such a cell is sure.
        const Quad quad = reading.mesh.cell(cell.row(), cell.column());
        if (picture.distanceToEdge(centreOf(quad)) < 0.3F * sideOf(quad)) {
            for (float& odds : reading.cells[cell.index()].odds)
                odds /= 2;
        }
    }
    io::Record record = likeliestBoardOf(reading.cells);
    CellSet printed;
    for (const Cell cell : allCells) {
        if (record.board.at(cell) && !handwritten.contains(cell))
            printed.insert(cell);
    }
    if (printed.size() < record.board.filledCount())
        record.picture.printed = printed;
    for (const Point crossing : reading.mesh.crossings)
        record.picture.crossings << QPointF(crossing.x + 0.5, crossing.y + 0.5);
    return record;
}

} // namespace sudoku::picture
