// Follows the lines of a grid through a picture.

#include "core/picture/grid_finding.h"

namespace sudoku::picture {

namespace {

// These lengths are in pixels of the straightened grid.
constexpr int cellSide = 24;
constexpr int margin = 12;
constexpr int searchReach = 6; ///< how far from its place a line is looked for; digits begin beyond
constexpr int halfWidth = 3;   ///< half the width of the thickest line
constexpr int shiftCount = 2 * searchReach + 1;

/// Cuts the image into `count` bands, and returns for each band and x how much darker it is than to the left
/// and right. The image's height must be a multiple of `count`.
cv::Mat ridgesOf(const cv::Mat& image, int count)
{
    // Average each band's rows. cv::resize() gives the same, but takes a fifth of a picture's time.
    const int height = image.rows / count;
    cv::Mat bands = cv::Mat::zeros(count, image.cols, CV_32F);
    for (int y = 0; y < image.rows; ++y) {
        auto* band = bands.ptr<float>(y / height);
        std::transform(band, band + image.cols, image.ptr<float>(y), band,
                       [share = 1.0F / height](float sum, float value) { return sum + share * value; });
    }
    cv::Mat kernel = cv::Mat::zeros(1, 2 * halfWidth + 3, CV_32F);
    kernel.colRange(0, 2) = 0.25;
    kernel.colRange(kernel.cols - 2, kernel.cols) = 0.25;
    kernel.colRange(halfWidth, halfWidth + 3) = -0.25;
    kernel.at<float>(halfWidth + 1) = -0.5F;
    cv::Mat ridges;
    cv::filter2D(bands, ridges, -1, kernel);
    // A thin line is also compared with the paper right beside it, since pencil marks may stand further out.
    cv::Mat thin;
    cv::filter2D(bands, thin, -1, cv::Matx<float, 1, 5>(0.5F, -0.25F, -0.5F, -0.25F, 0.5F));
    return cv::max(ridges, thin);
}

/// A line runs the whole height of its cell, as no digit does, so the weakest of its three bands counts.
float lineAt(const cv::Mat& ridges, int row, int x)
{
    return std::max(0.0F, std::min({ridges.at<float>(3 * row, x), ridges.at<float>(3 * row + 1, x),
                                    ridges.at<float>(3 * row + 2, x)}));
}

struct Line {
    std::array<float, 9> shifts{}; ///< the offset from its expected place, in each row
    std::array<float, 9> strengths{};

    float weight() const { return quantile({strengths.begin(), strengths.end()}, 0.5F); }
};

/// Returns the line that lies `share` of the way from one to the other.
Line between(const Line& from, const Line& to, float share)
{
    Line line;
    std::ranges::transform(from.shifts, to.shifts, line.shifts.begin(),
                           [share](float a, float b) { return std::lerp(a, b, share); });
    return line;
}

/// Finds the path down the nine rows that has most line on it and bends least (Viterbi's algorithm).
/// `shiftCost` holds it near `expected`.
Line traceLine(const cv::Mat& ridges, int x, const Line& expected, float shiftCost)
{
    constexpr float bendCost = 0.06F;
    cv::Matx<float, 9, shiftCount> strength;
    for (int row = 0; row < 9; ++row) {
        for (int shift = 0; shift < shiftCount; ++shift)
            strength(row, shift) = lineAt(ridges, row, x + shift - searchReach);
    }
    const float strongest = std::max(*std::ranges::max_element(strength.val), 1.0F);

    cv::Matx<float, 10, shiftCount> gain;
    cv::Matx<int, 9, shiftCount> next;
    for (int row = 8; row >= 0; --row) {
        for (int shift = 0; shift < shiftCount; ++shift) {
            const auto gainBy = [&](int to) {
                return gain(row + 1, to) - bendCost * (to - shift) * (to - shift);
            };
            next(row, shift) =
                std::ranges::max({shift, std::max(shift - 1, 0), std::min(shift + 1, 2 * searchReach),
                                  std::max(shift - 2, 0), std::min(shift + 2, 2 * searchReach)},
                                 {}, gainBy);
            const float off = static_cast<float>(shift - searchReach) + 0.5F - expected.shifts[row];
            gain(row, shift) = gainBy(next(row, shift)) + std::sqrt(strength(row, shift) / strongest)
                               - shiftCost * off * off;
        }
    }
    Line line;
    int shift = static_cast<int>(std::max_element(gain.val, gain.val + shiftCount) - gain.val);
    for (int row = 0; row < 9; shift = next(row++, shift)) {
        line.shifts[row] = static_cast<float>(shift - searchReach) + 0.5F;
        line.strengths[row] = strength(row, shift);
    }
    return line;
}

/// The stem of a digit can pass for a line in its own row, but does not go on towards the next.
void discountDigits(Line& line, const cv::Mat& gaps, int x)
{
    for (int row = 0; row < 9; ++row) {
        float inGap = 0;
        for (const int step : {-1, 0, 1}) {
            const int at = x + cvFloor(line.shifts[row]) + step;
            inGap =
                std::max({inGap, lineAt(gaps, std::max(row, 1), at), lineAt(gaps, std::min(row + 1, 8), at)});
        }
        line.strengths[row] = std::min(line.strengths[row], 2 * inGap);
    }
}

/// The ten lines that run down the straightened grid.
struct Lines {
    std::array<Line, Mesh::side> lines;
    std::array<bool, 2> runOn{}; ///< whether they continue beyond the top, and beyond the bottom
    float noise = 0;             ///< the line strength measured in the middle of cells

