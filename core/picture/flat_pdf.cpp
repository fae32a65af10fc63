#include "core/picture/flat_pdf.h"

#define POINTERHOLDER_TRANSITION 4 // Asks qpdf 11 for standard pointers, as later versions have.
#include <qpdf/QPDF.hh>
#include <qpdf/QPDFAcroFormDocumentHelper.hh>
#include <qpdf/QPDFPageDocumentHelper.hh>
#include <qpdf/QPDFWriter.hh>

namespace sudoku::picture {

namespace {

constexpr int unseenFlags = an_invisible | an_hidden | an_no_view;

/// A widget inherits its value from its field, even if the document's list of fields has lost that.
QPDFFormFieldObjectHelper fieldOf(QPDFAnnotationObjectHelper widget)
{
    return {widget.getObjectHandle()};
}

/// Whether the annotation has something to show, and no appearance that shows it.
bool lacksAppearance(QPDFAnnotationObjectHelper annotation)
{
    if ((annotation.getFlags() & unseenFlags) != 0 || annotation.getAppearanceStream("/N").isStream())
        return false;
    const std::string type = annotation.getSubtype();
    return type == "/FreeText" || type == "/Stamp"
           || (type == "/Widget" && !fieldOf(annotation).getValueAsString().empty());
}

FlatPdf flatPdfOf(const QByteArray& bytes)
{
    QPDF pdf;
    pdf.setSuppressWarnings(true);
    pdf.processMemoryFile("", bytes.constData(), bytes.size());
    QPDFAcroFormDocumentHelper form(pdf);
    QPDFPageDocumentHelper document(pdf);
    FlatPdf flat{bytes};
    bool hasFields = false;
    int index = 0;
    for (QPDFPageObjectHelper page : document.getAllPages()) {
        for (QPDFAnnotationObjectHelper annotation : page.getAnnotations()) {
            const bool isField = annotation.getSubtype() == "/Widget";
            hasFields = hasFields || isField;
            if (isField && (form.getNeedAppearances() || lacksAppearance(annotation)))
                fieldOf(annotation).generateAppearance(annotation);
            if (lacksAppearance(annotation))
                flat.incompletePages << index;
        }
        ++index;
    }
    if (!hasFields)
        return flat;
    form.setNeedAppearances(false);
    document.flattenAnnotations(0, unseenFlags);
    QPDFWriter writer(pdf);
    writer.setOutputMemory();
    writer.write();
    const auto written = writer.getBufferSharedPointer();
    flat.bytes = QByteArray(reinterpret_cast<const char*>(written->getBuffer()),
                            static_cast<qsizetype>(written->getSize()));
    return flat;
}

} // namespace

std::optional<FlatPdf> flatten(const QByteArray& pdf)
{
    try {
        return flatPdfOf(pdf);
    } catch (const std::runtime_error&) {
        return std::nullopt;
    } catch (const std::logic_error&) {
        return std::nullopt;
    }
}

} // namespace sudoku::picture
