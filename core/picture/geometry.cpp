#include "core/picture/geometry.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>

namespace sudoku::picture {

Mesh Mesh::evenIn(const Quad& outline)
{
    const Perspective place(square(0, 9), outline);
    Mesh mesh;
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column)
            mesh.at(row, column) = place(cv::Point(column, row));
    }
    return mesh;
}

Mesh Mesh::rotatedClockwise() const
{
    Mesh mesh;
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column)
            mesh.at(row, column) = at(side - 1 - column, row);
    }
    return mesh;
}

Quad square(float from, float to)
{
    return {Point(from, from), Point(to, from), Point(to, to), Point(from, to)};
}

Point centreOf(const Quad& quad)
{
    return (quad[0] + quad[1] + quad[2] + quad[3]) / 4;
}

float areaOf(const Quad& quad)
{
    return static_cast<float>(std::abs((quad[2] - quad[0]).cross(quad[3] - quad[1])) / 2);
}

float sideOf(const Quad& quad)
{
    return std::sqrt(areaOf(quad));
}

bool isConvex(const Quad& quad)
{
    return std::ranges::all_of(std::array{0, 1, 2, 3}, [&](int corner) {
        const Point next = quad[(corner + 1) % 4];
        return (next - quad[corner]).cross(quad[(corner + 2) % 4] - next) > 0;
    });
}

bool contains(const Quad& quad, Point point)
{
    return cv::pointPolygonTest(quad, point, false) >= 0;
}

Quad upright(Quad quad)
{
    const Point centre = centreOf(quad);
    std::ranges::sort(quad, {},
                      [&](Point corner) { return std::atan2(corner.y - centre.y, corner.x - centre.x); });
    return quad;
}

Perspective::Perspective(const std::vector<Point>& from, const std::vector<Point>& to)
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
    m_matrix = solution.reshape(1, 3);
}

Perspective::Perspective(const Quad& from, const Quad& to)
    : m_matrix(cv::getPerspectiveTransform(from.data(), to.data()))
{
}

Point Perspective::operator()(Point point) const
{
    const cv::Vec3d seen = m_matrix * cv::Vec3d(point.x, point.y, 1);
    return cv::Point2d(seen[0], seen[1]) / std::max(seen[2], 1e-3);
}

Quad Perspective::operator()(const Quad& quad) const
{
    Quad seen;
    std::ranges::transform(quad, seen.begin(), [this](Point point) { return (*this)(point); });
    return seen;
}

Pyramid::Pyramid(const cv::Mat& grey)
{
    cv::buildPyramid(grey, m_levels, 3);
}

cv::Mat Pyramid::straightened(const Quad& quad, int side, int margin) const
{
    // Shrinking by more than this would skip pixels, and thin lines with them.
    constexpr float mostShrinking = 1.7F;
    Quad scaled = quad;
    std::size_t level = 0;
    for (; level + 1 < m_levels.size() && sideOf(scaled) > mostShrinking * side; ++level) {
        for (Point& corner : scaled)
            corner /= 2;
    }
    cv::Mat part;
    cv::warpPerspective(m_levels[level], part,
                        Perspective(square(margin - 0.5F, margin + side - 0.5F), scaled).matrix(),
                        {side + 2 * margin, side + 2 * margin}, cv::INTER_LINEAR | cv::WARP_INVERSE_MAP,
                        cv::BORDER_REPLICATE);
    part.convertTo(part, CV_32F);
    return part;
}

float Pyramid::distanceToEdge(Point point) const
{
    return std::min({point.x, point.y, whole().cols - 1 - point.x, whole().rows - 1 - point.y});
}

float quantile(std::vector<float> values, float share)
{
    const auto place = values.begin() + static_cast<std::ptrdiff_t>(share * (values.size() - 1));
    std::ranges::nth_element(values, place);
    return *place;
}

} // namespace sudoku::picture
