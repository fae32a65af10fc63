#pragma once

#include "core/picture/geometry.h"
#include "core/rules/cell.h"

#include <opencv2/dnn/dnn.hpp>

namespace sudoku::picture {

/// How likely each content of a cell is: 0 for empty, then the digits, then `otherShape`.
using Odds = std::array<float, 11>;
/// A letter, an overwritten digit, or one that is not upright.
inline constexpr int otherShape = 10;

struct GridReading {
    Mesh mesh; ///< rotated so that the digits are upright
    std::array<Odds, cellCount> odds{};
    bool isCrossword = false; ///< it has black squares, or letters
};

/// Runs the network of resources/pictures. One reader serves one thread.
class DigitReader
{
public:
    DigitReader();

    /// Reads the cells, taking the mesh's first row as the top one.
    GridReading read(const Pyramid& picture, const Mesh& mesh);
    /// Returns the rotation of the mesh in which the digits are read with most confidence.
    Mesh uprightOf(const Pyramid& picture, Mesh mesh);

private:
    std::array<Odds, cellCount> oddsOf(const std::vector<cv::Mat>& cells);

    cv::dnn::Net m_network;
};

} // namespace sudoku::picture
