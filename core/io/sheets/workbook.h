#pragma once

#include "core/io/record_source.h"
#include "core/io/sheets/sheet_reader.h"

#include <QXmlStreamReader>

namespace sudoku::io {

class Zip;

/// The text of a formula that was never calculated.
inline constexpr auto unknownValue = "=?";

/// The XML files inside a workbook, within the limits on unpacking.
class WorkbookParts
{
public:
    WorkbookParts(const Zip& zip, const ReadOptions& options);

    bool has(const QString& name) const;
    /// Calls `visit` at the start and at the end of each element, and for text, until it gives an error.
    [[nodiscard]] std::optional<Diagnostic>
    parse(const QString& name,
          const std::function<std::optional<Diagnostic>(QXmlStreamReader&)>& visit) const;

private:
    const Zip& m_zip;
    const ReadOptions& m_options;
};

/// A function that hands each sheet to `sheets`, and returns any error that ends the whole workbook.
using WorkbookFormat = std::optional<Diagnostic>(const WorkbookParts& parts, SheetReader& sheets);
WorkbookFormat readXlsx;
WorkbookFormat readOds;

/// The name of the main part of an Excel workbook; empty if the parts are of something else.
QString xlsxPartOf(const WorkbookParts& parts);

std::unique_ptr<RecordSource> readWorkbook(const Zip& zip, WorkbookFormat* format,
                                           const ReadOptions& options);

/// The column of a reference such as "AB12"; 0 if there is none.
int columnOf(QStringView reference);
/// The cells of a reference such as "B2:D4", "B:D" or "Sheet1.B2:Sheet1.D4".
Region rangeOf(QStringView reference);
/// Notes that `overlay` may be laid over the cells of some references, which have spaces between them.
void addOverlay(StoredSheet& sheet, QStringView references, const CellStyle* overlay);

/// Returns an attribute's value, whatever its prefix. The view is valid as long as `attributes` is.
QStringView valueOf(const QXmlStreamAttributes& attributes, QStringView name);
/// The name of the current element, without its prefix.
QStringView localNameOf(const QXmlStreamReader& xml);

} // namespace sudoku::io