    explicit Lines(const cv::Mat& grid)
    {
        const cv::Mat ridges = ridgesOf(grid.rowRange(margin, margin + 9 * cellSide), 27);
        // Half a row higher, each stretch crosses the gap between two digits, so they do not count as noise.
        const cv::Mat gaps =
            ridgesOf(grid.rowRange(margin - cellSide / 2, margin + 9 * cellSide - cellSide / 2), 27);
        const auto trace = [&](int index, const Line& expected, float shiftCost) {
            lines[index] = traceLine(ridges, margin + index * cellSide, expected, shiftCost);
            discountDigits(lines[index], gaps, margin + index * cellSide);
        };
        std::vector<float> middles;
        for (int index = 0; index < Mesh::side; ++index) {
            const int x = margin + index * cellSide;
            trace(index, {}, 0.004F);
            for (int row = 0; row < 9 && index < 9; ++row) {
                float most = 0;
                for (int shift = searchReach + 1; shift < cellSide - searchReach; ++shift)
                    most = std::max(most, lineAt(gaps, row, x + shift));
                middles.push_back(most);
            }
        }
        noise = quantile(middles, 0.4F);
        // Heavy pencil can lead a thin line astray, but hardly a heavy one, so those guide the others.
        for (const int index : isEveryThirdHeavy(0) ? std::vector{1, 2, 4, 5, 7, 8} : std::vector<int>())
            trace(index, between(lines[index / 3 * 3], lines[index / 3 * 3 + 3], index % 3 / 3.0F), 0.08F);
        // Only the outer half of the margin is used, which a thick frame does not reach.
        runOn = {mostLinesContinue(grid.rowRange(0, margin / 2), 0),
                 mostLinesContinue(grid.rowRange(grid.rows - margin / 2, grid.rows), 8)};
    }

    /// Whether most inner lines show in `strip` about as they do in `row`.
    bool mostLinesContinue(const cv::Mat& strip, int row) const
    {
        const cv::Mat ridges = ridgesOf(strip, 1);
        int count = 0;
        for (int index = 1; index < 9; ++index) {
            const int x = margin + index * cellSide + cvFloor(lines[index].shifts[row]);
            const float beyond =
                std::max({ridges.at<float>(x - 1), ridges.at<float>(x), ridges.at<float>(x + 1)});
            count +=
                static_cast<int>(beyond > std::max(0.6F * lines[index].strengths[row], 1.5F * noise + 0.8F));
        }
        return count >= 7;
    }

    /// Whether every third line from `first` on is clearly heavier than the usual one between them.
    bool isEveryThirdHeavy(int first) const
    {
        std::vector<float> thirds;
        std::vector<float> others;
        for (int index = 0; index < Mesh::side; ++index)
            (index % 3 == first ? thirds : others).push_back(lines[index].weight());
        return std::ranges::min(thirds) > 1.3F * std::max(quantile(others, 0.7F), noise) + 0.8F;
    }

