// Chooses the grids among the candidates, and says what the rest are.

#include "core/picture/grid_finding.h"
#include "core/rules/cell.h"

namespace sudoku::picture {

namespace {

bool overlap(const Quad& a, const Quad& b)
{
    // Grids that share a frame do not overlap, and those that share a row of cells do.
    std::vector<Point> common;
    return cv::intersectConvexConvex(a, b, common) > 0.07F * std::min(areaOf(a), areaOf(b));
}

bool overlapsAny(const std::vector<FoundGrid>& grids, const Quad& quad)
{
    return std::ranges::any_of(grids,
                               [&](const FoundGrid& grid) { return overlap(grid.mesh.outline(), quad); });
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

/// Follows the lines near `outline`, and again from where they were found, or from where their boxes are.
GridLines settledLines(const Pyramid& picture, const Quad& outline)
{
    GridLines lines = followLines(picture, outline);
    if ((lines.seen > 0.6F || lines.boxesSeen > 0.6F) && isConvex(lines.mesh.outline()))
        lines = followLines(picture, lines.mesh.outline());
    if (lines.shift == cv::Point() || lines.seen < 0.6F || !isConvex(lines.mesh.outline()))
        return lines;
    const Perspective place = Perspective::between(square(0, 9), lines.mesh.outline());
    const GridLines there = followLines(picture, place(square(0, 9, lines.shift)));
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
    const auto isLargerGridAround = [&](const Lattice& lattice) {
        return isLargerGrid(lattice) && contains(lattice.outline, centreOf(outline))
               && sideOf(lattice.outline) > 1.05F * sideOf(outline);
    };
    return lines.seen > 0.78F && lines.leastSeen > 0.3F && lines.openSides < 2
           && std::ranges::none_of(lattices, isLargerGridAround);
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
        if (overlapsAny(grids, lines.mesh.outline()))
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
        if (contains(square.outline, centreOf(inner.outline)))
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
        if (!isFull(lattice) || overlapsAny(found.grids, lattice.outline))
            continue;
        const auto [shorter, longer] = std::minmax(lattice.size.width, lattice.size.height);
        const auto isAtEdge = [&](Point corner) {
            return picture.distanceToEdge(corner) < lattice.cellSide();
        };
        if (const int side = shorter == longer ? cellsAlong(lattice, lattices) : 0; side >= 4 && side != 9)
            found.otherSide = std::max(found.otherSide, side);
        else if (shorter < 9 && longer >= 6 && longer <= 9 && std::ranges::any_of(lattice.outline, isAtEdge))
            found.someCutOff = true;
        else if (shorter >= fewestLegible && longer >= 8 && longer <= 10)
            found.someUnclear = true;
    }
}

/// Returns how much ink the line between two crossings has. It is a share of the paper's brightness, which a
/// shadow does not change.
float weightOf(const Pyramid& picture, Point from, Point to)
{
    // The strip is clear of the digits, and of the lines that cross this one.
    constexpr float reach = 0.2F;
    constexpr int side = 16;
    const Point along = (to - from) * reach;
    const Point across(along.y, -along.x);
    const cv::Mat strip = picture.straightened(
        {from + along - across, from + along + across, to - along + across, to - along - across}, side);
    const double paper = cv::mean(strip.col(0) + strip.col(side - 1))[0] / 2;
    return static_cast<float>(std::abs(cv::mean(strip)[0] - paper) / (paper + 1));
}

/// `isOpen` is a plan of the grid, with a pixel for each cell and for each line between two.
bool hasIrregularRegions(const cv::Mat& isOpen)
{
    // Some lines may be misjudged. So many regions of nine cells do not come about by chance.
    constexpr int fewestRegions = 5;
    constexpr int fewestIrregular = 2;
    cv::Mat labels;
    std::vector<std::vector<cv::Point>> regions(cv::connectedComponents(isOpen, labels, 4));
    for (const Cell cell : allCells)
        regions[labels.at<int>(2 * cell.row(), 2 * cell.column())].emplace_back(cell.column(), cell.row());
    std::erase_if(regions, [](const auto& cells) { return cells.size() != 9; });
    const auto isIrregular = [](const auto& cells) { return cv::boundingRect(cells).area() > 9; };
    return regions.size() >= fewestRegions && std::ranges::count_if(regions, isIrregular) >= fewestIrregular;
}

} // namespace

bool isJigsaw(const Pyramid& picture, const Mesh& mesh)
{
    cv::Mat1f plan(17, 17, 0.0F);
    for (int line = 1; line < 9; ++line) {
        for (int step = 0; step < 9; ++step) {
            plan(2 * step, 2 * line - 1) = weightOf(picture, mesh.at(step, line), mesh.at(step + 1, line));
            plan(2 * line - 1, 2 * step) = weightOf(picture, mesh.at(line, step), mesh.at(line, step + 1));
            if (step > 0)
                plan(2 * line - 1, 2 * step - 1) = std::numeric_limits<float>::max();
        }
    }
    // Any line's weight may be the one that parts thin from heavy.
    return std::any_of(plan.begin(), plan.end(),
                       [&](float weight) { return weight > 0 && hasIrregularRegions(plan <= weight); });
}

FoundGrids findGrids(const Pyramid& picture)
{
    const auto [candidates, lattices] = candidatesIn(picture.whole());
    FoundGrids found{gridsAmong(candidates, lattices, picture)};
    found.someCutOff =
        std::erase_if(found.grids, [&](const FoundGrid& grid) { return isCutOff(grid.mesh, picture); }) > 0;
    classifyOtherLattices(lattices, picture, found);
    putInReadingOrder(found.grids);
    return found;
}

} // namespace sudoku::picture
