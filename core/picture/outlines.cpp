#include "core/picture/outlines.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <optional>

namespace sudoku::picture {

namespace {

/// Lines stay visible at this size on a page of a dozen grids, and contours take milliseconds.
constexpr double longestSide = 1400;
/// No digit can be read in a cell of fewer pixels than this.
constexpr int smallestCell = 8;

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

Outlines outlinesOf(const cv::Mat& paper, float scale)
{
    std::vector<std::vector<cv::Point>> contours;
    cv::findContours(paper, contours, cv::RETR_LIST, cv::CHAIN_APPROX_SIMPLE);
    Outlines outlines;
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
            outlines.frames.push_back(*quad);
        if (isCell)
            outlines.cells.push_back(*quad);
    }
    return outlines;
}

} // namespace

std::vector<Outlines> outlinesIn(const cv::Mat& grey)
{
    const double scale = std::min(1.0, longestSide / std::max(grey.cols, grey.rows));
    cv::Mat small;
    cv::resize(grey, small, {}, scale, scale, cv::INTER_AREA);
    cv::Mat smooth;
    cv::GaussianBlur(small, smooth, {5, 5}, 0);

    struct Way {
        const cv::Mat* image;
        int reach;    ///< the side of the neighbourhood that a pixel is compared with
        int contrast; ///< by how much ink is darker than that; negative for light ink
    };
    std::vector<Outlines> all;
    for (const Way& way :
         {Way{&small, 15, 5}, Way{&smooth, 15, 2}, Way{&smooth, 41, 7}, Way{&small, 15, -3}}) {
        cv::Mat paper;
        cv::adaptiveThreshold(*way.image, paper, 255, cv::ADAPTIVE_THRESH_MEAN_C,
                              way.contrast > 0 ? cv::THRESH_BINARY : cv::THRESH_BINARY_INV, way.reach,
                              way.contrast);
        // Thicker ink closes the gaps in faint lines.
        cv::erode(paper, paper, cv::Mat::ones(2, 2, CV_8U));
        all.push_back(outlinesOf(paper, static_cast<float>(scale)));
    }
    return all;
}

} // namespace sudoku::picture
