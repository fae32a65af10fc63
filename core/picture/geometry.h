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

Quad square(float from, float to, Point offset = {});
Point centreOf(const Quad& quad);
float areaOf(const Quad& quad);
/// The side of a square of the same area.
float sideOf(const Quad& quad);
bool isConvex(const Quad& quad);
bool contains(const Quad& quad, Point point);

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
    cv::Mat straightened(const Quad& quad, int side, int margin = 0) const;
    /// Returns the distance to the picture's nearest edge, which is negative outside the picture.
    float distanceToEdge(Point point) const;

private:
    std::vector<cv::Mat> m_levels;
};

/// Returns the value below which `share` of the values lie.
float quantile(std::vector<float> values, float share);

} // namespace sudoku::picture
