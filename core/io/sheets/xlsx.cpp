// Reads Excel's workbooks, in the format used since 2007.

#include "core/io/sheets/xlsx_styles.h"

#include <QDir>
#include <QHash>
#include <QRegularExpression>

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
    /// The style of the last run that had a colour of its own.
    const CellStyle* runStyle = nullptr;

    void visit(const QXmlStreamReader& xml, QStringView name, XlsxStyles& styles)
    {
        if (name == u"color" && xml.isStartElement())
            runStyle = styles.ofRun(xml.attributes());
        else if (name == u"rPh")
            m_inReading = xml.isStartElement();
        else if (name == u"t" || name == u"v")
            m_inText = xml.isStartElement();
        else if (xml.isCharacters() && m_inText && !m_inReading && m_text.size() < longestLine)
            m_text += xml.text();
    }

    /// Returns the text, with escapes such as _x000D_ resolved.
    QString take()
    {
        static const QRegularExpression escape("_x([0-9A-Fa-f]{4})_");
        QString text = std::exchange(m_text, {});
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

private:
    QString m_text;
    bool m_inText = false;
    bool m_inReading = false;
};

/// What the cells of all sheets refer to by number.
struct Shared {
    QStringList strings;
    QList<const CellStyle*> runStyles; ///< one for each string
    XlsxStyles styles;
};

Error readStrings(const WorkbookParts& parts, const QString& path, Shared& shared)
{
    StringParser text;
    return parts.parse(path, [&](QXmlStreamReader& xml) -> Error {
        const QStringView name = localNameOf(xml);
        text.visit(xml, name, shared.styles);
        if (name == u"si" && xml.isEndElement()) {
            shared.strings << text.take();
            shared.runStyles << std::exchange(text.runStyle, nullptr);
        }
        return shared.strings.size() > mostSheetCells ? Error(Diagnostic{Cause::SheetTooLarge})
                                                      : std::nullopt;
    });
}

/// Returns the text that a cell of `type` shows for its stored `value`.
QString shownText(const QString& value, const QString& type, bool isFormula, const Shared& shared)
{
    if (type == u"s" && !value.isEmpty())
        return shared.strings.value(value.toInt(), "#REF!");
    if (type == u"b")
        return value == u"1" ? "TRUE" : "FALSE";
    return isFormula && value.isEmpty() && type != u"str" ? unknownValue : value;
}

bool isHidden(const QXmlStreamAttributes& attributes)
{
    const QStringView hidden = valueOf(attributes, u"hidden");
    return hidden == u"1" || hidden == u"true";
}

/// Notes what the element that starts here hides or merges.
void noteLayout(const QXmlStreamReader& xml, QStringView name, qint64 row, StoredSheet& sheet)
{
    const QXmlStreamAttributes attributes = xml.attributes();
    if (name == u"row" && isHidden(attributes))
        sheet.hidden.rows.append({row, row + 1});
    else if (name == u"col" && isHidden(attributes))
        sheet.hidden.columns.append(
            {valueOf(attributes, u"min").toInt(), qsizetype{valueOf(attributes, u"max").toInt()} + 1});
    else if (name == u"mergeCell" && std::ssize(sheet.merges) < mostSheetCells)
        sheet.merges.push_back(rangeOf(valueOf(attributes, u"ref")));
    else if (name == u"picture"
             || name == u"tableParts") // either may put a colour behind cells that have no fill
        addOverlay(sheet, u"A:XFD", &unknownFill);
}

/// Adds the cell that ends here, with the value that `text` has gathered.
void addCell(SheetCell cell, const QString& type, StringParser& text, const Shared& shared,
             StoredSheet& sheet)
{
    const QString value = text.take();
    cell.text = shownText(value, type, cell.isFormula, shared);
    cell.isNumber = type.isEmpty() || type == u"n";
    cell.borders = cell.style->borders;
    if (const CellStyle* run = type == u"s" ? shared.runStyles.value(value.toInt()) : text.runStyle)
        sheet.overlays.emplace_back(Region{{cell.row, cell.row + 1}, {cell.column, cell.column + 1}}, run);
    if (!cell.text.isEmpty() || cell.borders != Borders())
        sheet.cells.push_back(std::move(cell));
}

