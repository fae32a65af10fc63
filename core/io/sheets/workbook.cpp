#include "core/io/sheets/workbook.h"

#include "core/io/documents/tag_guard.h"
#include "core/io/system_reason.h"

#include <QRegularExpression>

namespace sudoku::io {

namespace {

QStringView withoutPrefix(QStringView name)
{
    return name.sliced(name.indexOf(':') + 1);
}

/// Comments, drawings, tracked changes, the caches of links and phonetic readings have text too, and even
/// tables. None of it is in a cell.
bool isAside(QStringView fullName)
{
    static const QStringList asides{"annotation", "shapes", "tracked-changes", "dde-links", "rPh"};
    return fullName.startsWith(u"draw:") || asides.contains(withoutPrefix(fullName));
}

/// Does the work of WorkbookParts::read().
struct PartReader {
    /// This limits the memory for one whole element. The longest row has about half as many.
    static constexpr qsizetype mostNodes = 250'000;

    const QStringList& wholes;
    const WorkbookParts::Visit& visit;
    const ReadOptions& options;
    QXmlStreamReader xml;
    std::optional<Diagnostic> error;
    qsizetype tokens = 0;
    qsizetype nodes = 0;

    std::optional<Diagnostic> read(const QByteArray& bytes)
    {
        if (!TagGuard().admits({bytes.constData(), static_cast<std::size_t>(bytes.size())}))
            return Diagnostic{Cause::TooManyAttributes};
        // Given the bytes directly, the parser would hold them all decoded.
        OpenBuffer buffer(bytes);
        xml.setDevice(&buffer);
        xml.setNamespaceProcessing(false); // prefixes are dropped, not resolved
        readContent(nullptr, 0, false);
        return xml.hasError() ? Diagnostic{.cause = Cause::BadXml, .text = xml.errorString()} : error;
    }

    /// Reads to the end of the current element. Its content goes into `parent`, or else is visited.
    void readContent(XmlElement* parent, std::size_t depth, bool isSkipped)
    {
        bool hasBranch = false;
        while (!error && !xml.atEnd() && xml.readNext() != QXmlStreamReader::EndElement) {
            nodes += parent ? 1 + xml.attributes().size() : 0;
            if (tokens++ % 4096 == 0 && options.cancelled && options.cancelled()) {
                error = {.cause = Cause::CannotRead, .text = systemReason(ECANCELED)};
            } else if (nodes > mostNodes || (xml.isStartElement() && depth == deepestNesting)) {
                error = {nodes > mostNodes ? Cause::SheetTooLarge : Cause::NestedTooDeep};
            } else if (xml.isStartElement()) {
                // The branches of mc:AlternateContent all say the same, so only the first is taken.
                const QStringView name = withoutPrefix(xml.qualifiedName());
                const bool isRepeat =
                    (name == u"Choice" || name == u"Fallback") && std::exchange(hasBranch, true);
                if (isSkipped || isRepeat || isAside(xml.qualifiedName()))
                    readContent(nullptr, depth + 1, true);
                else
                    readElement({name.toString(), xml.attributes()}, parent, depth + 1);
            } else if (xml.isCharacters() && parent) {
                parent->children.push_back({.characters = xml.text().toString()});
            }
        }
    }

    void readElement(XmlElement element, XmlElement* parent, std::size_t depth)
    {
        const bool isWhole = parent || wholes.contains(element.name);
        nodes = parent ? nodes : 0;
        if (isWhole)
            readContent(&element, depth, false);
        if (parent)
            parent->children.push_back(std::move(element));
        else if (!error && !xml.hasError() && !visit(element))
            error = {Cause::SheetTooLarge};
        if (!isWhole)
            readContent(nullptr, depth, false);
    }
};

} // namespace

QString XmlElement::operator[](QStringView attribute) const
{
    for (const QXmlStreamAttribute& each : attributes) {
        if (withoutPrefix(each.qualifiedName()) == attribute)
            return each.value().toString();
    }
    return {};
}

std::vector<std::reference_wrapper<const XmlElement>> XmlElement::findAll(QStringView wanted) const
{
    std::vector<std::reference_wrapper<const XmlElement>> found;
    for (const XmlElement& child : children) {
        if (child.name == wanted)
            found.emplace_back(child);
        else
            std::ranges::copy(child.findAll(wanted), std::back_inserter(found));
    }
    return found;
}

const XmlElement& XmlElement::find(QStringView wanted) const
{
    static const XmlElement none;
    const auto found = findAll(wanted);
    return found.empty() ? none : found.front().get();
}

QString XmlElement::text() const
{
    // OpenDocument writes a run of spaces as an element.
    QString all = name == u"s" ? " " : characters;
    for (const XmlElement& child : children)
        all += child.text();
    return all.left(longestLine);
}

void WorkbookParts::read(const QString& path, const QStringList& wholes, const Visit& visit)
{
    if (error)
        return;
    std::variant<QByteArray, Diagnostic> content = Diagnostic{Cause::DamagedArchive};
    if (const std::optional<Zip::Member> member = zip.find(path)) {
        options.allowance->bytes -= member->size <= largestMember ? member->size : 0;
        content = options.allowance->bytes < 0 ? Diagnostic{Cause::ArchiveTooLarge} : zip.unpack(*member);
    }
    const auto* bytes = std::get_if<QByteArray>(&content);
    error = bytes ? PartReader{wholes, visit, options}.read(*bytes) : std::get<Diagnostic>(content);
}

QList<XmlElement> WorkbookParts::list(const QString& path, const QStringList& names, qsizetype most)
{
    QList<XmlElement> found;
    read(path, {}, [&](const XmlElement& element) {
        if (names.contains(element.name))
            found << element;
        return found.size() <= most;
    });
    return found;
}

std::unique_ptr<RecordSource> readWorkbook(const Zip& zip, const QByteArray& mediaType,
                                           const ReadOptions& options)
{
    WorkbookParts parts{zip, options};
    SheetReader sheets(options.field);
    if (mediaType.contains("opendocument.spreadsheet"))
        readOds(parts, sheets);
    else if (!readXlsx(parts, sheets))
        return nullptr;
    if (parts.error)
        sheets.addError({}, *parts.error);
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

void addOverlay(StoredSheet& sheet, const QString& references, const CellStyle& overlay)
{
    // The name of a sheet is in quotes if it has a space.
    static const QRegularExpression reference(R"((?:'[^']*'|\S)++)");
    for (auto found = reference.globalMatch(references);
         found.hasNext() && std::ssize(sheet.overlays) < mostSheetCells;)
        sheet.overlays.emplace_back(rangeOf(found.next().capturedView()), overlay);
}

} // namespace sudoku::io
