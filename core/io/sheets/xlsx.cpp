// Reads Excel's workbooks, in the format used since 2007.

#include "core/io/sheets/colours.h"
#include "core/io/sheets/workbook.h"

#include <QDir>
#include <QHash>
#include <QRegularExpression>

namespace sudoku::io {

namespace {

constexpr int lastColumn = 16'384;
constexpr qint64 lastRow = 1'048'576;
/// Sheets may share one part, so without a limit a small file could be any amount of work.
constexpr qsizetype mostSheets = 10'000;

/// These hold where the file does not list its own.
constexpr auto usualTheme = "000000 ffffff 44546a e7e6e6 4472c4 ed7d31 a5a5a5 ffc000 5b9bd5 70ad47";
constexpr auto usualPalette =
    "000000 ffffff ff0000 00ff00 0000ff ffff00 ff00ff 00ffff 000000 ffffff ff0000 00ff00 0000ff ffff00 "
    "ff00ff 00ffff 800000 008000 000080 808000 800080 008080 c0c0c0 808080 9999ff 993366 ffffcc ccffff "
    "660066 ff8080 0066cc ccccff 000080 ff00ff ffff00 00ffff 800080 800000 008080 0000ff 00ccff ccffff "
    "ccffcc ffff99 99ccff ff99cc cc99ff ffcc99 3366ff 33cccc 99cc00 ffcc00 ff9900 ff6600 666699 969696 "
    "003366 339966 003300 333300 993300 993366 333399 333333";

/// Returns the colours that a theme or a palette lists, or else the `usual` ones.
QStringList coloursIn(const WorkbookParts& parts, const QString& path, const QString& usual)
{
    QStringList colours;
    for (const XmlElement& colour : parts.freshCopy().list(path, {"srgbClr", "sysClr", "rgbColor"}, 256))
        colours << (colour.name == u"sysClr" ? colour[u"lastClr"] : colour[u"val"] + colour[u"rgb"]);
    return colours.isEmpty() ? usual.split(' ') : colours;
}

Borders bordersOf(const XmlElement& border)
{
    const auto weightOf = [&](QStringView side, QStringView otherName = {}) -> std::uint8_t {
        const QString line = border.find(border.has(side) ? side : otherName)[u"style"];
        if (line.isEmpty() || line == u"none")
            return 0;
        return line.startsWith(u"medium") || line == u"thick" || line == u"double" ? 2 : 1;
    };
    return {weightOf(u"left", u"start"), weightOf(u"right", u"end"), weightOf(u"top"), weightOf(u"bottom")};
}

/// Returns the text of a string, which may come in runs, with escapes such as _x000D_ resolved.
QString stringIn(const XmlElement& element)
{
    static const QRegularExpression escape("_x([0-9A-Fa-f]{4})_");
    QString text = element.find(u"v").text();
    for (const XmlElement& run : element.findAll(u"t"))
        text += run.text();
    if (!text.contains(u"_x"))
        return text;
    QString plain;
    qsizetype done = 0;
    for (const auto& match : escape.globalMatch(text)) {
        plain += text.sliced(done, match.capturedStart() - done)
                 + QChar(match.capturedView(1).toUShort(nullptr, 16));
        done = match.capturedEnd();
    }
    return plain + text.sliced(done);
}

/// Reads sheets, after the styles and the strings that their cells refer to by number.
class ExcelReader
{
public:
    /// `paths` are those that the workbook's main part refers to.
    ExcelReader(WorkbookParts& parts, const QHash<QString, QString>& paths)
        : m_parts(parts)
        , m_theme(coloursIn(parts, paths["/theme"], usualTheme))
        , m_palette(coloursIn(parts, paths["/styles"], usualPalette))
    {
        if (parts.has(paths["/styles"]))
            readStyles(paths["/styles"]);
        if (parts.has(paths["/sharedStrings"]))
            readStrings(paths["/sharedStrings"]);
    }

    /// The cells point to styles that are valid as long as this reader is.
    void readSheet(const QString& path, StoredSheet& sheet) const
    {
        qint64 row = 0;
        int column = 0;
        m_parts.read(path, {"c", "conditionalFormatting"}, [&](const XmlElement& element) {
            const auto isHidden = [&] { return element[u"hidden"] == u"1" || element[u"hidden"] == u"true"; };
            // A row or a cell may leave out its number, and is then the next.
            if (element.name == u"c") {
                const int number = columnOf(element[u"r"]);
                column = std::min(number > 0 ? number : column + 1, lastColumn);
                addCell(element, {.row = std::max<qint64>(row, 1), .column = column}, sheet);
            } else if (element.name == u"row") {
                const qint64 number = element[u"r"].toLongLong();
                row = std::min(number > 0 ? number : row + 1, lastRow);
                column = 0;
                if (isHidden())
                    sheet.hidden.rows.append({row, row + 1});
            } else if (element.name == u"col" && isHidden()) {
                sheet.hidden.columns.append(
                    {element[u"min"].toInt(), qsizetype{element[u"max"].toInt()} + 1});
            } else if (element.name == u"mergeCell") {
                sheet.merges.push_back(rangeOf(element[u"ref"]));
            } else if (element.name == u"conditionalFormatting") {
                addConditionalFormat(element, sheet);
            } else if (element.name == u"picture" || element.name == u"tableParts") {
                // Either may put a colour behind cells that have no fill.
                addOverlay(sheet, "A:XFD", unknownFill);
            }
            return std::max(std::ssize(sheet.cells), std::ssize(sheet.merges)) <= mostSheetCells;
        });
        sortCells(sheet);
    }

private:
    struct String {
        QString text;
        QString ink; ///< that of the last run that has a colour of its own
    };

