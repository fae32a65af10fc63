#include "core/io/sheets/ods_styles.h"

#include "core/io/sheets/workbook.h"

namespace sudoku::io {

namespace {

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

} // namespace

void OdsStyles::start(QStringView name, const QXmlStreamAttributes& attributes)
{
    if (name == u"style" || name.endsWith(u"-style")) {
        // The style of a drawing may have the same name as that of a cell.
        m_current = valueOf(attributes, u"family") == u"graphic" ? QString()
                                                                 : valueOf(attributes, u"name").toString();
        m_isFormat = name != u"style";
    }
    if (name == u"table") {
        // All styles come before the first sheet.
        const QHash<QString, QString> names = std::exchange(m_formatOfStyle, {});
        for (auto style = names.begin(); style != names.end(); ++style)
            m_styles[style.key()].format = m_formats.value(style.value());
    } else if (m_isFormat && !m_current.isEmpty()) {
        addToFormat(name, attributes);
    } else if (!m_current.isEmpty()) {
        addToStyle(name, attributes);
    }
}

/// Writes as much of the format in Excel's way as tells whether it shows a value.
void OdsStyles::addToFormat(QStringView name, const QXmlStreamAttributes& attributes)
{
    QString format = m_formats.value(m_current, " ").left(255);
    const QString condition =
        valueOf(attributes, u"condition").toString().remove("value()").replace("!=", "<>");
    if (name == u"map")
        format.insert(format.lastIndexOf(';') + 1,
                      '[' + condition + ']'
                          + m_formats.value(valueOf(attributes, u"apply-style-name").toString()) + ';');
    else if (name == u"text-properties" && !valueOf(attributes, u"color").isEmpty())
        format += '[' + valueOf(attributes, u"color").toString() + ']';
    else if (name == u"number" || name == u"scientific-number" || name == u"text-content"
             || name == u"fraction" || name == u"day" || name == u"minutes" || name == u"boolean")
        format += '0';
    m_formats.insert(m_current, format);
}

void OdsStyles::addToStyle(QStringView name, const QXmlStreamAttributes& attributes)
{
    CellStyle& style = m_styles[m_current];
    const auto take = [&](QStringView attribute, QString& value) {
        if (const QStringView given = valueOf(attributes, attribute); !given.isEmpty())
            value = given.toString();
    };
    if (name == u"style") {
        // A file lists a style after its parent.
        const QString parent = valueOf(attributes, u"parent-style-name").toString();
        style = m_styles[parent];
        style.conditional.clear();
        m_formatOfStyle.insert(m_current, m_formatOfStyle.value(parent));
        take(u"data-style-name", m_formatOfStyle[m_current]);
        if (const QStringView shown = valueOf(attributes, u"display-name"); !shown.isEmpty())
            m_names.insert(shown.toString(), m_current);
    } else if (name == u"text-properties") {
        take(u"color", style.ink);
        style.ink =
            valueOf(attributes, u"use-window-font-color") == u"true" ? "contrast" : style.ink.toLower();
    } else if (name == u"map" && valueOf(attributes, u"condition") != u"cell-content()=0") {
        style.conditional.push_back(styleOf(valueOf(attributes, u"apply-style-name")));
    } else if (name == u"table-properties" && valueOf(attributes, u"display") == u"false") {
        m_hiding.insert(m_current);
    } else if (name == u"table-cell-properties") {
        take(u"background-color", style.fill);
        Borders& borders = style.borders;
        for (const auto& [attribute, weight] : {std::pair{u"border-left", &borders.left},
                                                {u"border-right", &borders.right},
                                                {u"border-top", &borders.top},
                                                {u"border-bottom", &borders.bottom}}) {
            const QStringView own = valueOf(attributes, attribute);
            if (const QStringView border = own.isEmpty() ? valueOf(attributes, u"border") : own;
                !border.isEmpty())
                *weight = weightOf(border);
        }
    }
}

} // namespace sudoku::io
