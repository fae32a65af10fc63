// Reads OpenDocument spreadsheets, as LibreOffice writes them.

#include "core/io/sheets/workbook.h"

#include <QHash>

namespace sudoku::io {

namespace {

using Error = std::optional<Diagnostic>;

/// A border that is repeated more often than this runs along a whole row or sheet, not round a board.
constexpr qint64 mostRepeatedBorders = 100;
constexpr qint64 mostRepeats = qint64{1} << 24;

/// The weight of a border such as "0.74pt solid #000000".
std::uint8_t weightOf(QStringView border)
{
    if (border.isEmpty() || border.startsWith(u"none"))
        return 0;
    const auto unit = std::ranges::find_if(border, [](QChar c) { return c.isLetter(); });
    const QStringView rest(unit, border.end());
    const double pointsPerUnit =
        rest.startsWith(u"cm") ? 28.35 : (rest.startsWith(u"in") ? 72 : (rest.startsWith(u"mm") ? 2.835 : 1));
    return QStringView(border.begin(), unit).toDouble() * pointsPerUnit > 1.2 ? 2
                                                                              : 1; // "thin" is 0.75 points
}

qint64 repeatsOf(const QXmlStreamAttributes& attributes, QStringView name)
{
    return std::clamp<qint64>(valueOf(attributes, name).toLongLong(), 1, mostRepeats);
}

class ContentParser
{
public:
    explicit ContentParser(SheetReader& sheets)
        : m_sheets(sheets)
    {
    }

    Error visit(const QXmlStreamReader& xml)
    {
        const QStringView name = localNameOf(xml);
        // A comment or a drawing on a cell has text too, and even tables.
        if (name == u"annotation" || name == u"frame" || name == u"shapes" || name == u"custom-shape")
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
            m_inParagraph = true;
            if (m_takesText && !m_cell.text.isEmpty())
                m_cell.text += '\n';
        } else if (name == u"s" && m_takesText) {
            m_cell.text += ' ';
        } else if (name == u"table-row") {
            m_rowRepeats = repeatsOf(attributes, u"number-rows-repeated");
            m_nextColumn = 1;
            m_row.clear();
        } else if (name == u"table-column") {
            const qint64 repeats = repeatsOf(attributes, u"number-columns-repeated");
            const Borders borders =
                m_bordersOfStyle.value(valueOf(attributes, u"default-cell-style-name").toString());
            m_columnStyles.emplace_back((m_columnStyles.empty() ? 0 : m_columnStyles.back().first) + repeats,
                                        borders);
        } else if (name == u"table") {
            m_sheet = {valueOf(attributes, u"name").left(200).toString()};
            m_columnStyles.clear();
            m_nextRow = 1;
            m_isTooLarge = false;
        } else if (name == u"style") {
            m_style = valueOf(attributes, u"name").toString();
        } else if (name == u"table-cell-properties") {
            const auto side = [&](QStringView attribute) {
                const QStringView own = valueOf(attributes, attribute);
                return weightOf(own.isEmpty() ? valueOf(attributes, u"border") : own);
            };
            m_bordersOfStyle.insert(m_style, {side(u"border-left"), side(u"border-right"),
                                              side(u"border-top"), side(u"border-bottom")});
        }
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
        const QStringView style = valueOf(attributes, u"style-name");
        m_ownBorders =
            style.isEmpty() ? std::nullopt : std::optional(m_bordersOfStyle.value(style.toString()));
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
            else
                m_sheets.add(m_sheet);
            m_sheet.cells.clear();
        }
    }

    void endCell()
    {
        m_takesText = false;
        const qint64 count = m_cell.text.isEmpty() && m_cellRepeats > mostRepeatedBorders ? 0 : m_cellRepeats;
        m_isTooLarge = m_isTooLarge || std::ssize(m_row) + count > mostSheetCells;
        for (qint64 column = m_nextColumn;
             column < m_nextColumn + count && column < mostRepeats && !m_isTooLarge; ++column) {
            const auto style =
                std::ranges::lower_bound(m_columnStyles, column, {}, &std::pair<qint64, Borders>::first);
            m_cell.column = static_cast<int>(column);
            m_cell.borders = m_ownBorders.value_or(style == m_columnStyles.end() ? Borders() : style->second);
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
    QHash<QString, Borders> m_bordersOfStyle;
    QString m_style;
    int m_asideDepth = 0;
    qint64 m_cellsInAll = 0; ///< limited for the whole file, since a tiny file can ask for many repeats

    StoredSheet m_sheet;
    std::vector<std::pair<qint64, Borders>> m_columnStyles; ///< each with the last column that it is for
    bool m_isTooLarge = false;
    std::vector<SheetCell> m_row;
    qint64 m_nextRow = 1;
    qint64 m_rowRepeats = 1;

    SheetCell m_cell;
    std::optional<Borders> m_ownBorders;
    qint64 m_nextColumn = 1;
    qint64 m_cellRepeats = 1;
    bool m_takesText = false;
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
    ContentParser parser(sheets);
    const Error error = parts.parse("content.xml", [&](QXmlStreamReader& xml) { return parser.visit(xml); });
    return error && isEncrypted(parts) ? Diagnostic{Cause::Encrypted} : error;
}

} // namespace sudoku::io
