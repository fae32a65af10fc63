// Finds the places in a picture where a grid may be.

#include "core/picture/grid_finding.h"

#include <optional>
#include <set>

namespace sudoku::picture {

namespace {

/// Lines stay visible at this size on a page of a dozen grids, and contours take milliseconds.
constexpr double workingSide = 1400;
/// No digit can be read in a cell of fewer pixels than this.
constexpr int smallestCell = 8;
/// Fewer cells say too little about the perspective.
constexpr std::size_t fewestCells = 7;
/// This bounds the time on a picture that is all squares. A page of twelve grids has about a hundred.
constexpr std::size_t mostCandidates = 400;

Quad rectangleOf(cv::Size2f size)
{
    return {Point(), Point(size.width, 0), Point(size), Point(0, size.height)};
}

/// Returns the same corners, ordered clockwise from the top left.
Quad upright(Quad quad)
{
    const Point centre = centreOf(quad);
    std::ranges::sort(quad, {},
                      [&](Point corner) { return std::atan2(corner.y - centre.y, corner.x - centre.x); });
    return quad;
}

/// Reduces the contour's convex hull to four corners, by cutting off the least significant one at a time.
std::optional<Quad> quadOf(const std::vector<cv::Point>& contour)
{
    std::vector<cv::Point> hull;
    cv::convexHull(contour, hull);
    while (hull.size() > 4) {
        const auto lossAt = [&](std::size_t corner) {
            const cv::Point before = hull[(corner + hull.size() - 1) % hull.size()];
            return std::abs((hull[corner] - before).cross(hull[(corner + 1) % hull.size()] - before));
        };
        std::size_t least = 0;
        for (std::size_t corner = 1; corner < hull.size(); ++corner)
            least = lossAt(corner) < lossAt(least) ? corner : least;
        hull.erase(hull.begin() + static_cast<std::ptrdiff_t>(least));
    }
    if (hull.size() < 4)
        return std::nullopt;
    return upright({hull[0], hull[1], hull[2], hull[3]});
}

/// Returns the ratio of the longest side to the shortest.
double unevennessOf(const Quad& quad)
{
    const auto [shortest, longest] = std::minmax({cv::norm(quad[0] - quad[1]), cv::norm(quad[1] - quad[2]),
                                                  cv::norm(quad[2] - quad[3]), cv::norm(quad[3] - quad[0])});
    return longest / std::max(shortest, 1.0);
}

/// Returns the four-sided shapes that are regular enough to be a cell, a tile or a box. Those that are large
/// enough to be a grid are added to `frames`.
std::vector<Quad> cellsIn(const cv::Mat& paper, float scale, std::vector<Quad>& frames)
{
    std::vector<std::vector<cv::Point>> contours;
    cv::findContours(paper, contours, cv::RETR_LIST, cv::CHAIN_APPROX_SIMPLE);
    std::vector<Quad> cells;
    for (const std::vector<cv::Point>& contour : contours) {
        const cv::Rect bounds = cv::boundingRect(contour);
        std::optional<Quad> quad =
            std::min(bounds.width, bounds.height) < smallestCell ? std::nullopt : quadOf(contour);
        if (!quad || unevennessOf(*quad) > 2.2)
            continue;
        const bool isFrame = sideOf(*quad) > 9 * smallestCell;
        // Round corners add to the area, and a digit that touches a line takes from it.
        const double fullness = cv::contourArea(contour) / std::max(areaOf(*quad), 1.0F);
        const bool isCell = fullness > 0.75 && fullness < 1.35 && unevennessOf(*quad) < 1.7;
        for (Point& corner : *quad)
            corner = (corner + Point(0.5F, 0.5F)) / scale - Point(0.5F, 0.5F);
        if (isFrame)
            frames.push_back(*quad);
        if (isCell)
            cells.push_back(*quad);
    }
    return cells;
}

/// A cell's sides, as the columns of a matrix.
cv::Matx22f sidesOf(const Quad& cell)
{
    const Point across = (cell[1] - cell[0] + cell[2] - cell[3]) / 2;
    const Point down = (cell[3] - cell[0] + cell[2] - cell[1]) / 2;
    return {across.x, down.x, across.y, down.y};
}

/// Reorders the corners of `cell` so that its top side points the same way as that of `model`.
void alignWith(const Quad& model, Quad& cell)
{
    const Point top = model[1] - model[0];
    Quad turned = cell;
    for (int turn = 1; turn < 4; ++turn) {
        std::ranges::rotate(turned, turned.begin() + 1);
        if (top.dot(turned[1] - turned[0]) > top.dot(cell[1] - cell[0]))
            cell = turned;
    }
}

/// The step in rows and columns from `cell` to `other`, if they touch at a side or a corner.
std::optional<cv::Point> stepBetween(const Quad& cell, const Quad& other)
{
    const float ratio = areaOf(other) / areaOf(cell);
    if (ratio < 0.6F || ratio > 1 / 0.6F)
        return std::nullopt;
    const Point distance = sidesOf(cell).inv() * (centreOf(other) - centreOf(cell));
    // A line lies between two cells, so neighbours are more than a side apart.
    const auto fits = [](float sides) {
        return std::abs(sides) < 0.25F || (std::abs(sides) > 0.9F && std::abs(sides) < 1.6F);
    };
    if (!fits(distance.x) || !fits(distance.y))
        return std::nullopt;
    return cv::Point(cvRound(distance.x / 1.2F), cvRound(distance.y / 1.2F));
}

/// Fits the mapping that best takes each point of `from` to its point of `to`. It needs four or more.
Perspective fitted(const std::vector<Point>& from, const std::vector<Point>& to)
{
    cv::Mat factors(0, 8, CV_64F);
    cv::Mat targets(0, 1, CV_64F);
    for (std::size_t index = 0; index < from.size(); ++index) {
        const cv::Point2d a = from[index];
        const cv::Point2d b = to[index];
        factors.push_back(cv::Mat(cv::Matx<double, 1, 8>(a.x, a.y, 1, 0, 0, 0, -a.x * b.x, -a.y * b.x)));
        factors.push_back(cv::Mat(cv::Matx<double, 1, 8>(0, 0, 0, a.x, a.y, 1, -a.x * b.y, -a.y * b.y)));
        targets.push_back(b.x);
        targets.push_back(b.y);
    }
    cv::Mat solution;
    cv::solve(factors, targets, solution, cv::DECOMP_SVD);
    solution.push_back(1.0);
    return {solution.reshape(1, 3)};
}

/// Gathers the cells that can be reached from `seed`, and marks them as taken. `cells` run from the top down.
std::optional<Lattice> grow(std::vector<Quad>& cells, std::vector<bool>& taken, std::size_t seed)
{
    std::vector<std::size_t> members{seed};
    std::vector<cv::Point> places{{}};
    std::set<std::pair<int, int>> filled{{0, 0}};
    taken[seed] = true;
    for (std::size_t next = 0; next < members.size(); ++next) {
        const Quad cell = cells[members[next]];
        const float reach = 2.5F * sideOf(cell);
        const auto firstFrom = [&](float y) -> std::size_t {
            return std::ranges::lower_bound(cells, y, {}, [](const Quad& quad) { return centreOf(quad).y; })
                   - cells.begin();
        };
        const std::size_t end = firstFrom(centreOf(cell).y + reach);
        for (std::size_t other = firstFrom(centreOf(cell).y - reach); other < end; ++other) {
            const std::optional<cv::Point> step =
                taken[other] ? std::nullopt : stepBetween(cell, cells[other]);
            const cv::Point place = places[next] + step.value_or(cv::Point());
            if (!step || !filled.emplace(place.x, place.y).second)
                continue;
            taken[other] = true;
            alignWith(cell, cells[other]);
            members.push_back(other);
            places.push_back(place);
        }
    }

    const cv::Rect bounds = cv::boundingRect(places);
    if (members.size() < fewestCells || std::min(bounds.width, bounds.height) < 2)
        return std::nullopt;
    std::vector<Point> inLattice;
    std::vector<Point> inPicture;
    for (std::size_t index = 0; index < members.size(); ++index) {
        inLattice.push_back(Point(places[index] - bounds.tl()) + Point(0.5F, 0.5F));
        inPicture.push_back(centreOf(cells[members[index]]));
    }
    const Perspective place = fitted(inLattice, inPicture);
    return Lattice{bounds.size(), static_cast<int>(members.size()), place,
                   upright(place(rectangleOf(bounds.size())))};
}

std::vector<Lattice> latticesOf(std::vector<Quad> cells)
{
    std::ranges::sort(cells, {}, [](const Quad& cell) { return centreOf(cell).y; });
    std::vector<bool> taken(cells.size());
    std::vector<Lattice> lattices;
    for (std::size_t seed = 0; seed < cells.size(); ++seed) {
        if (const std::optional<Lattice> lattice = taken[seed] ? std::nullopt : grow(cells, taken, seed))
            lattices.push_back(*lattice);
    }
    return lattices;
}

/// Adds the outlines that a grid may have if `lattice` is most of it, or is the grid and what touches it.
void addPlacesOf(const Lattice& lattice, std::vector<Quad>& candidates)
{
    constexpr int mostLacking = 3;
    constexpr int mostPlaces = 100;
    const cv::Size slack = lattice.size - cv::Size(9, 9);
    if (lattice.size == cv::Size(3, 3))
        candidates.push_back(lattice.outline);
    if (std::min(slack.width, slack.height) < -mostLacking
        || (std::abs(slack.width) + 1) * (std::abs(slack.height) + 1) > mostPlaces)
        return;
    for (int top = std::min(slack.height, 0); top <= std::max(slack.height, 0); ++top) {
        for (int left = std::min(slack.width, 0); left <= std::max(slack.width, 0); ++left)
            candidates.push_back(upright(lattice.place(square(0, 9, cv::Point(left, top)))));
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

} // namespace

Candidates candidatesIn(const cv::Mat& grey)
{
    const double scale = std::min(1.0, workingSide / std::max(grey.cols, grey.rows));
    cv::Mat small;
    cv::resize(grey, small, {}, scale, scale, cv::INTER_AREA);
    cv::Mat smooth;
    cv::GaussianBlur(small, smooth, {5, 5}, 0);

    struct Way {
        const cv::Mat* image;
        int reach;    ///< the side of the neighbourhood that a pixel is compared with
        int contrast; ///< by how much ink is darker than that; negative for light ink
    };
    Candidates found{{rectangleOf(grey.size())}};
    // The thresholds are for dark lines and for light ones, for sharp lines and for blurred ones.
    for (const Way& way :
         {Way{&small, 15, 5}, Way{&smooth, 15, 2}, Way{&smooth, 41, 7}, Way{&small, 15, -3}}) {
        cv::Mat paper;
        cv::adaptiveThreshold(*way.image, paper, 255, cv::ADAPTIVE_THRESH_MEAN_C,
                              way.contrast > 0 ? cv::THRESH_BINARY : cv::THRESH_BINARY_INV, way.reach,
                              way.contrast);
        // Thicker ink closes the gaps in faint lines.
        cv::erode(paper, paper, cv::Mat::ones(2, 2, CV_8U));
        for (const Lattice& lattice : latticesOf(cellsIn(paper, static_cast<float>(scale), found.outlines))) {
            addPlacesOf(lattice, found.outlines);
            found.lattices.push_back(lattice);
        }
    }
    return {distinct(found.outlines), found.lattices};
}

} // namespace sudoku::picture
