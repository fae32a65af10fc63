#include "core/io/sheets/xlsx_styles.h"

namespace sudoku::io {

namespace {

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
    std::ignore = parts.parse(path, [&](QXmlStreamReader& xml) -> std::optional<Diagnostic> {
        const QStringView name = localNameOf(xml);
        if (xml.isStartElement() && (name == u"srgbClr" || name == u"sysClr" || name == u"rgbColor"))
            colours << valueOf(xml.attributes(),
                               name == u"srgbClr" ? u"val" : (name == u"sysClr" ? u"lastClr" : u"rgb"))
                           .toString();
        return std::nullopt;
    });
    return colours.isEmpty() ? usual.split(' ') : colours;
}

std::uint8_t weightOfLine(QStringView style)
{
    if (style.isEmpty() || style == u"none")
        return 0;
    return style.startsWith(u"medium") || style == u"thick" || style == u"double" ? 2 : 1;
}

} // namespace

std::optional<Diagnostic> XlsxStyles::read(const WorkbookParts& parts, const QString& path,
                                           const QString& themePath)
{
    m_theme = coloursIn(parts, themePath, usualTheme);
    m_palette = coloursIn(parts, path, usualPalette);
    return parts.parse(path, [&](QXmlStreamReader& xml) {
        visit(xml);
        return std::optional<Diagnostic>();
    });
}

const CellStyle* XlsxStyles::at(const QString& kind, qsizetype index)
{
    static const CellStyle plain;
    const std::deque<CellStyle>& list = m_lists[kind];
    return index >= 0 && index < std::ssize(list) ? &list[index] : &plain;
}

const CellStyle* XlsxStyles::ofRun(const QXmlStreamAttributes& colour)
{
    return &(m_ofRuns[colourOf(colour)] = {.ink = colourOf(colour)});
}

QString XlsxStyles::colourOf(const QXmlStreamAttributes& attributes) const
{
    QString rgb = valueOf(attributes, u"rgb").toString();
    // Cells count each light colour of a theme before its dark one, and the theme lists them the other way.
    if (const int index = valueOf(attributes, u"theme").toInt(); attributes.hasAttribute("theme"))
        rgb = m_theme.value(index < 4 ? index ^ 1 : index);
    // The palette is followed by the system's colours for text and for windows.
    if (const int index = valueOf(attributes, u"indexed").toInt(); attributes.hasAttribute("indexed"))
        rgb = index == 65 ? "ffffff" : m_palette.value(index);
    if (rgb.isEmpty())
        return "auto";
    const double tint = valueOf(attributes, u"tint").toDouble();
    return blended(QString("rgba(%1,%1,%1,%2)").arg(tint > 0 ? 255 : 0).arg(std::abs(tint), 0, 'f'),
                   '#' + rgb.right(6).toLower());
}

void XlsxStyles::visit(const QXmlStreamReader& xml)
{
    const QStringView name = localNameOf(xml);
    m_inCellStyles = name == u"cellXfs" ? xml.isStartElement() : m_inCellStyles;
    m_inFont = name == u"font" ? xml.isStartElement() : m_inFont;
    if (xml.isEndElement() && name == m_kind)
        m_kind.clear();
    if (!xml.isStartElement() || ++m_elements > mostSheetCells)
        return;
    const QXmlStreamAttributes attributes = xml.attributes();
    const auto number = [&](QStringView attribute) { return valueOf(attributes, attribute).toInt(); };
    if (!m_kind.isEmpty()) {
        addPart(name, attributes);
    } else if (name == u"font" || name == u"fill" || name == u"border" || name == u"dxf") {
        m_kind = name.toString();
        m_lists[m_kind].push_back({.ink = m_inFont ? "auto" : ""});
    } else if (name == u"numFmt") {
        m_formats[number(u"numFmtId")] = valueOf(attributes, u"formatCode").left(255).toString();
    } else if (name == u"xf" && m_inCellStyles) {
        m_lists["xf"].push_back({at("border", number(u"borderId"))->borders,
                                 at("font", number(u"fontId"))->ink, at("fill", number(u"fillId"))->fill,
                                 m_formats[number(u"numFmtId")]});
    }
}

void XlsxStyles::addPart(QStringView name, const QXmlStreamAttributes& attributes)
{
    CellStyle& style = m_lists[m_kind].back();
    const QStringView pattern = valueOf(attributes, u"patternType");
    // A solid fill has its colour in the foreground, but in a conditional format ("dxf") in the background.
    if (name == u"color" && m_inFont)
        style.ink = colourOf(attributes);
    else if (name == u"gradientFill" || (name == u"patternFill" && !pattern.isEmpty() && pattern != u"solid"))
        style.fill = pattern == u"none" ? "transparent" : "pattern";
    else if (name == (m_kind == u"dxf" ? u"bgColor" : u"fgColor") && style.fill.isEmpty())
        style.fill = colourOf(attributes);
    else if (name == u"numFmt")
        style.format = valueOf(attributes, u"formatCode").left(255).toString();
    else if (name == u"left" || name == u"start")
        style.borders.left = weightOfLine(valueOf(attributes, u"style"));
    else if (name == u"right" || name == u"end")
        style.borders.right = weightOfLine(valueOf(attributes, u"style"));
    else if (name == u"top" || name == u"bottom")
        (name == u"top" ? style.borders.top : style.borders.bottom) =
            weightOfLine(valueOf(attributes, u"style"));
}

void XlsxStyles::visitConditional(const QXmlStreamReader& xml, StoredSheet& sheet)
{
    // Newer formats have their range and their style as elements, and older ones name them in attributes.
    const QStringView name = localNameOf(xml);
    if (name == u"dxf" || !m_kind.isEmpty())
        visit(xml);
    const QXmlStreamAttributes attributes = xml.attributes();
    if (xml.isCharacters() && !xml.isWhitespace()) {
        m_lastText = xml.text().toString();
    } else if (name == u"sqref" || (name == u"conditionalFormatting" && xml.isStartElement())) {
        m_ranges = name == u"sqref" ? m_lastText : valueOf(attributes, u"sqref").toString();
    } else if (name == u"conditionalFormatting") {
        for (const CellStyle* overlay : std::exchange(m_overlays, {}))
            addOverlay(sheet, m_ranges, overlay);
    } else if (name == u"cfRule" && xml.isStartElement()) {
        m_rule = attributes;
    } else if (name == u"colorScale" || valueOf(attributes, u"showValue") == u"0") {
        m_overlays.push_back(name == u"colorScale" ? &unknownFill : &noValue);
    } else if ((name == u"dxf" && xml.isEndElement())
               || (name == u"cfRule" && m_rule.hasAttribute("dxfId"))) {
        addRule(name == u"dxf" ? std::ssize(m_lists["dxf"]) - 1 : valueOf(m_rule, u"dxfId").toInt());
    }
}

/// Keeps the style of the rule that ends here, unless the rule cannot hold for a digit.
void XlsxStyles::addRule(qsizetype style)
{
    const QStringView type = valueOf(m_rule, u"type");
    const bool isForZeros = valueOf(m_rule, u"operator") == u"equal" && m_lastText == u"0";
    if (type != u"containsBlanks" && type != u"containsErrors" && !isForZeros)
        m_overlays.push_back(at("dxf", style));
}

} // namespace sudoku::io
