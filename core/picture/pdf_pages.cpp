#include "core/picture/flat_pdf.h"
#include "core/picture/pages.h"

#include <QPdfDocument>

namespace sudoku::picture {

namespace {

std::shared_ptr<QPdfDocument> documentOf(const QByteArray& bytes)
{
    auto document = std::make_shared<QPdfDocument>();
    auto* buffer = new io::OpenBuffer(bytes);
    buffer->setParent(document.get());
    document->load(buffer);
    return document;
}

Page pageOfPdf(QPdfDocument& document, int index, bool isIncomplete)
{
    if (document.error() == QPdfDocument::Error::IncorrectPassword
        || document.error() == QPdfDocument::Error::UnsupportedSecurityScheme)
        return {.error = {io::Cause::Encrypted}};
    const QSizeF size = document.pagePointSize(index);
    const QSize pixels = size.scaled(Page::longestSide, Page::longestSide, Qt::KeepAspectRatio).toSize();
    QPdfDocumentRenderOptions options;
    // What a pupil wrote on the page with a PDF viewer is an annotation.
    options.setRenderFlags(QPdfDocumentRenderOptions::RenderFlag::Annotations);
    const QImage image = size.isEmpty() ? QImage() : document.render(index, pixels, options);
    return image.isNull() ? Page() : Page{.image = onGround(image, Qt::white), .isIncomplete = isIncomplete};
}

} // namespace

Pages pagesOfPdf(const QByteArray& bytes, [[maybe_unused]] const std::function<bool()>& cancelled)
{
    std::shared_ptr<QPdfDocument> document = documentOf(bytes);
    std::optional<FlatPdf> flat;
#ifdef SUDOKU_HAS_QPDF
    if (document->pageCount() <= io::mostPages)
        flat = flatten(bytes, cancelled);
#endif
    if (flat)
        document = documentOf(flat->bytes);
    // Compressed objects may hide a form too.
    const bool mayHaveEntries =
        bytes.contains("/Widget") || bytes.contains("/FreeText") || bytes.contains("/ObjStm");
    const auto pageAt = [=](int index) {
        return pageOfPdf(*document, index, flat ? flat->incompletePages.contains(index) : mayHaveEntries);
    };
    return {std::max(document->pageCount(), 1), pageAt};
}

} // namespace sudoku::picture
