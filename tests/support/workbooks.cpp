#include "tests/support/workbooks.h"

#include <QDataStream>
#include <QIODevice>
#include <QRect>

#include <array>

namespace sudoku::test {

namespace {

quint32 checksumOf(const QByteArray& bytes)
{
    static const auto table = [] {
        std::array<quint32, 256> values{};
        for (quint32 index = 0; index < values.size(); ++index) {
            values[index] = index;
            for (int bit = 0; bit < 8; ++bit)
                values[index] = values[index] >> 1 ^ ((values[index] & 1) != 0 ? 0xEDB8'8320 : 0);
        }
        return values;
    }();
    quint32 sum = ~0U;
    for (const char byte : bytes)
        sum = sum >> 8 ^ table[(sum ^ static_cast<unsigned char>(byte)) & 0xFF];
    return ~sum;
}

/// Calls `write` with each cell's column and row from 1, its text and whether it is in the frame; then
/// `endRow`.
template <typename Write, typename EndRow>
void forEachCell(const TestSheet& sheet, Write write, EndRow endRow)
{
    const QStringList lines = sheet.cells.split('\n');
    const QRect frame = sheet.frame ? QRect(*sheet.frame, QSize(9, 9)) : QRect();
    for (int row = 1; row <= std::max<qsizetype>(lines.size(), frame.bottom()); ++row) {
        const QStringList cells = lines.value(row - 1).split(',');
        for (int column = 1; column <= std::max<qsizetype>(cells.size(), frame.right()); ++column)
            write(QPoint(column, row), cells.value(column - 1).toHtmlEscaped(), frame.contains(column, row));
        endRow(row);
    }
}

bool isNumber(const QString& text)
{
    bool is = false;
    text.toDouble(&is);
    return is;
}

} // namespace

QByteArray zipOf(const QList<Packed>& members, bool stored)
{
    QByteArray body;
    QByteArray directory;
    const auto fields = [](auto... values) {
        QByteArray bytes;
        QDataStream stream(&bytes, QIODevice::WriteOnly);
        stream.setByteOrder(QDataStream::LittleEndian);
        (stream << ... << values);
        return bytes;
    };
    for (const Packed& member : members) {
        const QByteArray name = member.name.toUtf8();
        const bool deflates = !stored && !member.bytes.isEmpty();
        // qCompress() puts a length and zlib's header before the deflated bytes, and a checksum after them.
        const QByteArray data = deflates ? qCompress(member.bytes, 1).mid(6).chopped(4) : member.bytes;
        constexpr quint16 utf8Names = 0x800;
        const QByteArray facts =
            fields(quint16{20}, static_cast<quint16>(utf8Names | static_cast<int>(member.isEncrypted)),
                   static_cast<quint16>(deflates ? 8 : 0), quint32{0x0021'0000}, checksumOf(member.bytes),
                   static_cast<quint32>(data.size()), member.declaredSize.value_or(member.bytes.size()),
                   static_cast<quint16>(name.size()), quint16{0});
        directory += "PK\1\2" + fields(quint16{20}) + facts
                     + fields(quint32{0}, quint16{0}, quint32{0}, static_cast<quint32>(body.size())) + name;
        body += "PK\3\4" + facts + name + data;
    }
    const auto count = static_cast<quint16>(members.size());
    return body + directory + "PK\5\6"
           + fields(quint32{0}, count, count, static_cast<quint32>(directory.size()),
                    static_cast<quint32>(body.size()), quint16{0});
}

QByteArray xlsxSheetOf(const TestSheet& sheet)
{
    QString rows;
    QString cells;
    const auto write = [&](QPoint place, QString text, bool framed) {
        if (text.isEmpty() && !framed)
            return;
        const bool isFormula = text.startsWith('=');
        text.remove(0, static_cast<int>(isFormula));
        const int column = place.x() - 1;
        const QString letters =
            (column < 26 ? QString() : QString(QChar('A' + column / 26 - 1))) + QChar('A' + column % 26);
        const bool isText = !text.isEmpty() && !isNumber(text);
        cells += QString("<c r='%1%2' s='%3'%4>")
                     .arg(letters)
                     .arg(place.y())
                     .arg(static_cast<int>(framed))
                     .arg(isText ? " t='inlineStr'" : "")
                 + (isFormula ? "<f>SUM(A1:A9)</f>" : "")
                 + (isText ? "<is><t>" + text + "</t></is>" : "<v>" + text + "</v>") + "</c>";
    };
    forEachCell(sheet, write, [&](int row) {
        rows += QString("<row r='%1'>").arg(row) + std::exchange(cells, {}) + "</row>";
    });
    return ("<worksheet><sheetData>" + rows + "</sheetData></worksheet>").toUtf8();
}

QByteArray xlsxAround(const QList<Packed>& sheets, bool stored, const QByteArray& styles)
{
    QList<Packed> members{
        {"xl/styles.xml", "<styleSheet><borders><border/><border><left style='thin'/><right style='thin'/>"
                          "<top style='thin'/><bottom style='thin'/></border></borders>"
                          "<cellXfs><xf borderId='0'/><xf borderId='1'/></cellXfs></styleSheet>"},
        {"xl/sharedStrings.xml",
         "<sst><si><r><t>Week</t></r><r><t> 3</t></r><rPh><t>x</t></rPh></si><si><t>5</t></si></sst>"}};
    if (!styles.isEmpty())
        members[0].bytes = styles;
    members.append(Packed{"xl/theme.xml",
                          "<theme><sysClr lastClr='000000'/><sysClr lastClr='FFFFFF'/><srgbClr val='444444'/>"
                          "<srgbClr val='EEEEEE'/><srgbClr val='123456'/></theme>"});
    QString names;
    QString links =
        "<Relationship Id='t' Type='r/theme' Target='theme.xml'/>"
        "<Relationship Id='a' Type='r/styles' Target='styles.xml'/><Relationship Id='b' Type='r/sharedStrings' Target='/xl/sharedStrings.xml'/>";
    for (const Packed& sheet : sheets) {
        const QString id = QString::number(members.size());
        names += "<sheet name='" + sheet.name + "' r:id='" + id + "'/>";
        links += "<Relationship Id='" + id + "' Type='r/worksheet' Target='worksheets/" + id + ".xml'/>";
        members.append({"xl/worksheets/" + id + ".xml", sheet.bytes});
    }
    members.append(
        {"xl/workbook.xml", ("<workbook xmlns:r='r'><sheets>" + names + "</sheets></workbook>").toUtf8()});
    members.append({"xl/_rels/workbook.xml.rels", ("<Relationships>" + links + "</Relationships>").toUtf8()});
    return zipOf(members, stored);
}

QByteArray xlsxOf(const QList<TestSheet>& sheets)
{
    QList<Packed> parts;
    for (const TestSheet& sheet : sheets)
        parts.append({sheet.name, xlsxSheetOf(sheet)});
    return xlsxAround(parts);
}

QByteArray odsContentOf(const QList<TestSheet>& sheets)
{
    QString xml =
        "<office:document-content><style:style style:name='ruled'><style:table-cell-properties fo:border='0.74pt solid #000000'/></style:style>";
    for (const TestSheet& sheet : sheets) {
        xml += "<table:table table:name='" + sheet.name + "'>";
        QString cells;
        const auto write = [&](QPoint /*place*/, QString text, bool framed) {
            const bool isFormula = text.startsWith('=');
            text.remove(0, static_cast<int>(isFormula));
            cells += QString("<table:table-cell") + (framed ? " table:style-name='ruled'" : "")
                     + (isFormula ? " table:formula='of:=1'" : "")
                     + (isNumber(text) ? " office:value='" + text + "'><text:p>$0.00" : "><text:p>" + text)
                     + "</text:p></table:table-cell>";
        };
        forEachCell(sheet, write, [&](int /*row*/) {
            xml += "<table:table-row>" + std::exchange(cells, {})
                   + "<table:table-cell table:number-columns-repeated='16000'/></table:table-row>";
        });
        xml +=
            "<table:table-row table:number-rows-repeated='1048000'><table:table-cell table:style-name='ruled' "
            "table:number-columns-repeated='16384'/></table:table-row></table:table>";
    }
    return (xml + "</office:document-content>").toUtf8();
}

QByteArray odsAround(const QByteArray& content, bool stored)
{
    return zipOf({{"mimetype", "application/vnd.oasis.opendocument.spreadsheet"}, {"content.xml", content}},
                 stored);
}

QByteArray odsOf(const QList<TestSheet>& sheets)
{
    return odsAround(odsContentOf(sheets));
}

QByteArray htmlOf(const QString& cells, const QString& form)
{
    QString html = "<!DOCTYPE html><title>Puzzle</title><table>\n";
    for (const QString& line : cells.split('\n', Qt::SkipEmptyParts)) {
        html += "<tr>";
        for (const QString& cell : line.split(','))
            html += "<td>" + form.arg(cell.toHtmlEscaped());
        html += '\n';
    }
    return (html + "</table>").toUtf8();
}

} // namespace sudoku::test
