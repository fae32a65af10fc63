#pragma once

#include "core/picture/cell_reading.h"

#include <opencv2/dnn/dnn.hpp>

namespace sudoku::picture {

struct GridReading {
    Mesh mesh; ///< rotated so that the digits are upright
    CellReadings cells;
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
    std::vector<CellReading> readingsOf(const std::vector<cv::Mat>& images);

    cv::dnn::Net m_network;
};

} // namespace sudoku::picture
