// Reads OpenDocument spreadsheets, as LibreOffice writes them.

#include "core/io/sheets/workbook.h"

#include <QHash>
#include <QSet>

#include <map>

namespace sudoku::io {

namespace {

/// A border that is repeated more often than this runs along a whole row or sheet, not round a board.
constexpr qint64 mostRepeatedBorders = 100;
constexpr qint64 mostRepeats = qint64{1} << 24;

/// Returns the rows or columns that an element stands for, from `first` on.
Range repeatsOf(const XmlElement& element, QStringView attribute, qint64 first)
{
    return {first, first + std::clamp<qint64>(element[attribute].toLongLong(), 1, mostRepeats)};
}

bool isCollapsed(const XmlElement& element)
{
    return !element[u"visibility"].isEmpty() && element[u"visibility"] != u"visible";
}

QString givenOr(const QString& given, const QString& otherwise)
{
    return given.isEmpty() ? otherwise : given;
}

/// Returns the weight of a side such as "0.74pt solid #000000", or the `inherited` one if it is not given.
std::uint8_t weightOfSide(const XmlElement& properties, QStringView side, std::uint8_t inherited)
{
    static const QHash<QString, double> pointsPerUnit{{"cm", 28.35}, {"in", 72}, {"mm", 2.835}};
    const QString width = givenOr(properties[side], properties[u"border"]).section(' ', 0, 0);
    if (width.isEmpty() || width == u"none")
        return width.isEmpty() ? inherited : 0;
    const double points = width.left(width.size() - 2).toDouble() * pointsPerUnit.value(width.right(2), 1);
    return points > 1.2 ? 2 : 1; // "thin" is 0.75 points
}

/// Returns what a cell holds, without its place and its style.
SheetCell contentOf(const XmlElement& element)
{
    const bool isError = std::ranges::any_of(element.attributes, [](const QXmlStreamAttribute& attribute) {
        return attribute.value() == u"error";
    });
    // What is shown of a number depends on its format, so the stored value counts.
    SheetCell cell{.text = element[u"value"], .isFormula = !element[u"formula"].isEmpty()};
    cell.isNumber = !cell.text.isEmpty() && !isError;
    if (cell.isNumber)
        return cell;
    QStringList lines;
    for (const XmlElement& paragraph : element.findAll(u"p"))
        lines << paragraph.text();
    const bool lacksValue = cell.isFormula && lines.isEmpty() && element[u"value-type"].isEmpty();
    cell.text = lacksValue ? unknownValue : lines.join('\n');
    return cell;
}

/// Takes the elements of the styles and then those of the content, and hands on each sheet.
class CalcReader
{
public:
    static inline const QStringList wholes{
        "style",      "number-style", "text-style",    "percentage-style", "currency-style",
        "date-style", "time-style",   "boolean-style", "table-row",        "conditional-format"};

    explicit CalcReader(SheetReader& sheets)
        : m_sheets(sheets)
    {
    }

    bool visit(const XmlElement& element)
    {
        // The style of a drawing may have the same name as that of a cell.
        if (element.name == u"style" && element[u"family"] != u"graphic")
            addStyle(element);
        else if (element.name.endsWith(u"-style") && !element[u"name"].isEmpty())
            addNumberFormat(element);
        else if (element.name == u"table")
            startSheet(element);
        else if (element.name == u"table-source" && m_sheet.isHidden) // a copy of a sheet of another file
            m_hasSheet = false;
        else if (element.name == u"table-column")
            addColumn(element);
        else if (element.name == u"table-row")
            addRow(element);
        else if (element.name == u"conditional-format")
            addConditionalFormat(element);
        return m_cellsInAll <= 4 * mostSheetCells;
    }

    void endSheet()
    {
        if (m_isTooLarge)
            m_sheets.addError(m_sheet.name, {Cause::SheetTooLarge});
        else if (m_hasSheet)
            m_sheets.add(std::move(m_sheet));
    }

private:
    /// Returns the style of this name, or of the name by which users know it.
    CellStyle& styleOf(const QString& name) { return m_styles[m_nameOfShownName.value(name, name)]; }

