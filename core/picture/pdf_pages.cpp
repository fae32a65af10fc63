#include "core/picture/flat_pdf.h"
#include "core/picture/pages.h"

#include <QBuffer>
#include <QPdfDocument>

namespace sudoku::picture {

namespace {

class PdfPages : public Pages
{
public:
    PdfPages(const QByteArray& bytes, const std::function<bool()>& cancelled)
        // Compressed objects may hide a form too.
        : m_mayHaveEntries(bytes.contains("/Widget") || bytes.contains("/FreeText")
                           || bytes.contains("/ObjStm"))
    {
        load(bytes);
        if (count() <= io::mostPages)
            m_flat = flatten(bytes, cancelled);
        if (m_flat)
            load(m_flat->bytes);
    }

    int count() const override { return std::max(m_document.pageCount(), 1); }

    bool isIncomplete(int index) const override
    {
        return m_flat ? m_flat->incompletePages.contains(index) : m_mayHaveEntries;
    }

    std::variant<QImage, io::Diagnostic> page(int index) override
    {
        const QPdfDocument::Error error = m_document.error();
        if (error == QPdfDocument::Error::IncorrectPassword
            || error == QPdfDocument::Error::UnsupportedSecurityScheme)
            return io::Diagnostic{io::Cause::Encrypted};
        const QSizeF size = m_document.pagePointSize(index);
        QPdfDocumentRenderOptions options;
        // What a pupil wrote on the page with a PDF viewer is an annotation.
        options.setRenderFlags(QPdfDocumentRenderOptions::RenderFlag::Annotations);
        const QImage image =
            size.isEmpty()
                ? QImage()
                : m_document.render(
                      index, size.scaled(longestSide, longestSide, Qt::KeepAspectRatio).toSize(), options);
        if (image.isNull())
            return io::Diagnostic{io::Cause::DamagedPicture};
        return onGround(image, Qt::white);
    }

private:
    void load(const QByteArray& bytes)
    {
        m_document.close();
        m_buffer.close();
        m_buffer.setData(bytes);
        m_buffer.open(QIODevice::ReadOnly);
        m_document.load(&m_buffer);
    }

    std::optional<FlatPdf> m_flat;
    bool m_mayHaveEntries;
    QBuffer m_buffer;
    QPdfDocument m_document;
};

} // namespace

std::unique_ptr<Pages> pagesOfPdf(const QByteArray& bytes, const std::function<bool()>& cancelled)
{
    return std::make_unique<PdfPages>(bytes, cancelled);
}

} // namespace sudoku::picture
