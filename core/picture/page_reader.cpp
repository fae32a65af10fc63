#include "core/picture/page_reader.h"

#include "core/picture/digit_style.h"
#include "core/picture/doubts.h"
#include "core/picture/grid_finder.h"
#include "core/picture/grid_lines.h"
#include "core/picture/jigsaw.h"
#include "core/picture/pages.h"

#include <QBuffer>

#include <opencv2/imgproc.hpp>

namespace sudoku::picture {

namespace {

/// Whether all that is drawn on a transparent picture is light, as when it is meant for a dark page.
bool hasOnlyLightInk(const QImage& page)
{
    const QImage pixels = page.convertToFormat(QImage::Format_ARGB32);
    const std::span all(reinterpret_cast<const QRgb*>(pixels.constBits()),
                        pixels.sizeInBytes() / sizeof(QRgb));
    const auto drawn = std::ranges::count_if(all, [](QRgb colour) { return qAlpha(colour) > 127; });
    const auto dark =
        std::ranges::count_if(all, [](QRgb colour) { return qAlpha(colour) > 127 && qGray(colour) < 150; });
    return dark * 100 < drawn;
}

QImage onPaper(const QImage& page)
{
    return page.hasAlphaChannel() ? onGround(page, hasOnlyLightInk(page) ? Qt::black : Qt::white)
                                  : page.convertToFormat(QImage::Format_RGB32);
}

Pyramid pyramidOf(const QImage& paper)
{
    cv::Mat grey(paper.height(), paper.width(), CV_8U);
    for (int y = 0; y < grey.rows; ++y) {
        const auto* line = reinterpret_cast<const QRgb*>(paper.constScanLine(y));
        std::transform(line, line + grey.cols, grey.ptr(y), [](QRgb colour) { return qGray(colour); });
    }
    return Pyramid(grey);
}

QByteArray jpegOf(const QImage& paper)
{
    QBuffer buffer;
    paper.save(&buffer, "jpeg", 70);
    return buffer.data();
}

io::Record recordOf(GridReading reading, const Pyramid& picture, bool mayBeShifted = false)
{
    const CellSet handwritten = handwrittenCells(reading.cells);
    weighSmallMarks(reading.cells);
    for (const Cell cell : allCells) {
        // Part of a digit may lie beyond the picture's edge, so no reading of such a cell is sure.
        const Quad quad = reading.mesh.cell(cell.row(), cell.column());
        if (picture.distanceToEdge(centreOf(quad)) < 0.3F * sideOf(quad)) {
            for (float& odds : reading.cells[cell.index()].odds)
                odds /= 2;
        }
    }
    io::Record record = picture::recordOf(reading.cells);
    if (mayBeShifted)
        record.warnings.prepend({io::Cause::GridMayBeShifted});
    CellSet printed;
    for (const Cell cell : allCells) {
        if (record.board.at(cell) && !handwritten.contains(cell))
            printed.insert(cell);
    }
    if (printed.size() < record.board.filledCount())
        record.picture.printed = printed;
    for (const Point crossing : reading.mesh.crossings)
        record.picture.crossings << QPointF(crossing.x + 0.5, crossing.y + 0.5);
    return record;
}

io::Diagnostic whyNoBoard(const FoundGrids& found)
{
    if (!found.grids.empty())
        return {io::Cause::Crossword};
    if (found.someCutOff && found.otherSide < 9)
        return {io::Cause::CutOffGrid};
    if (found.otherSide > 0)
        return {.cause = io::Cause::OtherSize, .count = found.otherSide};
    return {io::Cause::NoGrid};
}

} // namespace

std::vector<io::Record> PageReader::read(const QImage& page, bool keepsPicture)
{
    const QImage paper = onPaper(page);
    // A thinner picture cannot hold a grid, and would be scaled to nothing.
    constexpr int shortestSide = 32;
    std::vector<io::Record> records;
    FoundGrids found;
    if (std::min(paper.width(), paper.height()) >= shortestSide) {
        const Pyramid picture = pyramidOf(paper);
        found = findGrids(picture);
        for (const FoundGrid& grid : found.grids) {
            const GridReading reading = m_digits.read(picture, m_digits.uprightOf(picture, grid.mesh));
            if (reading.isCrossword)
                continue;
            records.push_back(isJigsaw(picture, grid.mesh) ? io::Record::failed({io::Cause::Jigsaw})
                                                           : recordOf(reading, picture, grid.mayBeShifted));
        }
    }
    if (records.empty()) {
        records.push_back(io::Record::failed(whyNoBoard(found)));
    } else {
        if (found.someCutOff)
            records.back().warnings.append({io::Cause::OtherGridCutOff});
        if (found.someUnclear || found.otherSide >= 6 || records.size() < found.grids.size())
            records.back().warnings.append({io::Cause::OtherGridUnread});
    }

    const QByteArray jpeg = keepsPicture ? jpegOf(paper) : QByteArray();
    for (io::Record& record : records)
        record.picture.page = jpeg;
    return records;
}

io::Record PageReader::readWithin(const io::Picture& picture, const io::Corners& corners)
{
    const QImage page = QImage::fromData(picture.page, "jpeg");
    Quad outline;
    std::ranges::transform(corners, outline.begin(),
                           [](QPointF corner) { return cv::Point2d(corner.x(), corner.y()); });
    if (page.isNull() || !isConvex(outline))
        return io::Record::failed({page.isNull() ? io::Cause::DamagedPicture : io::Cause::NoGrid});

    const Pyramid pyramid = pyramidOf(onPaper(page));
    const GridLines lines = followLines(pyramid, outline);
    io::Record record =
        recordOf(m_digits.read(pyramid, lines.seen > 0.5F ? lines.mesh : Mesh::evenIn(outline)), pyramid);
    record.picture.page = picture.page;
    return record;
}

} // namespace sudoku::picture
