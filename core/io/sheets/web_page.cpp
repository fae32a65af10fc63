#include "core/io/sheets/web_page.h"

#include "core/io/audit/leftovers.h"
#include "core/io/format.h"
#include "core/io/input/decoder.h"
#include "core/io/sheets/html.h"
#include "core/io/sheets/sheet_reader.h"
#include "core/io/text/text_reader.h"

#include <QBuffer>

namespace sudoku::io {

namespace {

std::vector<Record> recordsOfText(const QByteArray& text, const ReadOptions& options)
{
    QBuffer none;
    const auto source =
        readText(none, {text, true}, {.field = options.field, .cancelled = options.cancelled});
    std::vector<Record> records;
    for (std::span<const Record> some = source->next(); !some.empty(); some = source->next())
        records.insert(records.end(), some.begin(), some.end());
    return records;
}

bool givesABoard(const std::vector<Record>& records)
{
    return std::ranges::any_of(records, [](const Record& record) { return !record.error; });
}

} // namespace

std::unique_ptr<RecordSource> readWebPage(QIODevice& device, const Head& head, const ReadOptions& options)
{
    const QByteArray html = bytesOf(device, head, largestPage);
    if (html.size() > largestPage)
        return refusal({Cause::PageTooLarge});
    const auto parsed =
        parseHtml(decodeLine({html.constData(), static_cast<std::size_t>(html.size())}).toUtf8());
    const auto* page = std::get_if<WebPage>(&parsed);
    if (page) {
        SheetReader sheets(options.field);
        for (const StoredSheet& table : page->tables)
            sheets.add(table);
        if (sheets.foundAny()) {
            std::vector<Record> records = sheets.finish();
            if (looksLikeABoard(page->text))
                records.back().warnings.append({Cause::LeftOver});
            return std::make_unique<KnownRecords>(std::move(records));
        }
    }
    // The source is tried first, for a board in a script; then the text, for a board broken up by tags.
    std::vector<Record> records = recordsOfText(html, options);
    if (!givesABoard(records) && !page)
        return refusal(std::get<Diagnostic>(parsed));
    if (!givesABoard(records))
        records = recordsOfText(page->text.toUtf8(), options);
    if (records[0].error && records[0].error->cause == Cause::EmptyFile)
        records[0].error->cause = Cause::NoBoard;
    return std::make_unique<KnownRecords>(std::move(records));
}

} // namespace sudoku::io
