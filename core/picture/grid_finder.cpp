#include "core/picture/grid_finder.h"

#include "core/picture/grid_lines.h"
#include "core/picture/lattice.h"
#include "core/picture/outlines.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>

namespace sudoku::picture {

namespace {

/// This bounds the time on a picture that is all squares. A page of twelve grids has about a hundred.
constexpr std::size_t mostCandidates = 400;

bool overlap(const Quad& a, const Quad& b)
{
    // Grids that share a frame do not overlap, and those that share a row of cells do.
    std::vector<Point> common;
    return cv::intersectConvexConvex(a, b, common) > 0.07F * std::min(areaOf(a), areaOf(b));
}

/// Whether most of its cells were seen, so that its size can be believed.
bool isFull(const Lattice& lattice)
{
    return lattice.cellCount >= 0.55 * lattice.size.area();
}

/// Whether the lattice is a grid larger than 9x9. Any nine of its rows and columns would pass for a board.
bool isLargerGrid(const Lattice& lattice)
{
    return std::min(lattice.size.width, lattice.size.height) > 9 && lattice.cellCount > 81 + 9
           && isFull(lattice);
}

/// Adds the outlines that a grid may have if `lattice` is most of it, or is the grid and what touches it.
void addPlacesOf(const Lattice& lattice, std::vector<Quad>& candidates)
{
    constexpr int mostLacking = 3;
    constexpr int mostPlaces = 100;
    const cv::Size slack = lattice.size - cv::Size(9, 9);
    if (lattice.size == cv::Size(3, 3))
        candidates.push_back(lattice.outline());
    if (std::min(slack.width, slack.height) < -mostLacking
        || (std::abs(slack.width) + 1) * (std::abs(slack.height) + 1) > mostPlaces)
        return;
    for (int top = std::min(slack.height, 0); top <= std::max(slack.height, 0); ++top) {
        for (int left = std::min(slack.width, 0); left <= std::max(slack.width, 0); ++left)
            candidates.push_back(lattice.outlineOf({left, top, 9, 9}));
    }
}

/// Returns the convex quads, largest first, without near duplicates.
std::vector<Quad> distinct(std::vector<Quad> quads)
{
    std::ranges::stable_sort(quads, std::greater(), areaOf);
    std::vector<Quad> kept;
    for (const Quad& quad : quads) {
        const auto isSame = [&](const Quad& other) {
            return std::ranges::equal(quad, other,
                                      [&](Point a, Point b) { return cv::norm(a - b) < sideOf(quad) / 60; });
        };
        if (kept.size() < mostCandidates && isConvex(quad) && std::ranges::none_of(kept, isSame))
            kept.push_back(quad);
    }
    return kept;
}

/// Follows the lines near `outline`, and again from where they were found, or from where their boxes are.
GridLines settledLines(const Pyramid& picture, const Quad& outline)
{
    GridLines lines = followLines(picture, outline);
    if ((lines.seen > 0.6F || lines.boxesSeen > 0.6F) && isConvex(lines.mesh.outline()))
        lines = followLines(picture, lines.mesh.outline());
    if (lines.shift == cv::Point() || lines.seen < 0.6F || !isConvex(lines.mesh.outline()))
        return lines;
    Quad moved = square(0, 9);
    for (Point& corner : moved)
        corner += Point(lines.shift);
    const GridLines there = followLines(picture, Perspective(square(0, 9), lines.mesh.outline())(moved));
    return there.showsBoxes ? there : lines;
}

bool isGrid(const GridLines& lines, const std::vector<Lattice>& lattices)
{
    const Quad outline = lines.mesh.outline();
    if (!isConvex(outline) || lines.leastCrossed < 0.25F)
        return false;
    // Its own frame and boxes tell a grid, however pale its other lines are and whatever touches it.
    if (lines.showsBoxes && lines.boxesSeen > 0.75F && lines.seen > 0.75F && lines.openSides < 3)
        return true;
    // Grids of 6, 8, 10 or 12 rows have up to two thirds of their lines in the right places. A keypad may
    // continue one side, but nine rows and columns of a larger grid are open on two or more.
    return lines.seen > 0.78F && lines.leastSeen > 0.3F && lines.openSides < 2
           && std::ranges::none_of(
               lattices,
               [&](const Lattice& lattice) {
                   return isLargerGrid(lattice) && contains(lattice.outline(), centreOf(outline))
                          && sideOf(lattice.outline()) > 1.05F * sideOf(outline);
               });
}

float meritOf(const GridLines& lines)
{
    return lines.seen + 0.1F * std::log(lines.strength + 1) + (lines.showsBoxes ? 0.2F : 0)
           - (lines.shift == cv::Point() ? 0 : 0.3F) - 0.05F * static_cast<float>(lines.openSides);
}

/// Whether `other` is about as good a grid as `best`, a cell or more aside.
bool isRival(const GridLines& other, const GridLines& best)
{
    const Quad outline = best.mesh.outline();
    return meritOf(other) > meritOf(best) - 0.03F && other.openSides <= best.openSides
           && overlap(outline, other.mesh.outline())
           && cv::norm(centreOf(outline) - centreOf(other.mesh.outline())) > 0.7F * sideOf(outline) / 9;
}

/// Whether the candidate is a small part of a clear grid, such as a box. Following its lines would only take
/// time.
bool isWithin(const Quad& candidate, const GridLines& grid)
{
    const Quad outline = grid.mesh.outline();
    return grid.showsBoxes && grid.seen > 0.9F && sideOf(candidate) < sideOf(outline) / 2
           && contains(outline, centreOf(candidate));
}

/// Returns the candidates that have a grid's lines. Where several overlap, only the best is kept.
std::vector<FoundGrid> gridsAmong(const std::vector<Quad>& candidates, const std::vector<Lattice>& lattices,
                                  const Pyramid& picture)
{
    std::vector<GridLines> passed;
    for (const Quad& candidate : candidates) {
        if (std::ranges::any_of(passed, [&](const GridLines& grid) { return isWithin(candidate, grid); }))
            continue;
        const GridLines lines = settledLines(picture, candidate);
        if (isGrid(lines, lattices))
            passed.push_back(lines);
    }
    std::ranges::stable_sort(passed, std::greater(), meritOf);
    std::vector<FoundGrid> grids;
    for (const GridLines& lines : passed) {
        if (std::ranges::any_of(grids, [&](const FoundGrid& grid) {
                return overlap(grid.mesh.outline(), lines.mesh.outline());
            }))
            continue;
        const bool hasRival =
            std::ranges::any_of(passed, [&](const GridLines& other) { return isRival(other, lines); });
        // Boxes that go on beyond two sides are those of a larger Sudoku.
        if (!hasRival || lines.openSides < 2)
            grids.push_back({lines.mesh, lines.shift != cv::Point() || hasRival});
    }
    return grids;
}

void putInReadingOrder(std::vector<FoundGrid>& grids)
{
    const auto side = [](const FoundGrid& grid) { return sideOf(grid.mesh.outline()); };
    const auto left = [](const FoundGrid& grid) { return centreOf(grid.mesh.outline()).x; };
    const auto top = [](const FoundGrid& grid) { return centreOf(grid.mesh.outline()).y; };
    std::ranges::sort(grids, std::greater(), side);
    for (auto first = grids.begin(); first != grids.end();) {
        const float largest = side(*first);
        const auto last = std::find_if(first, grids.end(),
                                       [&](const FoundGrid& grid) { return side(grid) < 0.75F * largest; });
        std::ranges::sort(first, last, {}, top);
        while (first != last) {
            const auto rowEnd = std::find_if(
                first, last, [&](const FoundGrid& grid) { return top(grid) > top(*first) + largest / 2; });
            std::ranges::sort(first, rowEnd, {}, left);
            first = rowEnd;
        }
    }
}

/// If half of a corner cell is out of view, a digit may be too.
bool isCutOff(const Mesh& grid, const Pyramid& picture)
{
    return std::ranges::any_of(
        std::array{grid.cell(0, 0), grid.cell(0, 8), grid.cell(8, 0), grid.cell(8, 8)},
        [&](const Quad& corner) { return picture.distanceToEdge(centreOf(corner)) < 0; });
}

/// Counts the cells along a side of a square lattice, whose own cells may be the boxes of a finer grid.
int cellsAlong(const Lattice& square, const std::vector<Lattice>& lattices)
{
    int perBox = 1;
    for (const Lattice& inner : lattices) {
        if (contains(square.outline(), centreOf(inner.outline())))
            perBox = std::max(perBox, cvRound(square.cellSide() / inner.cellSide()));
    }
    return square.size.width * perBox;
}

/// Notes in `found` whether the lattices outside its grids are grids of another size, cut off or unclear.
void classifyOtherLattices(const std::vector<Lattice>& lattices, const Pyramid& picture, FoundGrids& found)
{
    // Where a page curves into a book's spine, only the outer columns still look like cells.
    constexpr int fewestLegible = 3;
    for (const Lattice& lattice : lattices) {
        const Quad outline = lattice.outline();
        if (!isFull(lattice) || std::ranges::any_of(found.grids, [&](const FoundGrid& grid) {
                return overlap(grid.mesh.outline(), outline);
            }))
            continue;
        const auto [shorter, longer] = std::minmax(lattice.size.width, lattice.size.height);
        const auto isAtEdge = [&](Point corner) {
            return picture.distanceToEdge(corner) < lattice.cellSide();
        };
        if (const int side = shorter == longer ? cellsAlong(lattice, lattices) : 0; side >= 4 && side != 9)
            found.otherSide = std::max(found.otherSide, side);
        else if (shorter < 9 && longer >= 6 && longer <= 9 && std::ranges::any_of(outline, isAtEdge))
            found.someCutOff = true;
        else if (shorter >= fewestLegible && longer >= 8 && longer <= 10)
            found.someUnclear = true;
    }
}

} // namespace

FoundGrids findGrids(const Pyramid& picture)
{
    const cv::Size2f size = picture.whole().size();
    std::vector<Quad> candidates{{Point(), Point(size.width, 0), Point(size), Point(0, size.height)}};
    std::vector<Lattice> lattices;
    for (const Outlines& outlines : outlinesIn(picture.whole())) {
        candidates.insert(candidates.end(), outlines.frames.begin(), outlines.frames.end());
        for (const Lattice& lattice : latticesOf(outlines.cells)) {
            addPlacesOf(lattice, candidates);
            lattices.push_back(lattice);
        }
    }

    FoundGrids found{gridsAmong(distinct(candidates), lattices, picture)};
    found.someCutOff =
        std::erase_if(found.grids, [&](const FoundGrid& grid) { return isCutOff(grid.mesh, picture); }) > 0;
    classifyOtherLattices(lattices, picture, found);
    putInReadingOrder(found.grids);
    return found;
}

} // namespace sudoku::picture
