// Chooses among the tables, the text and the source of a web page.

#include "core/io/audit/leftovers.h"
#include "core/io/format.h"
#include "core/io/sheets/html.h"
#include "core/io/sheets/sheet_reader.h"
#include "core/io/text/text_reader.h"

#include <QRegularExpression>
#include <QStringDecoder>

namespace sudoku::io {

namespace {

std::vector<Record> recordsOfText(const QString& text, const ReadOptions& options)
{
    QBuffer none;
    const auto source =
        readText(none, {text.toUtf8(), true}, {.field = options.field, .cancelled = options.cancelled});
    std::vector<Record> records;
    for (std::span<const Record> some = source->next(); !some.empty(); some = source->next())
        records.insert(records.end(), some.begin(), some.end());
    return records;
}

bool givesABoard(const std::vector<Record>& records)
{
    return std::ranges::any_of(records, [](const Record& record) { return !record.error; });
}

QString decodePage(const QByteArray& bytes)
{
    QStringDecoder decoder = QStringDecoder::decoderForHtml(bytes);
    // A page whose own words name its encoding is of single bytes, even if they say UTF-16.
    if (!decoder.isValid() || QByteArrayView(decoder.name()).startsWith("UTF-"))
        decoder = QStringDecoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    return decoder.decode(bytes);
}

std::vector<Record> recordsOfShownText(const HtmlNode& page, const ReadOptions& options)
{
    const QString text = textOf(page, TextPart::Shown);
    std::vector<Record> records = recordsOfText(text, options);
    if (records[0].error && records[0].error->cause == Cause::EmptyFile)
        records[0].error->cause = Cause::NoBoard;
    // Where each cell is a block of its own, a style sheet lays them out, and may do so box by box.
    static const QRegularExpression loneCell(R"(^[\d.] ?$)", QRegularExpression::MultilineOption);
    if (!records[0].error && text.count(loneCell) >= cellCount)
        records[0].warnings.append({Cause::OrderAssumed, {records[0].line}});
    const QString otherText = textOf(page, TextPart::Otherwise);
    const std::vector<Record> others = otherText == text ? records : recordsOfText(otherText, options);
    if (!std::ranges::equal(records, others, {}, &Record::board, &Record::board)) {
        for (Record& record : records) {
            if (!record.error)
                record.warnings.append({Cause::StyleNotFollowed, {record.line}});
        }
    }
    return records;
}

/// Tries what a person sees first: the tables, and then the text. Last comes the source, for a board in a
/// script or a link, unless the page hides a board.
std::vector<Record> recordsOfPage(const QString& html, const HtmlNode& page, const ReadOptions& options)
{
    SheetReader sheets(options.field);
    for (StoredSheet& table : tablesOf(page))
        sheets.add(std::move(table));
    for (Record& record : recordsOfText(textOf(page, TextPart::Hidden), options)) {
        if (!record.error)
            sheets.addHidden({{.board = record.board}});
    }
    if (sheets.foundAny()) {
        std::vector<Record> records = sheets.finish();
        if (looksLikeABoard(textOf(page, TextPart::Shown)))
            records.back().warnings.append({Cause::LeftOver});
        return records;
    }
    if (!startsAsPage(html) && !sheets.foundHidden())
        return recordsOfText(html, options);
    std::vector<Record> shown = recordsOfShownText(page, options);
    if (sheets.foundHidden()) {
        if (!givesABoard(shown) && shown[0].error->cause == Cause::NoBoard)
            return sheets.finish();
        shown.back().warnings.append({Cause::HiddenBoard});
        return shown;
    }
    std::vector<Record> ofSource = recordsOfText(html, options);
    const bool agree = std::ranges::equal(shown, ofSource, {}, &Record::board, &Record::board);
    const auto isUnsure = [](const Record& record) {
        return std::ranges::count(record.warnings, Cause::StyleNotFollowed, &Diagnostic::cause) > 0;
    };
    if (!givesABoard(ofSource) || (givesABoard(shown) && !agree) || std::ranges::any_of(shown, isUnsure))
        return shown;
    // The source has the true line numbers, but only what is shown may be a title.
    for (std::size_t index = 0; index < ofSource.size(); ++index)
        ofSource[index].title = agree ? shown[index].title : QString();
    return ofSource;
}

} // namespace

std::unique_ptr<RecordSource> readWebPage(QIODevice& device, const Head& head, const ReadOptions& options)
{
    const QByteArray bytes = bytesOf(device, head, largestPage);
    const QString html = decodePage(bytes);
    if (bytes.size() > largestPage)
        return startsAsPage(html) ? refusal({Cause::PageTooLarge}) : readText(device, {bytes}, options);
#ifdef SUDOKU_HAS_XML2
    std::variant<HtmlNode, Diagnostic> parsed = treeOf(html);
#else
    std::variant<HtmlNode, Diagnostic> parsed = Diagnostic{.cause = Cause::NotBuiltIn, .text = "libxml2"};
#endif
    auto* page = std::get_if<HtmlNode>(&parsed);
    if (page && applyStyleRules(*page))
        return std::make_unique<KnownRecords>(recordsOfPage(html, *page, options));
    std::vector<Record> records = recordsOfText(html, options);
    return givesABoard(records)
               ? std::make_unique<KnownRecords>(std::move(records))
               : refusal(page ? Diagnostic{Cause::PageTooLarge} : std::get<Diagnostic>(parsed));
}

} // namespace sudoku::io
