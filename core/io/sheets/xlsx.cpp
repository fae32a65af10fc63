// Reads Excel's workbooks, in the format used since 2007.

#include "core/io/sheets/workbook.h"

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
    void visit(const QXmlStreamReader& xml, QStringView name)
    {
        if (name == u"rPh")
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
    if (type == u"s" && !value.isEmpty())
        return shared.strings.value(value.toInt(), "#REF!");
    if (type == u"b")
        return value == u"1" ? "TRUE" : "FALSE";
    return isFormula && value.isEmpty() && type != u"str" ? unknownValue : value;
}

/// The cells of a reference such as "B2:D4".
Region rangeOf(QStringView reference)
{
    const auto rowOf = [](QStringView cell) {
        return std::min(
            QStringView(std::ranges::find_if(cell, [](QChar c) { return c.isDigit(); }), cell.end())
                .toLongLong(),
            lastRow);
    };
    const QStringView first = reference.left(reference.indexOf(':'));
    const QStringView last = reference.sliced(reference.indexOf(':') + 1);
    return {{rowOf(first), rowOf(last) + 1}, {columnOf(first), columnOf(last) + 1}};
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
    if (!error && parts.has(pathOfType.value("sharedStrings")))
        error = readStrings(parts, pathOfType["sharedStrings"], shared.strings);
    if (!error && parts.has(pathOfType.value("styles")))
        error = readStyles(parts, pathOfType["styles"], shared.bordersOfStyles);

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
