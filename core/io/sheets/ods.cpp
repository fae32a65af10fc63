// Reads OpenDocument spreadsheets, as LibreOffice writes them.

#include "core/io/sheets/ods_styles.h"
#include "core/io/sheets/workbook.h"

namespace sudoku::io {

namespace {

using Error = std::optional<Diagnostic>;
/// A style, with the last column that it is for.
using ColumnStyle = std::pair<qint64, const CellStyle*>;

/// A border that is repeated more often than this runs along a whole row or sheet, not round a board.
constexpr qint64 mostRepeatedBorders = 100;
constexpr qint64 mostRepeats = qint64{1} << 24;

qint64 repeatsOf(const QXmlStreamAttributes& attributes, QStringView name)
{
    return std::clamp<qint64>(valueOf(attributes, name).toLongLong(), 1, mostRepeats);
}

bool isCollapsed(const QXmlStreamAttributes& attributes)
{
    const QStringView visibility = valueOf(attributes, u"visibility");
    return !visibility.isEmpty() && visibility != u"visible";
}

class ContentParser
{
public:
    ContentParser(SheetReader& sheets, OdsStyles& styles)
        : m_sheets(sheets)
        , m_styles(styles)
    {
    }

    Error visit(const QXmlStreamReader& xml)
    {
        const QStringView name = localNameOf(xml);
        // Comments, drawings, tracked changes and the caches of links have text too, and even tables.
        if (name == u"annotation" || name == u"shapes" || name == u"tracked-changes" || name == u"dde-links"
            || xml.qualifiedName().startsWith(u"draw:"))
            m_asideDepth += xml.isStartElement() ? 1 : -1;
        else if (m_asideDepth == 0 && xml.isStartElement())
            start(name, xml.attributes());
        else if (m_asideDepth == 0 && xml.isEndElement())
            end(name);
        else if (m_asideDepth == 0 && m_takesText && xml.isCharacters() && m_inParagraph
                 && m_cell.text.size() < longestLine)
            m_cell.text += xml.text();
        return m_cellsInAll > 4 * mostSheetCells ? Error(Diagnostic{Cause::SheetTooLarge}) : std::nullopt;
    }

private:
    void start(QStringView name, const QXmlStreamAttributes& attributes)
    {
        if (name == u"table-cell" || name == u"covered-table-cell") {
            startCell(attributes);
        } else if (name == u"p") {
            m_lacksValue = false;
            m_inParagraph = true;
            if (m_takesText && !m_cell.text.isEmpty())
                m_cell.text += '\n';
        } else if (name == u"s" && m_takesText) {
            m_cell.text += ' ';
        } else if (name == u"table-row") {
            m_rowRepeats = repeatsOf(attributes, u"number-rows-repeated");
            m_nextColumn = 1;
            m_row.clear();
            m_rowStyle = valueOf(attributes, u"default-cell-style-name").toString();
            if (isCollapsed(attributes))
                m_sheet.hidden.rows.append({m_nextRow, m_nextRow + m_rowRepeats});
        } else if (name == u"table-column") {
            const qint64 repeats = repeatsOf(attributes, u"number-columns-repeated");
            const qint64 before = m_columnStyles.empty() ? 0 : m_columnStyles.back().first;
            m_columnStyles.emplace_back(before + repeats,
                                        m_styles.styleOf(valueOf(attributes, u"default-cell-style-name")));
            if (isCollapsed(attributes))
                m_sheet.hidden.columns.append({before + 1, before + repeats + 1});
        } else if (name == u"table") {
            m_sheet = {valueOf(attributes, u"name").left(200).toString()};
            m_sheet.isHidden = m_styles.hidesSheet(valueOf(attributes, u"style-name"));
            m_isCache = false;
            m_columnStyles.clear();
            m_nextRow = 1;
            m_isTooLarge = false;
            m_styles.start(name, attributes);
        } else if (name == u"table-source") {
            m_isCache = m_sheet.isHidden;
        } else {
            noteOverlay(name, attributes);
            m_styles.start(name, attributes);
        }
    }

    /// Notes a conditional format, or a span of text with a style of its own.
    void noteOverlay(QStringView name, const QXmlStreamAttributes& attributes)
    {
        const QStringView condition = valueOf(attributes, u"value");
        if (name == u"conditional-format")
            m_ranges = valueOf(attributes, u"target-range-address").toString();
        else if (name == u"condition" && condition != u"=0" && condition != u"is-error")
            addOverlay(m_sheet, m_ranges, m_styles.styleOf(valueOf(attributes, u"apply-style-name")));
        else if (name == u"color-scale" || valueOf(attributes, u"show-value") == u"false")
            addOverlay(m_sheet, m_ranges, name == u"color-scale" ? &unknownFill : &noValue);
        else if (name == u"span" && std::ssize(m_sheet.overlays) < mostSheetCells)
            m_sheet.overlays.emplace_back(
                Region{{m_nextRow, m_nextRow + m_rowRepeats}, {m_nextColumn, m_nextColumn + m_cellRepeats}},
                m_styles.styleOf(valueOf(attributes, u"style-name")));
    }

