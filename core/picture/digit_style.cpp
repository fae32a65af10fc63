#include "core/picture/digit_style.h"

#include <algorithm>
#include <functional>
#include <optional>

namespace sudoku::picture {

namespace {

/// Fewer digits than this show no style.
constexpr std::size_t fewestForStyle = 6;
/// Digits that are written in the same place of their cells are less than this apart, in cells.
constexpr float samePlace = 0.15F;
/// A reading that loses this share of its odds is still the likeliest, and is doubtful.
constexpr float doubtfulShare = 0.3F;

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

} // namespace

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

} // namespace sudoku::picture
