// Reads Excel's workbooks, in the format used since 2007.

#include "core/io/sheets/workbook.h"

#include <QDir>
#include <QHash>

namespace sudoku::io {

namespace {

using Error = std::optional<Diagnostic>;

constexpr int lastColumn = 16'384;
constexpr qint64 lastRow = 1'048'576;
/// Sheets may share one part, so without a limit a small file could be any amount of work.
constexpr qsizetype mostSheets = 10'000;

/// Gathers the text of a string, which may come in runs, and without its phonetic reading.
class StringParser
{
public:
    void visit(const QXmlStreamReader& xml, QStringView name)
    {
        if (name == u"rPh")
            m_inReading = xml.isStartElement();
        else if (name == u"t" || name == u"v")
            m_inText = xml.isStartElement();
        else if (xml.isCharacters() && m_inText && !m_inReading && m_text.size() < longestLine)
            m_text += xml.text();
    }

    QString take() { return std::exchange(m_text, {}); }

private:
    QString m_text;
    bool m_inText = false;
    bool m_inReading = false;
};

/// What the cells of all sheets refer to by number.
struct Shared {
    QStringList strings;
    QList<Borders> bordersOfStyles;
};

Error readStrings(const WorkbookParts& parts, const QString& path, QStringList& strings)
{
    StringParser text;
    return parts.parse(path, [&](QXmlStreamReader& xml) -> Error {
        const QStringView name = localNameOf(xml);
        text.visit(xml, name);
        if (name == u"si" && xml.isEndElement())
            strings << text.take();
        return strings.size() > mostSheetCells ? Error(Diagnostic{Cause::SheetTooLarge}) : std::nullopt;
    });
}

Error readStyles(const WorkbookParts& parts, const QString& path, QList<Borders>& bordersOfStyles)
{
    QList<Borders> borders;
    bool inBorders = false;
    bool inStyles = false;
    return parts.parse(path, [&](QXmlStreamReader& xml) -> Error {
        const QStringView name = localNameOf(xml);
        if (name == u"borders" || name == u"cellXfs") {
            (name == u"borders" ? inBorders : inStyles) = xml.isStartElement();
        } else if (xml.isStartElement() && inStyles && name == u"xf") {
            bordersOfStyles << borders.value(valueOf(xml.attributes(), u"borderId").toInt());
        } else if (xml.isStartElement() && inBorders && name == u"border") {
            borders.append(Borders());
        } else if (xml.isStartElement() && inBorders && !borders.isEmpty()) {
            const QString style = valueOf(xml.attributes(), u"style").toString();
            const bool isThick = style.startsWith(u"medium") || style == u"thick" || style == u"double";
            const auto weight = static_cast<std::uint8_t>(
                style.isEmpty() || style == u"none" ? 0 : 1 + static_cast<int>(isThick));
            Borders& last = borders.last();
            for (const auto& [side, member] : {std::pair{u"left", &last.left},
                                               {u"start", &last.left},
                                               {u"right", &last.right},
                                               {u"end", &last.right},
                                               {u"top", &last.top},
                                               {u"bottom", &last.bottom}}) {
                if (name == side)
                    *member = weight;
            }
        }
        return std::nullopt;
    });
}

/// The column of a reference such as "AB12"; 0 if there is none.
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

/// Returns the text that a cell of `type` shows for its stored `value`.
QString shownText(const QString& value, const QString& type, bool isFormula, const Shared& shared)
{
    if (type == u"s")
        return shared.strings.value(value.toInt(), "#REF!");
    if (type == u"b")
        return value == u"1" ? "TRUE" : "FALSE";
    // A formula that was never calculated has no known value.
    return isFormula && value.isEmpty() && type != u"str" ? "=?" : value;
}

Error readSheet(const WorkbookParts& parts, const QString& path, const Shared& shared, StoredSheet& sheet)
{
    StringParser text;
    SheetCell cell;
    QString type;
    Error error = parts.parse(path, [&](QXmlStreamReader& xml) -> Error {
        const QStringView name = localNameOf(xml);
        text.visit(xml, name);
        if (xml.isStartElement() && name == u"row") {
            // A row or a cell may leave out its number, and is then the next.
            const qint64 number = valueOf(xml.attributes(), u"r").toLongLong();
            cell = {.row = std::min(number > 0 ? number : cell.row + 1, lastRow)};
        } else if (xml.isStartElement() && name == u"c") {
            const QXmlStreamAttributes attributes = xml.attributes();
            const int column = columnOf(valueOf(attributes, u"r"));
            cell = {.row = std::max<qint64>(cell.row, 1),
                    .column = std::min(column > 0 ? column : cell.column + 1, lastColumn),
                    .borders = shared.bordersOfStyles.value(valueOf(attributes, u"s").toInt())};
            type = valueOf(attributes, u"t").toString();
            text.take();
        } else if (xml.isStartElement() && name == u"f") {
            cell.isFormula = true;
        } else if (xml.isEndElement() && name == u"c" && cell.column > 0) {
            cell.text = shownText(text.take(), type, cell.isFormula, shared);
            if (!cell.text.isEmpty() || cell.borders != Borders())
                sheet.cells.push_back(cell);
        }
        return std::ssize(sheet.cells) > mostSheetCells ? Error(Diagnostic{Cause::SheetTooLarge})
                                                        : std::nullopt;
    });
    std::ranges::stable_sort(sheet.cells, {},
                             [](const SheetCell& one) { return std::pair(one.row, one.column); });
    return error;
}

} // namespace

std::optional<Diagnostic> readXlsx(const WorkbookParts& parts, SheetReader& sheets)
{
    QHash<QString, QString> pathOfId;
    QHash<QString, QString> pathOfType;
    Error error = parts.parse("xl/_rels/workbook.xml.rels", [&](QXmlStreamReader& xml) -> Error {
        if (xml.isStartElement() && localNameOf(xml) == u"Relationship" && pathOfId.size() < 2 * mostSheets) {
            const QXmlStreamAttributes attributes = xml.attributes();
            const QString target = valueOf(attributes, u"Target").toString();
            const QString path = QDir::cleanPath(target.startsWith('/') ? target.mid(1) : "xl/" + target);
            const QStringView type = valueOf(attributes, u"Type");
            pathOfId.insert(valueOf(attributes, u"Id").toString(), path);
            pathOfType.insert(type.sliced(type.lastIndexOf('/') + 1).toString(), path);
        }
        return std::nullopt;
    });

    QList<std::pair<QString, QString>> namesAndPaths;
    if (!error) {
        error = parts.parse("xl/workbook.xml", [&](QXmlStreamReader& xml) -> Error {
            if (xml.isStartElement() && localNameOf(xml) == u"sheet") {
                const QXmlStreamAttributes attributes = xml.attributes();
                namesAndPaths.append({valueOf(attributes, u"name").left(200).toString(),
                                      pathOfId.value(valueOf(attributes, u"id").toString())});
            }
            return namesAndPaths.size() > mostSheets ? Error(Diagnostic{Cause::SheetTooLarge}) : std::nullopt;
        });
    }
    Shared shared;
    if (!error && parts.has(pathOfType.value("sharedStrings")))
        error = readStrings(parts, pathOfType["sharedStrings"], shared.strings);
    if (!error && parts.has(pathOfType.value("styles")))
        error = readStyles(parts, pathOfType["styles"], shared.bordersOfStyles);

    for (qsizetype index = 0; !error && index < namesAndPaths.size(); ++index) {
        StoredSheet sheet{namesAndPaths[index].first};
        const Error ofSheet = readSheet(parts, namesAndPaths[index].second, shared, sheet);
        if (!ofSheet)
            sheets.add(sheet);
        else if (ofSheet->cause == Cause::ArchiveTooLarge || ofSheet->cause == Cause::CannotRead)
            error = ofSheet;
        else
            sheets.addError(sheet.name, *ofSheet);
    }
    return error;
}

} // namespace sudoku::io