    void startCell(const QXmlStreamAttributes& attributes)
    {
        m_cellRepeats = repeatsOf(attributes, u"number-columns-repeated");
        // What is shown of a number depends on its format, so the stored value counts.
        m_cell = {.text = valueOf(attributes, u"value").toString(),
                  .isFormula = !valueOf(attributes, u"formula").isEmpty()};
        const bool isError = std::ranges::any_of(
            attributes, [](const QXmlStreamAttribute& attribute) { return attribute.value() == u"error"; });
        if (isError)
            m_cell.text.clear();
        m_takesText = m_cell.text.isEmpty();
        m_cell.isNumber = !m_takesText;
        const QStringView own = valueOf(attributes, u"style-name");
        m_ownStyle = own.isEmpty() && m_rowStyle.isEmpty()
                         ? nullptr
                         : m_styles.styleOf(own.isEmpty() ? m_rowStyle : own);
        m_lacksValue = m_cell.isFormula && m_takesText && valueOf(attributes, u"value-type").isEmpty();
        const Region span{{m_nextRow, m_nextRow + repeatsOf(attributes, u"number-rows-spanned")},
                          {m_nextColumn, m_nextColumn + repeatsOf(attributes, u"number-columns-spanned")}};
        if (span.rows.size() * span.columns.size() > 1 && std::ssize(m_sheet.merges) < mostSheetCells)
            m_sheet.merges.push_back(span);
    }

    void end(QStringView name)
    {
        if (name == u"table-cell" || name == u"covered-table-cell") {
            endCell();
        } else if (name == u"p") {
            m_inParagraph = false;
        } else if (name == u"table-row") {
            endRow();
        } else if (name == u"table") {
            if (m_isTooLarge)
                m_sheets.addError(m_sheet.name, {Cause::SheetTooLarge});
            else if (!m_isCache)
                m_sheets.add(std::move(m_sheet));
            m_sheet = {};
        }
    }

    void endCell()
    {
        m_takesText = false;
        if (m_lacksValue)
            m_cell.text = unknownValue;
        const qint64 count = m_cell.text.isEmpty() && m_cellRepeats > mostRepeatedBorders ? 0 : m_cellRepeats;
        m_isTooLarge = m_isTooLarge || std::ssize(m_row) + count > mostSheetCells;
        for (qint64 column = m_nextColumn;
             column < m_nextColumn + count && column < mostRepeats && !m_isTooLarge; ++column) {
            const auto style = std::ranges::lower_bound(m_columnStyles, column, {}, &ColumnStyle::first);
            m_cell.column = static_cast<int>(column);
            m_cell.style = m_ownStyle
                               ? m_ownStyle
                               : (style == m_columnStyles.end() ? m_styles.styleOf({}) : style->second);
            m_cell.borders = m_cell.style->borders;
            if (!m_cell.text.isEmpty() || m_cell.borders != Borders())
                m_row.push_back(m_cell);
        }
        m_nextColumn += m_cellRepeats;
    }

    void endRow()
    {
        m_cellsInAll += std::ssize(m_row);
        if (m_rowRepeats > mostRepeatedBorders)
            std::erase_if(m_row, [](const SheetCell& cell) { return cell.text.isEmpty(); });
        m_isTooLarge =
            m_isTooLarge || std::ssize(m_sheet.cells) + std::ssize(m_row) * m_rowRepeats > mostSheetCells;
        for (qint64 row = m_nextRow; row < m_nextRow + m_rowRepeats && !m_row.empty() && !m_isTooLarge;
             ++row) {
            for (SheetCell& cell : m_row) {
                cell.row = row;
                m_sheet.cells.push_back(cell);
            }
            m_cellsInAll += std::ssize(m_row);
        }
        m_nextRow += m_rowRepeats;
        m_row.clear();
    }

    SheetReader& m_sheets;
    OdsStyles& m_styles;
    int m_asideDepth = 0;
    qint64 m_cellsInAll = 0; ///< limited for the whole file, since a tiny file can ask for many repeats

    StoredSheet m_sheet;
    std::vector<ColumnStyle> m_columnStyles;
    QString m_ranges; ///< those of the current conditional format
    bool m_isTooLarge = false;
    bool m_isCache = false; ///< a hidden copy of a sheet of another file
    std::vector<SheetCell> m_row;
    QString m_rowStyle;
    qint64 m_nextRow = 1;
    qint64 m_rowRepeats = 1;

    SheetCell m_cell;
    const CellStyle* m_ownStyle = nullptr;
    qint64 m_nextColumn = 1;
    qint64 m_cellRepeats = 1;
    bool m_takesText = false;
    bool m_lacksValue = false;
    bool m_inParagraph = false;
};

bool isEncrypted(const WorkbookParts& parts)
{
    const Error found = parts.parse("META-INF/manifest.xml", [](QXmlStreamReader& xml) {
        return localNameOf(xml) == u"encryption-data" ? Error(Diagnostic{Cause::Encrypted}) : std::nullopt;
    });
    return found && found->cause == Cause::Encrypted;
}

} // namespace

std::optional<Diagnostic> readOds(const WorkbookParts& parts, SheetReader& sheets)
{
    // The named styles are in a part of their own. The cells can be read without it, so its errors do not
    // count.
    OdsStyles styles;
    std::ignore = parts.parse("styles.xml", [&](QXmlStreamReader& xml) -> Error {
        if (xml.isStartElement())
            styles.start(localNameOf(xml), xml.attributes());
        return std::nullopt;
    });
    ContentParser parser(sheets, styles);
    const Error error = parts.parse("content.xml", [&](QXmlStreamReader& xml) { return parser.visit(xml); });
    return error && isEncrypted(parts) ? Diagnostic{Cause::Encrypted} : error;
}

} // namespace sudoku::io
