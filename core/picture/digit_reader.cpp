// Reads the cells of a grid with the network.

#include "core/picture/grid_reading.h"

#include <QResource>

#include <opencv2/dnn/dnn.hpp>

#include <span>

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

/// Cuts a grid's cells as the network takes them; training/cells.py draws the same. In each image, 0 is the
/// cell's own paper, and the clues' ink is about 1, or -1 if it is light.
class CellCutter
{
public:
    std::vector<cv::Mat> wholeCells;
    std::vector<float> paper; ///< the grey level of each cell's paper

    CellCutter(const Pyramid& picture, const Mesh& mesh)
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
            const cv::Mat& ink = wholeCells.emplace_back(inkOf(grey, paper.emplace_back(paperOf(grey))));
            peaks.push_back(static_cast<float>(
                cv::norm(ink(cv::Rect(inset, inset, side - 2 * inset, side - 2 * inset)), cv::NORM_INF)));
        }
        // A puzzle has 17 clues or more, so the eighth strongest cell holds one.
        m_clueInk = std::max(quantile(peaks, 0.91F), faintestInk);
        for (cv::Mat& ink : wholeCells)
            ink = scaled(ink);
    }

    /// Returns the square of `size` round `centre`. Both are in cells, from the cell's top left corner.
    cv::Mat partOf(Cell cell, Point centre, float size) const
    {
        const Perspective place = Perspective::between(square(0, 1), m_mesh.cell(cell.row(), cell.column()));
        const cv::Mat grey = m_picture.straightened(place(square(-size / 2, size / 2, centre)), side);
        return scaled(inkOf(grey, paperOf(grey)));
    }

private:
    static constexpr int side = 32;

    cv::Mat scaled(const cv::Mat& ink) const
    {
        constexpr double strongest = 1.5;
        return cv::max(cv::min(ink / m_clueInk, strongest), -strongest);
    }

    const Pyramid& m_picture;
    Mesh m_mesh;
    float m_clueInk = 1;
};

std::vector<CellReading> readingsOf(cv::dnn::Net& network, const std::vector<cv::Mat>& images)
{
    network.setInput(cv::dnn::blobFromImages(images));
    const cv::Mat output = network.forward();
    std::vector<CellReading> readings(images.size());
    for (int index = 0; CellReading & reading : readings) {
        // training/train.py gives the order of the outputs. Softmax turns the first ones into odds.
        const std::span scores(output.ptr<float>(index++), reading.odds.size());
        const float* rest = scores.data() + scores.size();
        reading = {.penScore = rest[0], .centre = {rest[1], rest[2]}, .height = rest[3]};
        std::ranges::transform(scores, reading.odds.begin(), [best = std::ranges::max(scores)](float score) {
            return std::exp(score - best);
        });
        const float sum = std::accumulate(reading.odds.begin(), reading.odds.end(), 0.0F);
        for (float& odds : reading.odds)
            odds /= sum;
    }
    return readings;
}

/// Returns the rotation of the mesh in which the digits are read with most confidence.
Mesh uprightOf(cv::dnn::Net& network, const Pyramid& picture, Mesh mesh)
{
    // The picture's own orientation wins a near tie, as on a board of a few 8s.
    constexpr float turnCost = 2;
    std::vector<cv::Mat> cells = CellCutter(picture, mesh).wholeCells;
    Mesh best = mesh;
    float leastCost = std::numeric_limits<float>::max();
    for (int turn = 0; turn < 4 && leastCost > turnCost; ++turn) {
        float cost = turn == 0 ? 0 : turnCost;
        for (const CellReading& cell : readingsOf(network, cells))
            cost -= std::log((1.01F - cell.odds[CellReading::otherShape]) / 1.01F);
        if (cost < leastCost) {
            leastCost = cost;
            best = mesh;
        }
        mesh = Mesh::of([&](int row, int column) { return mesh.at(9 - column, row); });
        for (cv::Mat& cell : cells)
            cv::rotate(cell.clone(), cell, cv::ROTATE_90_CLOCKWISE);
    }
    return best;
}

