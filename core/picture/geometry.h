#pragma once

#include <opencv2/imgproc.hpp>
#if CV_VERSION_MAJOR >= 5
#include <opencv2/geometry.hpp>
#endif

#include <algorithm>
#include <array>
#include <vector>

namespace sudoku::picture {

using Point = cv::Point2f;

/// Four corners, clockwise. Those of a grid start at its top left.
using Quad = std::array<Point, 4>;

/// Where the ten lines each way cross, row by row.
struct Mesh {
    static constexpr int side = 10;

    std::array<Point, std::size_t{side} * side> crossings;

    /// `crossingAt` gives the point for a row and a column.
    static Mesh of(const auto& crossingAt)
    {
        Mesh mesh;
        for (int index = 0; index < side * side; ++index)
            mesh.crossings[index] = crossingAt(index / side, index % side);
        return mesh;
    }

    Point at(int row, int column) const { return crossings[row * side + column]; }
    Quad outline() const { return {at(0, 0), at(0, 9), at(9, 9), at(9, 0)}; }
    Quad cell(int row, int column) const
    {
        return {at(row, column), at(row, column + 1), at(row + 1, column + 1), at(row + 1, column)};
    }
};

inline Quad square(float from, float to, Point offset = {})
{
    return {offset + Point(from, from), offset + Point(to, from), offset + Point(to, to),
            offset + Point(from, to)};
}

inline Point centreOf(const Quad& quad)
{
    return (quad[0] + quad[1] + quad[2] + quad[3]) / 4;
}

inline float areaOf(const Quad& quad)
{
    return static_cast<float>(std::abs((quad[2] - quad[0]).cross(quad[3] - quad[1])) / 2);
}

/// The side of a square of the same area.
inline float sideOf(const Quad& quad)
{
    return std::sqrt(areaOf(quad));
}

inline bool isConvex(const Quad& quad)
{
    return std::ranges::all_of(std::array{0, 1, 2, 3}, [&](int corner) {
        const Point next = quad[(corner + 1) % 4];
        return (next - quad[corner]).cross(quad[(corner + 2) % 4] - next) > 0;
    });
}

inline bool contains(const Quad& quad, Point point)
{
    return cv::pointPolygonTest(quad, point, false) >= 0;
}

/// A plane seen in perspective.
struct Perspective {
    cv::Matx33d matrix;

    static Perspective between(const Quad& from, const Quad& to)
    {
        return {cv::getPerspectiveTransform(from.data(), to.data())};
    }

    Point operator()(Point point) const
    {
        const cv::Vec3d seen = matrix * cv::Vec3d(point.x, point.y, 1);
        return cv::Point2d(seen[0], seen[1]) / std::max(seen[2], 1e-3);
    }

    Quad operator()(Quad quad) const
    {
        std::ranges::transform(quad, quad.begin(), *this);
        return quad;
    }
};

/// A grey picture with smaller copies of it, so that a part of any size can be taken without aliasing.
class Pyramid
{
public:
    explicit Pyramid(const cv::Mat& grey) { cv::buildPyramid(grey, m_levels, 3); }

    const cv::Mat& whole() const { return m_levels.front(); }

    /// Warps what lies in `quad` to a square of floats that has `side` pixels, and `margin` more all round.
    cv::Mat straightened(const Quad& quad, int side, int margin = 0) const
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

    /// Returns the distance to the picture's nearest edge, which is negative outside the picture.
    float distanceToEdge(Point point) const
    {
        return std::min({point.x, point.y, whole().cols - 1 - point.x, whole().rows - 1 - point.y});
    }

private:
    std::vector<cv::Mat> m_levels;
};

/// Returns the value below which `share` of the values lie.
inline float quantile(std::vector<float> values, float share)
{
    const auto place = values.begin() + static_cast<std::ptrdiff_t>(share * (values.size() - 1));
    std::ranges::nth_element(values, place);
    return *place;
}

} // namespace sudoku::picture