Error readSheet(const WorkbookParts& parts, const QString& path, Shared& shared, StoredSheet& sheet)
{
    StringParser text;
    SheetCell cell;
    QString type;
    bool hasEndedCells = false;
    Error error = parts.parse(path, [&](QXmlStreamReader& xml) -> Error {
        const QStringView name = localNameOf(xml);
        text.visit(xml, name, shared.styles);
        hasEndedCells = name == u"sheetData" ? xml.isEndElement() : hasEndedCells;
        if (hasEndedCells) {
            shared.styles.visitConditional(xml, sheet);
        } else if (xml.isStartElement() && name == u"row") {
            // A row or a cell may leave out its number, and is then the next.
            const qint64 number = valueOf(xml.attributes(), u"r").toLongLong();
            cell = {.row = std::min(number > 0 ? number : cell.row + 1, lastRow)};
        } else if (xml.isStartElement() && name == u"c") {
            const QXmlStreamAttributes attributes = xml.attributes();
            const int column = columnOf(valueOf(attributes, u"r"));
            cell = {.row = std::max<qint64>(cell.row, 1),
                    .column = std::min(column > 0 ? column : cell.column + 1, lastColumn),
                    .style = shared.styles.ofCell(valueOf(attributes, u"s").toInt())};
            type = valueOf(attributes, u"t").toString();
            text = {};
        } else if (xml.isStartElement() && name == u"f") {
            cell.isFormula = true;
        } else if (xml.isEndElement() && name == u"c" && cell.style) {
            addCell(cell, type, text, shared, sheet);
        }
        if (xml.isStartElement())
            noteLayout(xml, name, cell.row, sheet);
        return std::ssize(sheet.cells) > mostSheetCells ? Error(Diagnostic{Cause::SheetTooLarge})
                                                        : std::nullopt;
    });
    sortCells(sheet);
    return error;
}

/// The parts that one part refers to.
struct Relationships {
    QHash<QString, QString> pathOfId;
    QHash<QString, QString> pathOfType;
};

/// Reads the relationships of `part`, or those of the whole file if it is empty.
Error readRelationships(const WorkbookParts& parts, const QString& part, Relationships& found)
{
    const QString folder = part.left(part.lastIndexOf('/') + 1);
    return parts.parse(
        folder + "_rels/" + part.sliced(folder.size()) + ".rels", [&](QXmlStreamReader& xml) -> Error {
            if (xml.isStartElement() && localNameOf(xml) == u"Relationship"
                && found.pathOfId.size() < 2 * mostSheets) {
                const QXmlStreamAttributes attributes = xml.attributes();
                const QString target = valueOf(attributes, u"Target").toString();
                const QString path =
                    QDir::cleanPath(target.startsWith('/') ? target.mid(1) : folder + target);
                const QStringView type = valueOf(attributes, u"Type");
                found.pathOfId.insert(valueOf(attributes, u"Id").toString(), path);
                found.pathOfType.insert(type.sliced(type.lastIndexOf('/') + 1).toString(), path);
            }
            return std::nullopt;
        });
}

} // namespace

QString xlsxPartOf(const WorkbookParts& parts)
{
    const QString usual = "xl/workbook.xml";
    Relationships ofFile;
    std::ignore = readRelationships(parts, {}, ofFile);
    const QString named = ofFile.pathOfType.value("officeDocument", usual);
    if (named == usual || !parts.has(named))
        return parts.has(usual) ? usual : QString();
    // The first element tells a workbook from a text or from slides, and any error stops the parser there.
    bool isWorkbook = false;
    std::ignore = parts.parse(named, [&](QXmlStreamReader& xml) {
        isWorkbook = localNameOf(xml) == u"workbook";
        return xml.isStartElement() ? Error(Diagnostic()) : std::nullopt;
    });
    return isWorkbook ? named : QString();
}

std::optional<Diagnostic> readXlsx(const WorkbookParts& parts, SheetReader& sheets)
{
    const QString workbook = xlsxPartOf(parts);
    Relationships related;
    Error error = readRelationships(parts, workbook, related);
    const QHash<QString, QString>& pathOfType = related.pathOfType;

    std::vector<std::pair<StoredSheet, QString>> sheetsAndPaths;
    if (!error) {
        error = parts.parse(workbook, [&](QXmlStreamReader& xml) -> Error {
            const QXmlStreamAttributes attributes = xml.attributes();
            // A module of macros is listed as a sheet too, but has no part.
            if (xml.isStartElement() && localNameOf(xml) == u"sheet"
                && !valueOf(attributes, u"id").isEmpty()) {
                sheetsAndPaths.emplace_back(
                    StoredSheet{.name = valueOf(attributes, u"name").left(200).toString(),
                                .isHidden =
                                    valueOf(attributes, u"state").endsWith(u"hidden", Qt::CaseInsensitive)},
                    related.pathOfId.value(valueOf(attributes, u"id").toString()));
            }
            return std::ssize(sheetsAndPaths) > mostSheets ? Error(Diagnostic{Cause::SheetTooLarge})
                                                           : std::nullopt;
        });
    }
    Shared shared;
    if (!error && parts.has(pathOfType.value("styles")))
        error = shared.styles.read(parts, pathOfType["styles"], pathOfType["theme"]);
    if (!error && parts.has(pathOfType.value("sharedStrings")))
        error = readStrings(parts, pathOfType["sharedStrings"], shared);

    for (std::size_t index = 0; !error && index < sheetsAndPaths.size(); ++index) {
        StoredSheet sheet = sheetsAndPaths[index].first;
        const Error ofSheet = readSheet(parts, sheetsAndPaths[index].second, shared, sheet);
        if (!ofSheet)
            sheets.add(std::move(sheet));
        else if (ofSheet->cause == Cause::ArchiveTooLarge || ofSheet->cause == Cause::CannotRead)
            error = ofSheet;
        else
            sheets.addError(sheet.name, *ofSheet);
    }
    return error;
}

} // namespace sudoku::io