    void addStyle(const XmlElement& element)
    {
        const QString name = element[u"name"];
        const XmlElement& text = element.find(u"text-properties");
        const XmlElement& cell = element.find(u"table-cell-properties");
        // A file lists a style after its parent.
        const CellStyle parent = m_styles[element[u"parent-style-name"]];
        CellStyle& style = m_styles[name] = {
            .borders = {weightOfSide(cell, u"border-left", parent.borders.left),
                        weightOfSide(cell, u"border-right", parent.borders.right),
                        weightOfSide(cell, u"border-top", parent.borders.top),
                        weightOfSide(cell, u"border-bottom", parent.borders.bottom)},
            .ink = text[u"use-window-font-color"] == u"true" ? "contrast"
                                                             : givenOr(text[u"color"].toLower(), parent.ink),
            .fill = givenOr(cell[u"background-color"], parent.fill),
            .format = givenOr(element[u"data-style-name"], parent.format)};
        for (const XmlElement& map : element.findAll(u"map")) {
            if (map[u"condition"] != u"cell-content()=0")
                style.conditional << &styleOf(map[u"apply-style-name"]);
        }
        m_nameOfShownName.insert(givenOr(element[u"display-name"], name), name);
        if (element.find(u"table-properties")[u"display"] == u"false")
            m_hidingStyles << name;
    }

    /// Writes as much of the format in Excel's way as tells whether it shows a value.
    void addNumberFormat(const XmlElement& element)
    {
        static const QStringList values{"number", "scientific-number", "text-content", "fraction",
                                        "day",    "minutes",           "boolean"};
        QString conditions;
        QString otherwise = " ";
        for (const XmlElement& part : element.children) {
            if (part.name == u"map")
                conditions += '[' + part[u"condition"].remove("value()").replace("!=", "<>") + ']'
                              + m_formats.value(part[u"apply-style-name"]) + ';';
            else if (!part[u"color"].isEmpty())
                otherwise += '[' + part[u"color"] + ']';
            else if (values.contains(part.name))
                otherwise += '0';
        }
        m_formats.insert(element[u"name"], (conditions + otherwise).left(255));
    }

    void startSheet(const XmlElement& table)
    {
        endSheet();
        // All styles come before the first sheet. Until then, a style has only the name of its format.
        if (!std::exchange(m_hasFormats, true)) {
            for (auto& [name, style] : m_styles)
                style.format = m_formats.value(style.format);
        }
        m_sheet = {.name = table[u"name"].left(200),
                   .isHidden = m_hidingStyles.contains(table[u"style-name"])};
        m_hasSheet = true;
        m_isTooLarge = false;
        m_rows = m_columns = {1, 1};
        m_styleUpToColumn.clear();
    }

    void addColumn(const XmlElement& column)
    {
        m_columns = repeatsOf(column, u"number-columns-repeated", m_columns.end);
        m_styleUpToColumn[m_columns.end - 1] = column[u"default-cell-style-name"];
        if (isCollapsed(column))
            m_sheet.hidden.columns.append(m_columns);
    }

    void addRow(const XmlElement& row)
    {
        m_rows = repeatsOf(row, u"number-rows-repeated", m_rows.end);
        if (isCollapsed(row))
            m_sheet.hidden.rows.append(m_rows);
        std::vector<SheetCell> cells;
        for (Range columns{1, 1}; const XmlElement& cell : row.children) {
            if (!cell.name.endsWith(u"table-cell"))
                continue;
            columns = repeatsOf(cell, u"number-columns-repeated", columns.end);
            addMergeAndSpans(cell, columns);
            addCells(contentOf(cell), columns, givenOr(cell[u"style-name"], row[u"default-cell-style-name"]),
                     cells);
        }
        m_isTooLarge =
            m_isTooLarge || std::ssize(m_sheet.cells) + std::ssize(cells) * m_rows.size() > mostSheetCells;
        for (qint64 number = m_rows.begin; number < m_rows.end && !cells.empty() && !m_isTooLarge; ++number) {
            for (const SheetCell& cell : cells)
                m_sheet.cells.emplace_back(cell).row = number;
            m_cellsInAll += std::ssize(cells);
        }
    }