    /// Returns by how many cells the lines must be moved to have the heavy ones round the boxes.
    int shiftToBoxes() const
    {
        return static_cast<int>(isEveryThirdHeavy(1)) - static_cast<int>(isEveryThirdHeavy(2));
    }

    /// Where line `index` crosses the top of `row`.
    float crossing(int index, int row) const
    {
        const std::array<float, 9>& shifts = lines[index].shifts;
        // Four rows are averaged: paper bends smoothly, and a tinted cell pulls a line a little aside.
        float sum = 0;
        for (int other = row - 2; other < row + 2; ++other)
            sum += shifts[std::clamp(other, 0, 8)];
        return index + sum / 4 / cellSide;
    }
};

/// Counts the sides of the grid beyond which its lines go on.
int openSidesOf(const Pyramid& picture, const std::array<Lines, 2>& ways, const Perspective& place)
{
    // Beyond the picture's edge, its last pixels are repeated, and any line seems to go on.
    const std::array beyond{Point(4.5, -0.5), Point(4.5, 9.5), Point(-0.5, 4.5), Point(9.5, 4.5)};
    int count = 0;
    for (std::size_t side = 0; side < beyond.size(); ++side)
        count += static_cast<int>(ways[side / 2].runOn[side % 2]
                                  && picture.distanceToEdge(place(beyond[side])) > 0);
    return count;
}

/// `grid` is straightened, and its lines are darker than its cells.
GridLines darkLinesIn(const Pyramid& picture, const cv::Mat& grid, const Perspective& place)
{
    const std::array ways{Lines(grid), Lines(grid.t())};
    GridLines found{.leastSeen = 1,
                    .boxesSeen = 1,
                    .showsBoxes = ways[0].isEveryThirdHeavy(0) && ways[1].isEveryThirdHeavy(0),
                    .shift = {ways[0].shiftToBoxes(), ways[1].shiftToBoxes()}};
    found.mesh = Mesh::of([&](int row, int column) {
        return place(Point(ways[0].crossing(column, row), ways[1].crossing(row, column)));
    });
    const float nearEdge = sideOf(found.mesh.outline()) / 9 * 0.15F;
    std::array<float, 18> crossed{}; // the rows of cells, and then the columns
    for (int line = 0; line < 2 * Mesh::side; ++line) {
        const bool runsDown = line < Mesh::side;
        const Lines& way = ways[runsDown ? 0 : 1];
        const int index = line % Mesh::side;
        float seen = 0;
        for (int step = 0; step < 9; ++step) {
            const float strength = way.lines[index].strengths[step];
            // The picture may be cropped to the grid, and then its edge stands for the outer line.
            const Point middle = place(runsDown ? Point(index, step + 0.5F) : Point(step + 0.5F, index));
            const bool isAtEdge = index % 9 == 0 && std::abs(picture.distanceToEdge(middle)) < nearEdge;
            if (isAtEdge || strength > 1.5F * way.noise + 0.8F) {
                seen += 1.0F / 9;
                crossed[runsDown ? step : 9 + step] += 1.0F / Mesh::side;
            }
            found.strength += strength / 180;
            found.innerStrength += index % 9 == 0 ? 0 : strength / 144;
        }
        found.seen += seen / 20;
        found.leastSeen = std::min(found.leastSeen, seen);
        found.boxesSeen = std::min(found.boxesSeen, index % 3 == 0 ? seen : 1);
    }
    found.leastCrossed = std::ranges::min(crossed);
    found.openSides = openSidesOf(picture, ways, place);
    return found;
}

} // namespace

GridLines followLines(const Pyramid& picture, const Quad& outline)
{
    const cv::Mat grid = picture.straightened(outline, 9 * cellSide, margin);
    const Perspective place = Perspective::between(square(0, 9), outline);
    // Beside a dark line the paper looks like a light line of half the strength, and the other way round.
    // The frame does not count, since a white board on a dark page has an edge that looks like both.
    return std::ranges::max({darkLinesIn(picture, grid, place), darkLinesIn(picture, -grid, place)}, {},
                            &GridLines::innerStrength);
}

} // namespace sudoku::picture
