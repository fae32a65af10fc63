#include "core/picture/geometry.h"

namespace sudoku::picture {

Quad square(float from, float to, Point offset)
{
    return {offset + Point(from, from), offset + Point(to, from), offset + Point(to, to),
            offset + Point(from, to)};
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
                        Perspective::between(square(margin - 0.5F, margin + side - 0.5F), scaled).matrix,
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
