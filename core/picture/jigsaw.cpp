#include "core/picture/jigsaw.h"

#include "core/rules/cell.h"

#include <opencv2/imgproc.hpp>

namespace sudoku::picture {

namespace {

/// Returns how much ink the line between two crossings has. It is a share of the paper's brightness, which a
/// shadow does not change.
float weightOf(const Pyramid& picture, Point from, Point to)
{
    // The strip is clear of the digits, and of the lines that cross this one.
    constexpr float reach = 0.2F;
    constexpr int side = 16;
    const Point along = (to - from) * reach;
    const Point across(along.y, -along.x);
    const cv::Mat strip = picture.straightened(
        {from + along - across, from + along + across, to - along + across, to - along - across}, side);
    const double paper = cv::mean(strip.col(0) + strip.col(side - 1))[0] / 2;
    return static_cast<float>(std::abs(cv::mean(strip)[0] - paper) / (paper + 1));
}

/// `isOpen` is a plan of the grid, with a pixel for each cell and for each line between two.
bool hasIrregularRegions(const cv::Mat& isOpen)
{
    // Some lines may be misjudged. So many regions of nine cells do not come about by chance.
    constexpr int fewestRegions = 5;
    constexpr int fewestIrregular = 2;
    cv::Mat labels;
    std::vector<std::vector<cv::Point>> regions(cv::connectedComponents(isOpen, labels, 4));
    for (const Cell cell : allCells)
        regions[labels.at<int>(2 * cell.row(), 2 * cell.column())].emplace_back(cell.column(), cell.row());
    std::erase_if(regions, [](const auto& cells) { return cells.size() != 9; });
    const auto isIrregular = [](const auto& cells) { return cv::boundingRect(cells).area() > 9; };
    return regions.size() >= fewestRegions && std::ranges::count_if(regions, isIrregular) >= fewestIrregular;
}

} // namespace

bool isJigsaw(const Pyramid& picture, const Mesh& mesh)
{
    cv::Mat1f plan(17, 17, 0.0F);
    for (int line = 1; line < 9; ++line) {
        for (int step = 0; step < 9; ++step) {
            plan(2 * step, 2 * line - 1) = weightOf(picture, mesh.at(step, line), mesh.at(step + 1, line));
            plan(2 * line - 1, 2 * step) = weightOf(picture, mesh.at(line, step), mesh.at(line, step + 1));
            if (step > 0)
                plan(2 * line - 1, 2 * step - 1) = std::numeric_limits<float>::max();
        }
    }
    // Any line's weight may be the one that parts thin from heavy.
    return std::any_of(plan.begin(), plan.end(),
                       [&](float weight) { return weight > 0 && hasIrregularRegions(plan <= weight); });
}

} // namespace sudoku::picture
