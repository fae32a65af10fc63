#include "core/picture/cell_cutter.h"

#include "core/rules/cell.h"

namespace sudoku::picture {

CutCells cutCells(const Pyramid& picture, const Mesh& mesh, float zoom)
{
    constexpr int side = CutCells::side;
    constexpr double strongest = 1.5;
    // This is added to the divisor, to keep the noise of a nearly black cell small.
    constexpr float darkNoise = 30;
    // This lower bound keeps the noise of an empty board from being taken for ink.
    constexpr float faintestInk = 0.12F;

    CutCells cells;
    std::vector<float> peaks;
    for (const Cell cell : allCells) {
        Quad quad = mesh.cell(cell.row(), cell.column());
        const Point centre = centreOf(quad);
        for (Point& corner : quad)
            corner = centre + (corner - centre) / zoom;
        const cv::Mat grey = picture.straightened(quad, side);
        const float paper = quantile({grey.begin<float>(), grey.end<float>()}, 0.5F);
        // A shadow darkens ink and paper by one factor, which the ratio takes out.
        const cv::Mat ink = (paper - grey) / (cv::max(grey, paper) + darkNoise);
        cells.ink.push_back(ink);
        cells.paper.push_back(paper);
        peaks.push_back(static_cast<float>(
            cv::norm(ink(cv::Rect(side / 4, side / 4, side / 2, side / 2)), cv::NORM_INF)));
    }
    // A puzzle has 17 clues or more, so the eighth strongest cell holds one.
    const float clueInk = std::max(quantile(peaks, 0.91F), faintestInk);
    for (cv::Mat& ink : cells.ink)
        ink = cv::max(cv::min(ink / clueInk, strongest), -strongest);
    return cells;
}

} // namespace sudoku::picture
