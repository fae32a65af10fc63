#pragma once

#include "core/picture/geometry.h"
#include "core/rules/cell.h"

namespace sudoku::picture {

/// Cuts a grid's cells as the network takes them; training/cells.py draws the same. In each image, 0 is the
/// cell's own paper, and the clues' ink is about 1, or -1 if it is light.
class CellCutter
{
public:
    static constexpr int side = 32;

    CellCutter(const Pyramid& picture, const Mesh& mesh);

    std::vector<cv::Mat> wholeCells() const;
    /// Returns the square of `size` round `centre`. Both are in cells, from the cell's top left corner.
    cv::Mat partOf(Cell cell, Point centre, float size) const;
    /// The grey level of each cell's paper.
    const std::vector<float>& paper() const { return m_paper; }

private:
    cv::Mat scaled(const cv::Mat& ink) const;

    const Pyramid& m_picture;
    Mesh m_mesh;
    std::vector<cv::Mat> m_ink; ///< of the whole cells, before it is scaled
    std::vector<float> m_paper;
    float m_clueInk = 1;
};

} // namespace sudoku::picture