    void readStyles(const QString& path)
    {
        QStringList inks;
        QStringList fills;
        QList<Borders> borders;
        QHash<int, QString> formats;
        qsizetype count = 0;
        m_parts.read(path, {"font", "fill", "border", "dxf"}, [&](const XmlElement& element) {
            const auto number = [&](QStringView attribute) { return element[attribute].toInt(); };
            if (element.name == u"font")
                inks << (element.has(u"color") ? colourOf(element.find(u"color")) : "auto");
            else if (element.name == u"fill")
                fills << fillIn(element, u"fgColor");
            else if (element.name == u"border")
                borders << bordersOf(element);
            else if (element.name == u"numFmt")
                formats[number(u"numFmtId")] = numberFormatOf(element);
            else if (element.name == u"dxf")
                m_overlays << overlayOf(element);
            else if (element.name == u"cellXfs")
                m_styles.clear(); // those before it are the named styles, to which no cell refers
            else if (element.name == u"xf")
                m_styles << CellStyle{borders.value(number(u"borderId")), inks.value(number(u"fontId")),
                                      fills.value(number(u"fillId")), formats.value(number(u"numFmtId"))};
            return ++count <= mostSheetCells;
        });
    }

    void readStrings(const QString& path)
    {
        m_parts.read(path, {"si"}, [&](const XmlElement& element) {
            if (element.name == u"si")
                m_strings << stringOf(element);
            return m_strings.size() <= mostSheetCells;
        });
    }

    String stringOf(const XmlElement& element) const
    {
        const auto colours = element.findAll(u"color");
        return {stringIn(element), colours.empty() ? QString() : colourOf(colours.back())};
    }

    /// Returns nothing if the element is missing.
    QString colourOf(const XmlElement& colour) const
    {
        if (colour.name.isEmpty())
            return {};
        QString rgb = colour[u"rgb"];
        // Cells count each light colour of a theme before its dark one, and the theme lists them the other
        // way.
        if (const int index = colour[u"theme"].toInt(); !colour[u"theme"].isEmpty())
            rgb = m_theme.value(index < 4 ? index ^ 1 : index);
        // The palette is followed by the system's colours for text and for windows.
        if (const int index = colour[u"indexed"].toInt(); !colour[u"indexed"].isEmpty())
            rgb = index == 65 ? "ffffff" : m_palette.value(index);
        if (rgb.isEmpty())
            return "auto";
        const double tint = colour[u"tint"].toDouble();
        return blended(QString("rgba(%1,%1,%1,%2)").arg(tint > 0 ? 255 : 0).arg(std::abs(tint), 0, 'f'),
                       '#' + rgb.right(6).toLower());
    }

    /// Writes the format's colours as CSS does. "[Color1]" is the ninth of the palette.
    QString numberFormatOf(const XmlElement& element) const
    {
        static const QRegularExpression numbered(R"(\[color ?(\d\d?)\])");
        QString format = element[u"formatCode"].left(255).toLower().replace("[green]", "[lime]");
        for (const auto& match : numbered.globalMatch(format))
            format.replace(match.captured(),
                           "[#" + m_palette.value(match.captured(1).toInt() + 7).right(6) + ']');
        return format;
    }

    /// A solid fill has its colour in the element `solid`, which differs between cells and overlays.
    QString fillIn(const XmlElement& element, QStringView solid) const
    {
        const QString pattern = element.find(u"patternFill")[u"patternType"];
        if (element.has(u"gradientFill") || (!pattern.isEmpty() && pattern != u"solid"))
            return pattern == u"none" ? "transparent" : "pattern";
        return colourOf(element.find(solid));
    }

    CellStyle overlayOf(const XmlElement& dxf) const
    {
        return {.ink = colourOf(dxf.find(u"font").find(u"color")),
                .fill = fillIn(dxf, u"bgColor"),
                .format = numberFormatOf(dxf.find(u"numFmt"))};
    }

