#include "core/picture/cell_cutter.h"

namespace sudoku::picture {

namespace {

float paperOf(const cv::Mat& grey)
{
    return quantile({grey.begin<float>(), grey.end<float>()}, 0.5F);
}

/// A shadow darkens ink and paper by one factor, which the ratio takes out.
cv::Mat inkOf(const cv::Mat& grey, float paper)
{
    // This is added to the divisor, to keep the noise of a nearly black cell small.
    constexpr float darkNoise = 30;
    return (paper - grey) / (cv::max(grey, paper) + darkNoise);
}

} // namespace

CellCutter::CellCutter(const Pyramid& picture, const Mesh& mesh)
    : m_picture(picture)
    , m_mesh(mesh)
{
    // This lower bound keeps the noise of an empty board from being taken for ink.
    constexpr float faintestInk = 0.12F;
    // The lines do not reach so far in, and a digit in a corner does.
    constexpr int inset = 5;

    std::vector<float> peaks;
    for (const Cell cell : allCells) {
        const cv::Mat grey = picture.straightened(mesh.cell(cell.row(), cell.column()), side);
        const cv::Mat& ink = m_ink.emplace_back(inkOf(grey, m_paper.emplace_back(paperOf(grey))));
        peaks.push_back(static_cast<float>(
            cv::norm(ink(cv::Rect(inset, inset, side - 2 * inset, side - 2 * inset)), cv::NORM_INF)));
    }
    // A puzzle has 17 clues or more, so the eighth strongest cell holds one.
    m_clueInk = std::max(quantile(peaks, 0.91F), faintestInk);
}

std::vector<cv::Mat> CellCutter::wholeCells() const
{
    std::vector<cv::Mat> cells;
    std::ranges::transform(m_ink, std::back_inserter(cells),
                           [this](const cv::Mat& ink) { return scaled(ink); });
    return cells;
}

cv::Mat CellCutter::partOf(Cell cell, Point centre, float size) const
{
    Quad part = square(-size / 2, size / 2);
    for (Point& corner : part)
        corner += centre;
    const Perspective place(square(0, 1), m_mesh.cell(cell.row(), cell.column()));
    const cv::Mat grey = m_picture.straightened(place(part), side);
    return scaled(inkOf(grey, paperOf(grey)));
}

cv::Mat CellCutter::scaled(const cv::Mat& ink) const
{
    constexpr double strongest = 1.5;
    return cv::max(cv::min(ink / m_clueInk, strongest), -strongest);
}

} // namespace sudoku::picture
