#include "core/picture/digit_reader.h"

#include "core/picture/cell_cutter.h"

#include <QResource>

#include <algorithm>

namespace sudoku::picture {

namespace {

/// Counts empty black cells beside white ones. A shadow has softer edges, and a dark theme few white cells.
int blackSquareCount(const GridReading& reading, const std::vector<float>& paper)
{
    const float usual = quantile(paper, 0.5F);
    return static_cast<int>(std::ranges::count_if(allCells, [&](Cell cell) {
        const int index = cell.index();
        const float beside = std::max(paper[cell.column() > 0 ? index - 1 : index],
                                      paper[cell.column() < 8 ? index + 1 : index]);
        return usual > 110 && paper[index] < 0.4F * std::min(beside, usual) && reading.odds[index][0] > 0.5F;
    }));
}

} // namespace

DigitReader::DigitReader()
{
    const QByteArray bytes = QResource(":/pictures/digits.onnx").uncompressedData();
    m_network = cv::dnn::readNetFromONNX(bytes.constData(), bytes.size());
}

GridReading DigitReader::read(const Pyramid& picture, const Mesh& mesh)
{
    // Averaging over zooms lowers the odds of an unstable reading. Zoom 1 is last, as its paper is used.
    constexpr std::array zooms{1.1F, 1.2F, 1.0F};
    GridReading reading{mesh};
    CutCells cells;
    for (const float zoom : zooms) {
        cells = cutCells(picture, mesh, zoom);
        const std::array<Odds, cellCount> odds = oddsOf(cells.ink);
        for (int index = 0; index < cellCount; ++index) {
            std::ranges::transform(reading.odds[index], odds[index], reading.odds[index].begin(),
                                   [&](float sum, float more) { return sum + more / zooms.size(); });
        }
    }
    const auto countOf = [&](int content) {
        return std::ranges::count_if(reading.odds, [&](const Odds& odds) { return odds[content] > 0.5F; });
    };
    const bool hasLetters = countOf(otherShape) >= std::max<std::ptrdiff_t>(5, (cellCount - countOf(0)) / 3);
    reading.isCrossword = hasLetters || blackSquareCount(reading, cells.paper) >= 6;
    return reading;
}

Mesh DigitReader::uprightOf(const Pyramid& picture, Mesh mesh)
{
    // The picture's own orientation wins a near tie, as on a board of a few 8s.
    constexpr float turnCost = 2;
    std::vector<cv::Mat> cells = cutCells(picture, mesh).ink;
    Mesh best = mesh;
    float leastCost = std::numeric_limits<float>::max();
    for (int turn = 0; turn < 4 && leastCost > turnCost; ++turn) {
        float cost = turn == 0 ? 0 : turnCost;
        for (const Odds& odds : oddsOf(cells))
            cost -= std::log(*std::max_element(odds.begin(), odds.begin() + otherShape) + 0.01F)
                    - std::log(1.01F);
        if (cost < leastCost) {
            leastCost = cost;
            best = mesh;
        }
        mesh = mesh.rotatedClockwise();
        for (cv::Mat& cell : cells)
            cv::rotate(cell.clone(), cell, cv::ROTATE_90_CLOCKWISE);
    }
    return best;
}

std::array<Odds, cellCount> DigitReader::oddsOf(const std::vector<cv::Mat>& cells)
{
    m_network.setInput(cv::dnn::blobFromImages(cells));
    const cv::Mat output = m_network.forward();
    std::array<Odds, cellCount> odds{};
    for (int index = 0; index < cellCount; ++index)
        std::copy_n(output.ptr<float>(index), odds[index].size(), odds[index].begin());
    return odds;
}

} // namespace sudoku::picture
