#pragma once

// What the readers of .xlsx and .ods share.

#include "core/io/input/zip.h"
#include "core/io/sheets/sheet_reader.h"

#include <QXmlStreamAttributes>

namespace sudoku::io {

/// The text of a formula that was never calculated.
inline constexpr auto unknownValue = "=?";

/// An element of a workbook's XML, or the characters between two tags. Names have no prefixes.
struct XmlElement {
    QString name;
    QXmlStreamAttributes attributes;
    QString characters;
    std::vector<XmlElement> children;

    /// Returns an attribute's value, which is empty if there is none.
    QString operator[](QStringView attribute) const;
    /// Returns the elements of this name inside it, at any depth.
    std::vector<std::reference_wrapper<const XmlElement>> findAll(QStringView wanted) const;
    /// Returns the first of those, or else an element with no name and nothing in it.
    const XmlElement& find(QStringView wanted) const;
    bool has(QStringView wanted) const { return !find(wanted).name.isEmpty(); }
    QString text() const;
};

/// The XML files inside a workbook, within the limits on unpacking.
struct WorkbookParts {
    /// A visit returns false to end the reading, which then gives the error SheetTooLarge.
    using Visit = std::function<bool(const XmlElement&)>;

    const Zip& zip;
    const ReadOptions& options;
    std::optional<Diagnostic> error; ///< while it is set, nothing more is read

    /// Returns a copy with an error of its own, for reading what the workbook can do without.
    WorkbookParts freshCopy() const { return {zip, options}; }
    bool has(const QString& path) const { return zip.find(path).has_value(); }
    /// Visits the elements of a part in order. A part is too large to hold, so only those that are named in
    /// `wholes` come with their children, which then get no visit of their own.
    void read(const QString& path, const QStringList& wholes, const Visit& visit);
    /// Returns the elements that have one of the names, without their children. More than `most` are an
    /// error.
    QList<XmlElement> list(const QString& path, const QStringList& names, qsizetype most);
};

// Each hands the sheets to `sheets`, and leaves in `parts` any error that ends the whole workbook.
void readOds(WorkbookParts& parts, SheetReader& sheets);
/// Returns false if the parts are not those of an Excel workbook.
bool readXlsx(WorkbookParts& parts, SheetReader& sheets);

/// Returns null if the zip is no workbook.
std::unique_ptr<RecordSource> readWorkbook(const Zip& zip, const QByteArray& mediaType,
                                           const ReadOptions& options);

/// The column of a reference such as "AB12"; 0 if there is none.
int columnOf(QStringView reference);
/// The cells of a reference such as "B2:D4", "B:D" or "Sheet1.B2:Sheet1.D4".
Region rangeOf(QStringView reference);
/// Notes that `overlay` may be laid over the cells of some references, which have spaces between them.
void addOverlay(StoredSheet& sheet, const QString& references, const CellStyle& overlay);

} // namespace sudoku::io
