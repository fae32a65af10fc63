#include "core/io/job_queue.h"
#include "core/io/pictures/picture_plugin.h"
#include "core/picture/page_reader.h"
#include "core/picture/pages.h"

#include <QImageReader>
#include <QObject>

namespace sudoku::picture {

namespace {

/// OpenCV reports by exceptions, which must not leave the plug-in.
template <typename Read>
std::vector<io::Record> guarded(Read read)
{
    try {
        return read();
    } catch (const cv::Exception& exception) {
        return {io::Record::failed(
            {.cause = io::Cause::CannotRead, .text = QString::fromStdString(exception.err)})};
    }
}

/// Names each record after its page, if there are several pages, and after its grid, if the page has several.
std::vector<io::Record> named(std::vector<io::Record> records, int page, int pageCount)
{
    for (int grid = 1; io::Record & record : records) {
        QStringList parts;
        if (pageCount > 1)
            parts << QString("page %1").arg(page);
        if (records.size() > 1)
            parts << QString("grid %1").arg(grid++);
        record.part = parts.join('/');
        for (io::Diagnostic& warning : record.warnings)
            warning.part = record.part;
        if (record.error)
            record.error->part = record.part;
    }
    return records;
}

/// Holds only the pages that are being read, so a long document needs no more memory than a short one.
class PageRecords : public io::RecordSource
{
public:
    PageRecords(std::unique_ptr<Pages> pages, io::ReadOptions options)
        : m_pages(std::move(pages))
        , m_options(std::move(options))
        , m_reading(m_options.usesEveryCore && m_pages->count() > 1)
    {
    }

    std::span<const io::Record> next() override
    {
        if (m_next == 0 && m_pages->count() > io::mostPages) {
            m_next = m_pages->count();
            m_records = {io::Record::failed({io::Cause::TooManyPages})};
            return m_records;
        }
        if (m_next > 0 && m_options.cancelled && m_options.cancelled())
            return {};
        while (m_next < m_pages->count() && !m_reading.isFull())
            startNextPage();
        m_records = m_reading.isEmpty() ? std::vector<io::Record>() : m_reading.takeFirst();
        return m_records;
    }

    std::optional<double> progress() const override { return static_cast<double>(m_next) / m_pages->count(); }

private:
    void startNextPage()
    {
        const bool isIncomplete = m_pages->isIncomplete(m_next);
        const std::variant<QImage, io::Diagnostic> page = m_pages->page(m_next++);
        m_reading.add([page, isIncomplete, number = m_next, count = m_pages->count(),
                       keepsPicture = m_options.forEditor] {
            const auto read = [&] {
                if (const auto* error = std::get_if<io::Diagnostic>(&page))
                    return std::vector{io::Record::failed(*error)};
                return PageReader().read(std::get<QImage>(page), keepsPicture);
            };
            std::vector<io::Record> records = guarded(read);
            for (io::Record& record : records) {
                if (isIncomplete && !record.error)
                    record.warnings.append({io::Cause::UndrawnEntries});
            }
            return named(std::move(records), number, count);
        });
    }

    std::unique_ptr<Pages> m_pages;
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

    std::unique_ptr<io::RecordSource> readImage(const QByteArray& bytes,
                                                const io::ReadOptions& options) const override
    {
        return std::make_unique<PageRecords>(pagesOfImage(bytes), options);
    }

    std::unique_ptr<io::RecordSource> readPdf(const QByteArray& bytes,
                                              const io::ReadOptions& options) const override
    {
        return std::make_unique<PageRecords>(pagesOfPdf(bytes, options.cancelled), options);
    }

    io::Record readWithin(const io::Picture& picture, const io::Corners& corners) const override
    {
        return guarded([&] { return std::vector{PageReader().readWithin(picture, corners)}; }).front();
    }
};

} // namespace sudoku::picture

#include "plugin.moc"