    void addCell(const XmlElement& element, SheetCell cell, StoredSheet& sheet) const
    {
        static const CellStyle plain;
        const QString type = element[u"t"];
        const qsizetype style = element[u"s"].toUInt();
        String value = stringOf(element);
        cell.isFormula = element.has(u"f");
        if (type == u"s" && !value.text.isEmpty())
            value = m_strings.value(value.text.toInt(), {"#REF!"});
        else if (type == u"b")
            value.text = value.text == u"1" ? "TRUE" : "FALSE";
        else if (cell.isFormula && value.text.isEmpty() && type != u"str")
            value.text = unknownValue;
        cell.text = value.text;
        cell.isNumber = type.isEmpty() || type == u"n";
        cell.style = style < m_styles.size() ? &m_styles[style] : &plain;
        cell.borders = cell.style->borders;
        if (!value.ink.isEmpty() && hasDigit(cell.text))
            sheet.overlays.emplace_back(Region{{cell.row, cell.row + 1}, {cell.column, cell.column + 1}},
                                        CellStyle{.ink = value.ink});
        if (!cell.text.isEmpty() || cell.borders != Borders())
            sheet.cells.push_back(std::move(cell));
    }

    void addConditionalFormat(const XmlElement& format, StoredSheet& sheet) const
    {
        // Newer formats have their range and their style as elements, and older ones name them in attributes.
        const QString ranges = format.has(u"sqref") ? format.find(u"sqref").text() : format[u"sqref"];
        for (const XmlElement& rule : format.findAll(u"cfRule")) {
            const bool isForZeros = rule[u"operator"] == u"equal"
                                    && rule.find(u"formula").text() + rule.find(u"f").text() == u"0";
            if (isForZeros || rule[u"type"] == u"containsBlanks" || rule[u"type"] == u"containsErrors")
                continue;
            if (rule.has(u"colorScale"))
                addOverlay(sheet, ranges, unknownFill);
            else if (rule.find(u"iconSet")[u"showValue"] == u"0"
                     || rule.find(u"dataBar")[u"showValue"] == u"0")
                addOverlay(sheet, ranges, noValue);
            else if (rule.has(u"dxf"))
                addOverlay(sheet, ranges, overlayOf(rule.find(u"dxf")));
            else if (!rule[u"dxfId"].isEmpty())
                addOverlay(sheet, ranges, m_overlays.value(rule[u"dxfId"].toInt()));
        }
    }

    WorkbookParts& m_parts;
    QStringList m_theme;
    QStringList m_palette;
    QList<CellStyle> m_styles;
    QList<CellStyle> m_overlays;
    QList<String> m_strings;
};

/// Returns the paths of the parts that `part` refers to, or that the whole file does if it is empty. Each is
/// listed under its id, and under the end of its type, such as "/styles".
QHash<QString, QString> relationshipsOf(WorkbookParts& parts, const QString& part)
{
    const QString folder = part.left(part.lastIndexOf('/') + 1);
    const QString list = folder + "_rels/" + part.sliced(folder.size()) + ".rels";
    QHash<QString, QString> paths;
    for (const XmlElement& link : parts.list(list, {"Relationship"}, 2 * mostSheets)) {
        const QString target = link[u"Target"];
        const QString path = QDir::cleanPath(target.startsWith('/') ? target.mid(1) : folder + target);
        paths.insert(link[u"Id"], path);
        paths.insert('/' + link[u"Type"].section('/', -1), path);
    }
    return paths;
}

/// Returns the path of the part that lists the sheets. It is empty if the file is, say, a text or slides.
QString mainPartOf(WorkbookParts parts)
{
    const QString usual = "xl/workbook.xml";
    const QString named = relationshipsOf(parts, {}).value("/officeDocument", usual);
    if (named == usual || !parts.has(named))
        return parts.has(usual) ? usual : QString();
    return parts.list(named, {"workbook"}, 0).isEmpty() ? QString() : named;
}

} // namespace

bool readXlsx(WorkbookParts& parts, SheetReader& sheets)
{
    const QString mainPart = mainPartOf(parts.freshCopy());
    if (mainPart.isEmpty())
        return false;
    const QHash<QString, QString> paths = relationshipsOf(parts, mainPart);
    const ExcelReader reader(parts, paths);
    for (const XmlElement& element : parts.list(mainPart, {"sheet"}, mostSheets)) {
        // A module of macros is listed as a sheet too, but has no part.
        if (parts.error || element[u"id"].isEmpty())
            continue;
        StoredSheet sheet{.name = element[u"name"].left(200),
                          .isHidden = element[u"state"].endsWith(u"hidden", Qt::CaseInsensitive)};
        reader.readSheet(paths[element[u"id"]], sheet);
        if (!parts.error)
            sheets.add(std::move(sheet));
        else if (parts.error->cause != Cause::ArchiveTooLarge && parts.error->cause != Cause::CannotRead)
            sheets.addError(sheet.name, *std::exchange(parts.error, std::nullopt));
    }
    return true;
}

} // namespace sudoku::io
