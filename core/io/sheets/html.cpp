#include "core/io/sheets/html.h"

#include "core/io/documents/tag_guard.h"

#include <QRegularExpression>

#include <gumbo.h>

#include <memory>

namespace sudoku::io {

namespace {

using Nodes = std::vector<const GumboNode*>;

/// The parser's time grows with the square of the depth, and its memory by about a kilobyte a tag.
constexpr int deepestPage = 256;
constexpr int mostTags = 200'000;

/// Counts tags and depth roughly, without a parser. Elements that may be left unclosed add no depth.
bool isWithinLimits(const QByteArray& html)
{
    static const QRegularExpression tag(R"(<(/?)([a-zA-Z][a-zA-Z0-9]*+)[^<>]*?(/?)>)");
    static const QStringList flat =
        QString(
            "area base br col colgroup dd dt hr img input li link meta option p param source tbody td tfoot th thead tr wbr")
            .split(' ');
    if (html.count('<') > mostTags)
        return false;
    QStringList open;
    for (const auto& match : tag.globalMatch(QString::fromLatin1(html))) {
        const QString name = match.captured(2).toLower();
        if (flat.contains(name) || (match.capturedLength(3) > 0 && (open.contains("svg") || name == "svg")))
            continue;
        if (match.capturedLength(1) == 0)
            open << name;
        else if (const qsizetype at = open.lastIndexOf(name); at >= 0)
            open.remove(at, name == "table" ? open.size() - at : 1);
        if (open.size() > deepestPage)
            return false;
    }
    return true;
}

GumboTag tagOf(const GumboNode& node)
{
    return node.type == GUMBO_NODE_ELEMENT ? node.v.element.tag : GUMBO_TAG_LAST;
}

Nodes childrenOf(const GumboNode& node)
{
    if (node.type != GUMBO_NODE_ELEMENT)
        return {};
    const GumboVector& children = node.v.element.children;
    const auto* const* first = reinterpret_cast<const GumboNode* const*>(children.data);
    return {first, first + children.length};
}

QString attributeOf(const GumboNode& node, const char* name)
{
    const GumboAttribute* attribute = gumbo_get_attribute(&node.v.element.attributes, name);
    return attribute ? QString::fromUtf8(attribute->value) : QString();
}

/// The nearest descendants with one of these tags, but none inside another table.
Nodes findAll(const GumboNode& node, std::initializer_list<GumboTag> tags)
{
    Nodes found;
    for (const GumboNode* child : childrenOf(node)) {
        if (std::ranges::count(tags, tagOf(*child)) > 0)
            found.push_back(child);
        else if (tagOf(*child) != GUMBO_TAG_TABLE)
            std::ranges::copy(findAll(*child, tags), std::back_inserter(found));
    }
    return found;
}

/// What a reader would see of the node, without any table in it. A form field shows its value.
QString textOf(const GumboNode& node)
{
    if (node.type == GUMBO_NODE_TEXT || node.type == GUMBO_NODE_WHITESPACE)
        return QString::fromUtf8(node.v.text.text);
    const GumboTag tag = tagOf(node);
    if (tag == GUMBO_TAG_INPUT)
        return attributeOf(node, "type").compare("hidden", Qt::CaseInsensitive) == 0
                   ? QString()
                   : attributeOf(node, "value");
    const bool isUnchosen =
        tag == GUMBO_TAG_OPTION && !gumbo_get_attribute(&node.v.element.attributes, "selected");
    if (tag == GUMBO_TAG_TABLE || tag == GUMBO_TAG_SCRIPT || tag == GUMBO_TAG_STYLE || isUnchosen)
        return {};
    QString text;
    for (const GumboNode* child : childrenOf(node))
        text += textOf(*child);
    constexpr std::array blocks{GUMBO_TAG_BR, GUMBO_TAG_P,  GUMBO_TAG_DIV, GUMBO_TAG_PRE,  GUMBO_TAG_LI,
                                GUMBO_TAG_H1, GUMBO_TAG_H2, GUMBO_TAG_H3,  GUMBO_TAG_TITLE};
    return std::ranges::count(blocks, tag) > 0 && !text.endsWith('\n') ? text + '\n' : text;
}

std::vector<Nodes> cellsOf(const GumboNode& table)
{
    std::vector<Nodes> rows;
    for (const GumboNode* row : findAll(table, {GUMBO_TAG_TR}))
        rows.push_back(findAll(*row, {GUMBO_TAG_TD, GUMBO_TAG_TH}));
    return rows;
}

bool isThreeByThree(const std::vector<Nodes>& rows)
{
    return rows.size() == 3 && std::ranges::count(rows, std::size_t{3}, &Nodes::size) == 3;
}

/// If each cell of a 3x3 table holds a 3x3 table, returns the nine rows that they make together.
std::optional<std::vector<Nodes>> rowsOfBoxes(const std::vector<Nodes>& outer)
{
    if (!isThreeByThree(outer))
        return std::nullopt;
    std::vector<Nodes> rows(9);
    for (std::size_t box = 0; box < 9; ++box) {
        const Nodes tables = findAll(*outer[box / 3][box % 3], {GUMBO_TAG_TABLE});
        const std::vector<Nodes> inner = tables.size() == 1 ? cellsOf(*tables[0]) : std::vector<Nodes>();
        if (!isThreeByThree(inner))
            return std::nullopt;
        for (std::size_t row = 0; row < 3; ++row)
            std::ranges::copy(inner[row], std::back_inserter(rows[box / 3 * 3 + row]));
    }
    return rows;
}

StoredSheet sheetOf(const std::vector<Nodes>& rows)
{
    constexpr int widestSpan = 100;
    StoredSheet sheet{.kind = CellTable::WebPage};
    std::vector<qint64> coveredUntil(
        1); // for each column, the last row that a cell from above reaches down to
    for (qint64 row = 1; row <= std::ssize(rows); ++row) {
        std::size_t column = 1;
        for (const GumboNode* cell : rows[row - 1]) {
            while (column < coveredUntil.size() && coveredUntil[column] >= row)
                ++column;
            // Empty cells are kept too, since they show where the table ends.
            sheet.cells.push_back({row, static_cast<int>(column), textOf(*cell).trimmed()});
            const int span = std::clamp(attributeOf(*cell, "colspan").toInt(), 1, widestSpan);
            coveredUntil.resize(std::max(coveredUntil.size(), column + span));
            std::fill_n(coveredUntil.begin() + column, span,
                        row - 1 + std::clamp(attributeOf(*cell, "rowspan").toInt(), 1, widestSpan));
            column += span;
        }
    }
    return sheet;
}

void gatherTables(const GumboNode& node, std::vector<StoredSheet>& sheets)
{
    for (const GumboNode* table : findAll(node, {GUMBO_TAG_TABLE})) {
        const std::vector<Nodes> rows = cellsOf(*table);
        const std::optional<std::vector<Nodes>> ofBoxes = rowsOfBoxes(rows);
        sheets.push_back(sheetOf(ofBoxes.value_or(rows)));
        sheets.back().name = QString("table %1").arg(sheets.size());
        if (!ofBoxes)
            gatherTables(*table, sheets);
    }
}

} // namespace

std::variant<WebPage, Diagnostic> parseHtml(const QByteArray& html)
{
    if (!TagGuard().admits({html.constData(), static_cast<std::size_t>(html.size())}))
        return Diagnostic{Cause::TooManyAttributes};
    if (!isWithinLimits(html))
        return Diagnostic{Cause::PageTooLarge};
    GumboOptions options = kGumboDefaultOptions;
    options.max_errors = 0; // each error would keep a copy of the open elements
    const auto destroy = [&](GumboOutput* output) { gumbo_destroy_output(&options, output); };
    const std::unique_ptr<GumboOutput, decltype(destroy)> output(
        gumbo_parse_with_options(&options, html.constData(), html.size()), destroy);
    WebPage page{.text = textOf(*output->root)};
    gatherTables(*output->root, page.tables);
    return page;
}

} // namespace sudoku::io
