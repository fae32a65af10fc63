// Turns pages into records.

#include "core/io/job_queue.h"
#include "core/io/pictures/picture_reader.h"
#include "core/picture/grid_finding.h"
#include "core/picture/grid_reading.h"
#include "core/picture/pages.h"

#include <QImageReader>

namespace sudoku::picture {

namespace {

/// OpenCV reports by exceptions, which must not leave the plug-in.
io::Record failureOf(const cv::Exception& exception)
{
    return io::Record::failed(
        {.cause = io::Cause::CannotRead, .text = QString::fromStdString(exception.err)});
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

/// Returns a record for each grid, or one with an error.
std::vector<io::Record> recordsOfGrids(const Page& page)
try {
    // A thinner picture cannot hold a grid, and would be scaled to nothing.
    constexpr int shortestSide = 32;
    if (std::min(page.image.width(), page.image.height()) < shortestSide)
        return {io::Record::failed(page.image.isNull() ? page.error : io::Diagnostic{io::Cause::NoGrid})};
    const Pyramid picture = pyramidOf(page.image);
    const FoundGrids found = findGrids(picture);
    std::vector<io::Record> records;
    for (const FoundGrid& grid : found.grids) {
        const GridReading reading = readDigits(picture, grid.mesh, true);
        if (reading.isCrossword)
            continue;
        records.push_back(isJigsaw(picture, grid.mesh) ? io::Record::failed({io::Cause::Jigsaw})
                                                       : recordOf(reading, picture));
        if (grid.mayBeShifted && !records.back().error)
            records.back().warnings.prepend({io::Cause::GridMayBeShifted});
    }
    if (records.empty())
        return {io::Record::failed(whyNoBoard(found))};
    if (found.someCutOff)
        records.back().warnings.append({io::Cause::OtherGridCutOff});
    if (found.someUnclear || found.otherSide >= 6 || records.size() < found.grids.size())
        records.back().warnings.append({io::Cause::OtherGridUnread});
    return records;
} catch (const cv::Exception& exception) {
    return {failureOf(exception)};
}

/// Names each record after its grid, if the page has several, and after the page, if that has a `name`.
std::vector<io::Record> recordsOfPage(const Page& page, const QString& name, bool keepsPicture)
{
    std::vector<io::Record> records = recordsOfGrids(page);
    QBuffer jpeg;
    if (keepsPicture)
        page.image.save(&jpeg, "jpeg", 70);
    for (int grid = 1; io::Record & record : records) {
        record.picture.page = jpeg.data();
        if (page.isIncomplete && !record.error)
            record.warnings.append({io::Cause::UndrawnEntries});
        if (records.size() > 1)
            record.putInside(QString("grid %1").arg(grid++));
        if (!name.isEmpty())
            record.putInside(name);
    }
    return records;
}

/// Holds only the pages that are being read, so a long document needs no more memory than a short one.
class PageRecords : public io::RecordSource
{
public:
    PageRecords(Pages pages, io::ReadOptions options)
        : m_pages(std::move(pages))
        , m_options(std::move(options))
        , m_reading(m_options.usesEveryCore && m_pages.count > 1)
    {
    }

    std::span<const io::Record> next() override
    {
        if (m_next > 0 && m_options.cancelled && m_options.cancelled())
            return {};
        for (; m_next < m_pages.count && !m_reading.isFull(); ++m_next) {
            const QString name = m_pages.count > 1 ? QString("page %1").arg(m_next + 1) : QString();
            m_reading.add(std::bind_front(recordsOfPage, m_pages.at(m_next), name, m_options.forEditor));
        }
        m_records = m_reading.isEmpty() ? std::vector<io::Record>() : m_reading.takeFirst();
        return m_records;
    }

    std::optional<double> progress() const override { return static_cast<double>(m_next) / m_pages.count; }

private:
    Pages m_pages;
    io::ReadOptions m_options;
    io::JobQueue<std::vector<io::Record>> m_reading;
    int m_next = 0;
    std::vector<io::Record> m_records;
};

} // namespace

class Plugin : public QObject, public io::PicturePlugin
{
    Q_OBJECT
    Q_PLUGIN_METADATA(IID SUDOKU_PICTURE_PLUGIN_IID)
    Q_INTERFACES(sudoku::io::PicturePlugin)

public:
    Plugin()
    {
        // The images are small enough that more threads would cost more than they save.
        cv::setNumThreads(0);
        // In MiB. Qt's own limit would refuse a picture that is within ours.
        QImageReader::setAllocationLimit(static_cast<int>(io::mostPixels * sizeof(QRgba64) >> 20) + 1);
    }

    std::unique_ptr<io::RecordSource> read(const QByteArray& bytes, bool isPdf,
                                           const io::ReadOptions& options) const override
    {
#ifdef SUDOKU_HAS_PDF
        Pages pages = isPdf ? pagesOfPdf(bytes, options.cancelled) : pagesOfImage(bytes);
#else
        if (isPdf)
            return io::refusal({.cause = io::Cause::NotBuiltIn, .text = "Qt PDF"});
        Pages pages = pagesOfImage(bytes);
#endif
        if (pages.count > io::mostPages)
            return io::refusal({io::Cause::TooManyPages});
        return std::make_unique<PageRecords>(std::move(pages), options);
    }

    /// Reads what lies within the corners, whether or not it looks like a grid.
    io::Record readWithin(const io::Picture& picture, const io::Corners& corners) const override
    try {
        const QImage page = QImage::fromData(picture.page, "jpeg");
        Quad outline;
        std::ranges::transform(corners, outline.begin(),
                               [](QPointF corner) { return cv::Point2d(corner.x(), corner.y()); });
        if (page.isNull() || !isConvex(outline))
            return io::Record::failed({page.isNull() ? io::Cause::DamagedPicture : io::Cause::NoGrid});

        const Pyramid pyramid = pyramidOf(page.convertToFormat(QImage::Format_RGB32));
        const GridLines lines = followLines(pyramid, outline);
        const Perspective place = Perspective::between(square(0, 9), outline);
        const Mesh even = Mesh::of([&](int row, int column) { return place(cv::Point(column, row)); });
        io::Record record =
            recordOf(readDigits(pyramid, lines.seen > 0.5F ? lines.mesh : even, false), pyramid);
        record.picture.page = picture.page;
        return record;
    } catch (const cv::Exception& exception) {
        return failureOf(exception);
    }
};

} // namespace sudoku::picture

#include "plugin.moc"
