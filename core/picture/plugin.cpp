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

/// Holds one page at a time, so a long document needs no more memory than a short one.
class PageRecords : public io::RecordSource
{
public:
    PageRecords(std::unique_ptr<Pages> pages, io::ReadOptions options)
        : m_pages(std::move(pages))
        , m_options(std::move(options))
    {
    }

    std::span<const io::Record> next() override
    {
        if (m_next == m_pages->count() || (m_next > 0 && m_options.cancelled && m_options.cancelled()))
            return {};
        if (m_pages->count() > io::mostPages) {
            m_next = m_pages->count();
            m_records = {io::Record::failed({io::Cause::TooManyPages})};
            return m_records;
        }
        if (m_options.atPage)
            m_options.atPage(m_next + 1, m_pages->count());
        const std::variant<QImage, io::Diagnostic> page = m_pages->page(m_next++);
        m_records = guarded([&] {
            if (const auto* error = std::get_if<io::Diagnostic>(&page))
                return std::vector{io::Record::failed(*error)};
            if (!m_reader)
                m_reader.emplace();
            return m_reader->read(std::get<QImage>(page), m_options.forEditor);
        });
        for (std::size_t index = 0; index < m_records.size(); ++index)
            name(m_records[index], index + 1);
        return m_records;
    }

private:
    void name(io::Record& record, std::size_t number) const
    {
        QStringList parts;
        if (m_pages->count() > 1)
            parts << QString("page %1").arg(m_next);
        if (m_records.size() > 1)
            parts << QString("grid %1").arg(number);
        record.part = parts.join('/');
        for (io::Diagnostic& warning : record.warnings)
            warning.part = record.part;
        if (record.error)
            record.error->part = record.part;
    }

    std::unique_ptr<Pages> m_pages;
    io::ReadOptions m_options;
    std::optional<PageReader> m_reader;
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
        QImageReader::setAllocationLimit(static_cast<int>(io::mostPixels * sizeof(QRgb) >> 20) + 1);
    }

    std::unique_ptr<io::RecordSource> readImage(const QByteArray& bytes,
                                                const io::ReadOptions& options) const override
    {
        return std::make_unique<PageRecords>(pagesOfImage(bytes), options);
    }

    std::unique_ptr<io::RecordSource> readPdf(const QByteArray& bytes,
                                              const io::ReadOptions& options) const override
    {
        return std::make_unique<PageRecords>(pagesOfPdf(bytes), options);
    }

    io::Record readWithin(const io::Picture& picture, const io::Corners& corners) const override
    {
        return guarded([&] { return std::vector{PageReader().readWithin(picture, corners)}; }).front();
    }
};

} // namespace sudoku::picture

#include "plugin.moc"