/// Counts empty black cells beside white ones. A shadow has softer edges, and a dark theme few white cells.
int blackSquareCount(const CellReadings& cells, const std::vector<float>& paper)
{
    const float usual = quantile(paper, 0.5F);
    return static_cast<int>(std::ranges::count_if(allCells, [&](Cell cell) {
        const int index = cell.index();
        const float beside = std::max(paper[cell.column() > 0 ? index - 1 : index],
                                      paper[cell.column() < 8 ? index + 1 : index]);
        return usual > 110 && paper[index] < 0.4F * std::min(beside, usual) && cells[index].odds[0] > 0.5F;
    }));
}

bool hasLetters(const CellReadings& cells)
{
    const auto countOf = [&](int content) {
        return std::ranges::count_if(cells,
                                     [&](const CellReading& cell) { return cell.odds[content] > 0.5F; });
    };
    return countOf(CellReading::otherShape) >= std::max<std::ptrdiff_t>(5, (cellCount - countOf(0)) / 3);
}

/// A square within a cell, in cells.
struct Look {
    Point centre;
    float size = 1;
};

/// Each cell is looked at twice more, which lowers the odds of an unstable reading. A digit is then in the
/// middle and of a good size, however small it is and wherever it stands.
std::array<Look, 2> looksAt(const CellReading& cell)
{
    if (!cell.isDigit())
        return {Look{{0.5F, 0.5F}, 0.93F}, Look{{0.5F, 0.5F}, 0.86F}};
    const auto filling = [&](float share) {
        return Look{cell.centre, std::clamp(cell.height / share, 0.25F, 1.05F)};
    };
    return {filling(0.55F), filling(0.68F)};
}

/// Joins the reading of a whole cell with those of its two looks.
CellReading combined(const CellReading& whole, std::span<const CellReading, 2> seen)
{
    const std::array<Look, 2> looks = looksAt(whole);
    // A small digit has too few pixels in the whole cell, and is all that a close look can see.
    const bool isClose = looks[0].size < 0.6F;
    const float wholeShare = isClose ? 0.0F : 1.0F / 3;
    const float lookShare = (1 - wholeShare) / 2;
    const auto mean = [&](auto ofWhole, auto ofLook) {
        return wholeShare * ofWhole + lookShare * (ofLook(0) + ofLook(1));
    };
    CellReading cell{
        .penScore = mean(whole.penScore, [&](int at) { return seen[at].penScore; }),
        .centre = whole.centre,
        .height = mean(whole.height, [&](int at) { return seen[at].height * looks[at].size; }),
    };
    for (std::size_t content = 0; content < cell.odds.size(); ++content)
        cell.odds[content] = mean(whole.odds[content], [&](int at) { return seen[at].odds[content]; });
    // A closer look may miss the other pencil marks of the cell, so it cannot speak against them.
    if (isClose || !whole.isDigit()) {
        const float beside = whole.odds[CellReading::pencilMarks];
        for (float& odds : cell.odds)
            odds *= 1 - beside;
        cell.odds[CellReading::pencilMarks] += beside;
    }
    return cell;
}

} // namespace

GridReading readDigits(const Pyramid& picture, Mesh mesh, bool mayBeTurned)
{
    const QByteArray bytes = QResource(":/pictures/digits.onnx").uncompressedData();
    cv::dnn::Net network = cv::dnn::readNetFromONNX(bytes.constData(), bytes.size());
    if (mayBeTurned)
        mesh = uprightOf(network, picture, mesh);
    const CellCutter cutter(picture, mesh);
    const std::vector<CellReading> whole = readingsOf(network, cutter.wholeCells);
    std::array<std::vector<cv::Mat>, 2> parts;
    for (const Cell cell : allCells) {
        for (int at = 0; const Look& look : looksAt(whole[cell.index()]))
            parts[at++].push_back(cutter.partOf(cell, look.centre, look.size));
    }
    const std::array seen{readingsOf(network, parts[0]), readingsOf(network, parts[1])};
    GridReading reading{mesh};
    for (int index = 0; index < cellCount; ++index)
        reading.cells[index] = combined(whole[index], std::array{seen[0][index], seen[1][index]});
    reading.isCrossword = hasLetters(reading.cells) || blackSquareCount(reading.cells, cutter.paper) >= 6;
    return reading;
}

} // namespace sudoku::picture
