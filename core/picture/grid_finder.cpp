#include "core/picture/grid_finder.h"

#include "core/picture/grid_lines.h"
#include "core/picture/lattice.h"
#include "core/picture/outlines.h"

#include <algorithm>

namespace sudoku::picture {

namespace {

/// This bounds the time on a picture that is all squares. A page of twelve grids has about a hundred.
constexpr std::size_t mostCandidates = 400;

bool overlap(const Quad& a, const Quad& b)
{
    return contains(a, centreOf(b)) || contains(b, centreOf(a));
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

/// Adds the outlines that a grid may have if `lattice` is most of it, or is the grid and a little more.
void addPlacesOf(const Lattice& lattice, std::vector<Quad>& candidates)
{
    constexpr int mostSlack = 3;
    const cv::Size slack = lattice.size - cv::Size(9, 9);
    if (lattice.size == cv::Size(3, 3))
        candidates.push_back(lattice.outline());
    if (std::max(std::abs(slack.width), std::abs(slack.height)) > mostSlack || isLargerGrid(lattice))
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

/// Returns the candidates that have a grid's lines. Where several overlap, only the best is kept.
std::vector<Mesh> gridsAmong(const std::vector<Quad>& candidates, const Pyramid& picture)
{
    std::vector<GridLines> passed;
    for (const Quad& candidate : candidates) {
        // Grids of 6, 8, 10 or 12 rows have up to two thirds of their lines in the right places.
        GridLines lines = followLines(picture, candidate);
        if (lines.seen > 0.6F && isConvex(lines.mesh.outline()))
            lines = followLines(picture, lines.mesh.outline());
        // A keypad may continue one side. Nine rows and columns of a larger grid are open on two or more.
        if (lines.seen > 0.78F && lines.leastSeen > 0.3F && lines.openSides < 2)
            passed.push_back(lines);
    }
    std::ranges::stable_sort(passed, std::greater(), [](const GridLines& lines) {
        return lines.seen + 0.1F * std::log(lines.strength + 1);
    });
    std::vector<Mesh> grids;
    for (const GridLines& lines : passed) {
        if (std::ranges::none_of(
                grids, [&](const Mesh& grid) { return overlap(grid.outline(), lines.mesh.outline()); }))
            grids.push_back(lines.mesh);
    }
    return grids;
}

void putInReadingOrder(std::vector<Mesh>& grids)
{
    const auto side = [](const Mesh& grid) { return sideOf(grid.outline()); };
    const auto left = [](const Mesh& grid) { return centreOf(grid.outline()).x; };
    const auto top = [](const Mesh& grid) { return centreOf(grid.outline()).y; };
    std::ranges::sort(grids, std::greater(), side);
    for (auto first = grids.begin(); first != grids.end();) {
        const float largest = side(*first);
        const auto last =
            std::find_if(first, grids.end(), [&](const Mesh& grid) { return side(grid) < 0.75F * largest; });
        std::ranges::sort(first, last, {}, top);
        while (first != last) {
            const auto rowEnd = std::find_if(
                first, last, [&](const Mesh& grid) { return top(grid) > top(*first) + largest / 2; });
            std::ranges::sort(first, rowEnd, {}, left);
            first = rowEnd;
        }
    }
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

/// Notes in `found` whether the lattices outside its grids are grids of another size, or are cut off.
void classifyOtherLattices(const std::vector<Lattice>& lattices, const Pyramid& picture, FoundGrids& found)
{
    for (const Lattice& lattice : lattices) {
        const Quad outline = lattice.outline();
        if (!isFull(lattice) || std::ranges::any_of(found.grids, [&](const Mesh& grid) {
                return overlap(grid.outline(), outline);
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

    FoundGrids found{gridsAmong(distinct(candidates), picture)};
    std::erase_if(found.grids, [&](const Mesh& grid) {
        const Quad outline = grid.outline();
        // Lines that go on in step beyond the frame belong to a larger grid.
        return std::ranges::any_of(lattices, [&](const Lattice& lattice) {
            return isLargerGrid(lattice) && contains(lattice.outline(), centreOf(outline))
                   && sideOf(lattice.outline()) > 1.05F * sideOf(outline);
        });
    });
    // If half of a corner cell is out of view, a digit may be too.
    found.someCutOff =
        std::erase_if(
            found.grids,
            [&](const Mesh& grid) {
                return std::ranges::any_of(
                    std::array{grid.cell(0, 0), grid.cell(0, 8), grid.cell(8, 0), grid.cell(8, 8)},
                    [&](const Quad& corner) { return picture.distanceToEdge(centreOf(corner)) < 0; });
            })
        > 0;
    classifyOtherLattices(lattices, picture, found);
    putInReadingOrder(found.grids);
    return found;
}

} // namespace sudoku::picture
