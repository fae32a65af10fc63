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
    if (name == u"style") {
        m_current = valueOf(attributes, u"name").toString();
        // A file lists a style after its parent.
        if (const Borders inherited = bordersOf(valueOf(attributes, u"parent-style-name"));
            inherited != Borders())
            m_borders.insert(m_current, inherited);
    } else if (name == u"table-properties" && valueOf(attributes, u"display") == u"false") {
        m_hiding.insert(m_current);
    } else if (name == u"table-cell-properties") {
        Borders& borders = m_borders[m_current];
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
