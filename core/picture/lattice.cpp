#include "core/picture/lattice.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <optional>
#include <set>

namespace sudoku::picture {

namespace {

/// Fewer cells say too little about the perspective.
constexpr std::size_t fewestCells = 7;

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
    return Lattice{bounds.size(), static_cast<int>(members.size()), Perspective(inLattice, inPicture)};
}

} // namespace

Quad Lattice::outlineOf(const cv::Rect& cells) const
{
    const cv::Rect2f box = cells;
    return upright(place(Quad{box.tl(), Point(box.br().x, box.y), box.br(), Point(box.x, box.br().y)}));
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

} // namespace sudoku::picture