    /// Adds the cell for each of its columns. One without a `style` has that of its column.
    void addCells(SheetCell cell, Range columns, const QString& style, std::vector<SheetCell>& cells)
    {
        if (cell.text.isEmpty() && std::max(columns.size(), m_rows.size()) > mostRepeatedBorders)
            return;
        m_isTooLarge = m_isTooLarge || std::ssize(cells) + columns.size() > mostSheetCells;
        for (qint64 column = columns.begin;
             column < std::min<qint64>(columns.end, mostRepeats) && !m_isTooLarge; ++column) {
            const auto ofColumn = m_styleUpToColumn.lower_bound(column);
            cell.column = static_cast<int>(column);
            cell.style =
                &styleOf(style.isEmpty() && ofColumn != m_styleUpToColumn.end() ? ofColumn->second : style);
            cell.borders = cell.style->borders;
            if (!cell.text.isEmpty() || cell.borders != Borders()) {
                cells.push_back(cell);
                ++m_cellsInAll;
            }
        }
    }

    void addMergeAndSpans(const XmlElement& cell, Range columns)
    {
        const Region merge{repeatsOf(cell, u"number-rows-spanned", m_rows.begin),
                           repeatsOf(cell, u"number-columns-spanned", columns.begin)};
        if (merge.rows.size() * merge.columns.size() > 1 && std::ssize(m_sheet.merges) < mostSheetCells)
            m_sheet.merges.push_back(merge);
        // A span of text may have a style of its own.
        for (const XmlElement& span : cell.findAll(u"span")) {
            if (std::ssize(m_sheet.overlays) < mostSheetCells)
                m_sheet.overlays.emplace_back(Region{m_rows, columns}, styleOf(span[u"style-name"]));
        }
    }

    void addConditionalFormat(const XmlElement& format)
    {
        const QString ranges = format[u"target-range-address"];
        for (const XmlElement& rule : format.children) {
            if (rule.name == u"condition" && rule[u"value"] != u"=0" && rule[u"value"] != u"is-error")
                addOverlay(m_sheet, ranges, styleOf(rule[u"apply-style-name"]));
            else if (rule.name == u"color-scale" || rule[u"show-value"] == u"false")
                addOverlay(m_sheet, ranges, rule.name == u"color-scale" ? unknownFill : noValue);
        }
    }

    SheetReader& m_sheets;
    qint64 m_cellsInAll = 0; ///< limited for the whole file, since a tiny file can ask for many repeats

    std::map<QString, CellStyle> m_styles; ///< cells point into it
    QHash<QString, QString> m_nameOfShownName;
    QHash<QString, QString> m_formats;
    QSet<QString> m_hidingStyles;
    bool m_hasFormats = false;

    StoredSheet m_sheet;
    bool m_hasSheet = false;
    bool m_isTooLarge = false;
    Range m_rows;    ///< those of the latest row element
    Range m_columns; ///< those of the latest column element
    std::map<qint64, QString> m_styleUpToColumn;
};

} // namespace

void readOds(WorkbookParts& parts, SheetReader& sheets)
{
    CalcReader reader(sheets);
    const auto visit = [&](const XmlElement& element) { return reader.visit(element); };
    parts.freshCopy().read("styles.xml", CalcReader::wholes, visit);
    parts.read("content.xml", CalcReader::wholes, visit);
    if (!parts.error)
        reader.endSheet();
    else if (!parts.freshCopy().list("META-INF/manifest.xml", {"encryption-data"}, 1).isEmpty())
        parts.error = {Cause::Encrypted};
}

} // namespace sudoku::io
