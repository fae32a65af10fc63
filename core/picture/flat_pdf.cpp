#include "core/picture/flat_pdf.h"

#include <QRegularExpression>

#define POINTERHOLDER_TRANSITION 4 // Asks qpdf 11 for standard pointers, as later versions have.
#include <qpdf/QPDF.hh>
#include <qpdf/QPDFFormFieldObjectHelper.hh>
#include <qpdf/QPDFPageDocumentHelper.hh>
#include <qpdf/QPDFWriter.hh>

namespace sudoku::picture {

namespace {

/// Writes the field's value into a new appearance. qpdf knows no automatic size, alignment or comb of boxes,
/// so operators for those are added to the field's text style.
void drawValue(QPDFAnnotationObjectHelper widget, QPDFFormFieldObjectHelper field)
{
    // Both are shares of the font's size. The width is that of Helvetica's digits, and twice that of its
    // space.
    constexpr double digitWidth = 0.556;
    constexpr double lineHeight = 1.35;
    static const QRegularExpression fontSize(R"(([\d.]+)\s+Tf)");

    const QPDFObjectHandle::Rectangle box = widget.getRect();
    const double width = std::abs(box.urx - box.llx);
    const QString style = QString::fromStdString(field.getDefaultAppearance());
    const double length = QString::fromStdString(field.getValueAsString()).size();
    QPDFObjectHandle mostLength = field.getInheritableFieldValue("/MaxLen");
    const double boxes =
        (field.getFlags() & ff_tx_comb) != 0 && mostLength.isInteger() ? mostLength.getNumericValue() : 0;

    double size = fontSize.match(style).captured(1).toDouble();
    if (size == 0)
        size = std::min(std::abs(box.ury - box.lly) / lineHeight, width / length / digitWidth);
    const double spacing = boxes > 0 ? width / boxes - digitWidth * size : 0;
    const double afterSpace = boxes > 0 ? digitWidth * size / 2 : 0;
    const double indent = (width - length * (digitWidth * size + spacing)) * field.getQuadding() / 2;
    // qpdf starts the text one point from the left, which would cut off a digit on the right.
    const QString added = QString::asprintf(" /Helv %f Tf %f Tc %f Tw %f 0 Td", size, spacing, afterSpace,
                                            std::max(indent + spacing / 2 - 2, 0.0));
    field.setFieldAttribute("/DA", (style + added).toStdString());
    widget.getObjectHandle().removeKey("/AP");
    field.generateAppearance(widget);
}

/// Whether the stream plainly writes the text.
bool writes(QPDFObjectHandle appearance, const std::string& text)
{
    const auto data = appearance.getStreamData();
    return QByteArrayView(data->getBuffer(), static_cast<qsizetype>(data->getSize()))
        .contains(QByteArray::fromStdString('(' + text + ')'));
}

/// Qt draws the appearance of a stamp, and not that of a field. A form that asks for new appearances may
/// still have those of earlier values.
void turnIntoStamp(QPDFAnnotationObjectHelper widget, bool mayBeStale)
{
    // A widget inherits its value from its field, even if the document's list of fields has lost that.
    QPDFFormFieldObjectHelper field(widget.getObjectHandle());
    const std::string value = field.getValueAsString();
    QPDFObjectHandle appearance = widget.getAppearanceStream("/N");
    if (!value.empty() && (!appearance.isStream() || (mayBeStale && !writes(appearance, value))))
        drawValue(widget, field);
    if (!value.empty() || appearance.isStream())
        widget.getObjectHandle().replaceKey("/Subtype", QPDFObjectHandle::newName("/Stamp"));
}

/// Whether the annotation may show a digit in a viewer, and shows nothing in Qt, which does draw bare ink.
bool isUndrawn(QPDFAnnotationObjectHelper annotation)
{
    static const QByteArrayList types{"/FreeText", "/Stamp", "/Line", "/PolyLine", "/Polygon"};
    return (annotation.getFlags() & (an_invisible | an_hidden | an_no_view)) == 0
           && !annotation.getAppearanceStream("/N").isStream()
           && types.contains(QByteArray::fromStdString(annotation.getSubtype()));
}

} // namespace

std::optional<FlatPdf> flatten(const QByteArray& bytes, const std::function<bool()>& cancelled)
try {
    const auto stopIfCancelled = [&](int /*percent*/ = 0) {
        if (cancelled && cancelled())
            throw std::runtime_error("cancelled");
    };
    QPDF pdf;
    pdf.setSuppressWarnings(true);
    pdf.processMemoryFile("", bytes.constData(), bytes.size());
    QPDFObjectHandle form = pdf.getRoot().getKey("/AcroForm");
    const bool mayBeStale =
        form.isDictionary() && form.getKey("/NeedAppearances").unparseResolved() == "true";
    FlatPdf flat{bytes};
    bool hasFields = false;
    int index = 0;
    for (QPDFPageObjectHelper page : QPDFPageDocumentHelper(pdf).getAllPages()) {
        stopIfCancelled();
        for (const QPDFAnnotationObjectHelper& widget : page.getAnnotations("/Widget")) {
            hasFields = true;
            turnIntoStamp(widget, mayBeStale);
        }
        const std::vector<QPDFAnnotationObjectHelper> annotations = page.getAnnotations();
        if (std::any_of(annotations.begin(), annotations.end(), isUndrawn))
            flat.incompletePages << index;
        ++index;
    }
    if (!hasFields)
        return flat;
    QPDFWriter writer(pdf);
    writer.setOutputMemory();
    writer.registerProgressReporter(std::make_shared<QPDFWriter::FunctionProgressReporter>(stopIfCancelled));
    writer.write();
    const auto written = writer.getBufferSharedPointer();
    flat.bytes = QByteArray(reinterpret_cast<const char*>(written->getBuffer()),
                            static_cast<qsizetype>(written->getSize()));
    return flat;
} catch (const std::exception&) {
    return std::nullopt;
}

} // namespace sudoku::picture
