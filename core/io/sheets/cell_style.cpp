#include "core/io/sheets/cell_style.h"

#include <QRegularExpression>

namespace sudoku::io {

namespace {

/// Returns the section of a number format that is for the value, without its literal text.
QString sectionFor(QString format, const QString& text, bool isNumber)
{
    static const QRegularExpression literal(R"("[^"]*"|[\\_*].)");
    static const QRegularExpression condition(R"(\[([<>=]+)(-?[\d.]+)\])");
    const QStringList sections = format.remove(literal).toLower().split(';');
    if (!isNumber)
        return sections.size() > 3 ? sections.last() : "@";
    // A format that hides only zeros hides no digit, and the zeros still show where the board ends.
    const double value = std::max(1.0, text.toDouble());
    for (const QString& section : sections) {
        const QRegularExpressionMatch test = condition.match(section);
        const double bound = test.capturedView(2).toDouble();
        if (!test.hasMatch()
            || test.capturedView(1).contains(value < bound ? u'<' : (value > bound ? u'>' : u'=')))
            return section;
    }
    return "general";
}

} // namespace

Sight sightOf(const CellStyle& style, const CellStyle& overlay, const QString& text, bool isNumber)
{
    const auto part = [&](QString CellStyle::* member) {
        return (overlay.*member).isEmpty() ? style.*member : overlay.*member;
    };
    QString ink = part(&CellStyle::ink);
    if (const QString format = part(&CellStyle::format); !format.isEmpty()) {
        static const QRegularExpression placeholder(R"(\[[^\]]*\](*SKIP)(*FAIL)|[0#?@dmyhs]|general)");
        static const QRegularExpression colour(R"(\[(#\w+|[a-z]{3,}\d*)\])");
        const QString section = sectionFor(format, text, isNumber);
        if (!section.contains(placeholder))
            return Sight::Hidden;
        if (const QString named = colour.match(section).captured(1); !named.isEmpty())
            ink = named == u"color2" ? "white" : named;
    }
    const QString fill =
        part(&CellStyle::fill).isEmpty() ? "white" : blended(part(&CellStyle::fill), "white");
    return ink == u"auto" ? std::min(sightOf("black", fill), Sight::Unsure) : sightOf(ink, fill);
}

} // namespace sudoku::io
