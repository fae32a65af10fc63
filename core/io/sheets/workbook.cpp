#include "core/io/sheets/workbook.h"

#include "core/io/documents/tag_guard.h"
#include "core/io/input/zip.h"
#include "core/io/system_reason.h"

#include <QBuffer>
#include <QRegularExpression>

namespace sudoku::io {

WorkbookParts::WorkbookParts(const Zip& zip, const ReadOptions& options)
    : m_zip(zip)
    , m_options(options)
{
}

bool WorkbookParts::has(const QString& name) const
{
    return m_zip.find(name).has_value();
}

std::optional<Diagnostic>
WorkbookParts::parse(const QString& name,
                     const std::function<std::optional<Diagnostic>(QXmlStreamReader&)>& visit) const
{
    const std::optional<Zip::Member> member = m_zip.find(name);
    if (!member)
        return Diagnostic{Cause::DamagedArchive};
    m_options.allowance->bytes -= member->size <= largestMember ? member->size : 0;
    if (m_options.allowance->bytes < 0)
        return Diagnostic{Cause::ArchiveTooLarge};
    std::variant<QByteArray, Diagnostic> content = m_zip.unpack(*member);
    if (const auto* error = std::get_if<Diagnostic>(&content))
        return *error;
    auto& bytes = std::get<QByteArray>(content);
    if (!TagGuard().admits({bytes.constData(), static_cast<std::size_t>(bytes.size())}))
        return Diagnostic{Cause::TooManyAttributes};

    // Given the bytes directly, the parser would hold them all decoded. Prefixes are dropped, not resolved.
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    QXmlStreamReader xml(&buffer);
    xml.setNamespaceProcessing(false);
    bool hasBranch = false;
    for (std::size_t depth = 0, tokens = 0; !xml.atEnd(); ++tokens) {
        const QXmlStreamReader::TokenType token = xml.readNext();
        depth += static_cast<int>(token == QXmlStreamReader::StartElement)
                 - static_cast<int>(token == QXmlStreamReader::EndElement);
        if (depth > deepestNesting)
            return Diagnostic{Cause::NestedTooDeep};
        if (tokens % 4096 == 0 && m_options.cancelled && m_options.cancelled())
            return Diagnostic{.cause = Cause::CannotRead, .text = systemReason(ECANCELED)};
        // Each branch of mc:AlternateContent says the same in another way, so only the first is taken.
        const QStringView element = xml.isStartElement() ? localNameOf(xml) : QStringView();
        if (element == u"AlternateContent") {
            hasBranch = false;
        } else if ((element == u"Choice" || element == u"Fallback") && std::exchange(hasBranch, true)) {
            xml.skipCurrentElement();
            --depth;
        } else if (std::optional<Diagnostic> error = visit(xml)) {
            return error;
        }
    }
    return xml.hasError() ? std::optional(Diagnostic{.cause = Cause::BadXml, .text = xml.errorString()})
                          : std::nullopt;
}

std::unique_ptr<RecordSource> readWorkbook(const Zip& zip, WorkbookFormat* format, const ReadOptions& options)
{
    SheetReader sheets(options.field);
    if (const std::optional<Diagnostic> error = format(WorkbookParts(zip, options), sheets))
        sheets.addError({}, *error);
    return std::make_unique<KnownRecords>(sheets.finish());
}

int columnOf(QStringView reference)
{
    int column = 0;
    for (const QChar c : reference.left(3)) {
        if (c < 'A' || c > 'Z')
            break;
        column = 26 * column + c.unicode() - 'A' + 1;
    }
    return column;
}

Region rangeOf(QStringView reference)
{
    static const QRegularExpression cell(R"(\$?([A-Z]{0,3})\$?(\d{0,8})$)");
    const auto first = cell.match(reference.left(reference.indexOf(':')).right(20).toString());
    const auto last = cell.match(reference.right(20).toString());
    const auto end = [](qsizetype number) {
        return number > 0 ? number + 1 : std::numeric_limits<int>::max();
    };
    return {{first.capturedView(2).toInt(), end(last.capturedView(2).toInt())},
            {columnOf(first.capturedView(1)), end(columnOf(last.capturedView(1)))}};
}

void addOverlay(StoredSheet& sheet, QStringView references, const CellStyle* overlay)
{
    // The name of a sheet is in quotes if it has a space.
    static const QRegularExpression reference(R"((?:'[^']*'|\S)++)");
    for (auto found = reference.globalMatch(references.toString());
         found.hasNext() && std::ssize(sheet.overlays) < mostSheetCells;)
        sheet.overlays.emplace_back(rangeOf(found.next().capturedView()), overlay);
}

QStringView valueOf(const QXmlStreamAttributes& attributes, QStringView name)
{
    for (const QXmlStreamAttribute& attribute : attributes) {
        const QStringView full = attribute.qualifiedName();
        if (full.size() >= name.size() && full.endsWith(name)
            && (full.size() == name.size() || full[full.size() - name.size() - 1] == ':'))
            return attribute.value();
    }
    return {};
}

QStringView localNameOf(const QXmlStreamReader& xml)
{
    const QStringView name = xml.qualifiedName();
    return name.sliced(name.indexOf(':') + 1);
}

} // namespace sudoku::io
