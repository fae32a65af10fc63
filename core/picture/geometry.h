#pragma once

#include <opencv2/core.hpp>
#if CV_VERSION_MAJOR >= 5
#include <opencv2/geometry.hpp>
#endif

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

    static Mesh evenIn(const Quad& outline);

    Point& at(int row, int column) { return crossings[row * side + column]; }
    Point at(int row, int column) const { return crossings[row * side + column]; }
    Quad outline() const { return {at(0, 0), at(0, 9), at(9, 9), at(9, 0)}; }
    Quad cell(int row, int column) const
    {
        return {at(row, column), at(row, column + 1), at(row + 1, column + 1), at(row + 1, column)};
    }
    /// Returns the mesh of the same grid, with its former left side as the top.
    Mesh rotatedClockwise() const;
};

Quad square(float from, float to);
Point centreOf(const Quad& quad);
float areaOf(const Quad& quad);
/// The side of a square of the same area.
float sideOf(const Quad& quad);
bool isConvex(const Quad& quad);
bool contains(const Quad& quad, Point point);

/// Returns the same corners, ordered clockwise from the top left.
Quad upright(Quad quad);

/// A plane seen in perspective.
class Perspective
{
public:
    /// Fits the mapping that best takes each point of `from` to its point of `to`. It needs four or more.
    Perspective(const std::vector<Point>& from, const std::vector<Point>& to);
    Perspective(const Quad& from, const Quad& to);

    Point operator()(Point point) const;
    Quad operator()(const Quad& quad) const;
    const cv::Matx33d& matrix() const { return m_matrix; }

private:
    cv::Matx33d m_matrix;
};

/// A grey picture with smaller copies of it, so that a part of any size can be taken without aliasing.
class Pyramid
{
public:
    explicit Pyramid(const cv::Mat& grey);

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
