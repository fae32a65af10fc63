#include "core/io/sheets/html.h"

#include "core/io/sheets/html_looks.h"

namespace sudoku::io {

namespace {

void endLine(QString& text)
{
    if (!text.isEmpty() && !text.endsWith('\n'))
        text += '\n';
}

/// Adds text as a browser does outside <pre>: a run of white space is one space, and none at the start of a
/// line.
void addCollapsed(QString& text, const QString& more)
{
    for (const QChar c : more) {
        if (c > ' ')
            text += c;
        else if (!text.isEmpty() && text.back() > ' ')
            text += ' ';
    }
}

/// Finds the option that a list shows: the last that is selected, or else the first that can be.
void findChosen(const xmlNode& list, const xmlNode*& chosen)
{
    for (const xmlNode* child = list.children; child; child = child->next) {
        if (tagOf(*child) == "optgroup")
            findChosen(*child, chosen);
        else if (tagOf(*child) == "option"
                 && (!attributeOf(*child, "selected").isNull()
                     || (!chosen && attributeOf(*child, "disabled").isNull())))
            chosen = child;
    }
}

/// Some of the text of a page, with a line for each block. A form field gives its value, and a picture its
/// label if that is a digit.
class HtmlView
{
public:
    enum Part : std::uint8_t {
        Shown,
        Hidden,
        Otherwise, ///< what is shown if each element that is unsure is the other way
    };

    /// Takes `part` of what `element` holds, apart from any table in it.
    HtmlView(const Looks& looks, Part part, const xmlNode& element, bool isRemoved)
        : m_looks(looks)
        , m_part(part)
    {
        addContent(element, false, isRemoved);
    }

    QString text;
    bool hasPicture = false; ///< one that has no such label

private:
    void addContent(const xmlNode& element, bool keepsSpaces, bool isRemoved)
    {
        const Look look = m_looks.value(&element);
        isRemoved = isRemoved || look.isRemoved;
        const bool isTaken =
            (isRemoved || look.hidesText) == (m_part == Hidden || (m_part == Otherwise && look.isUnsure));
        const bool isBlock = hasTag(element, {"p", "div", "pre", "li", "h1", "h2", "h3", "h4", "h5", "h6",
                                              "title", "section", "blockquote", "textarea"})
                             && (!isRemoved || m_part != Shown);
        if (isBlock)
            endLine(text);
        if (isTaken)
            addOwn(element);
        if (m_part == Otherwise && look.mayAddDigit && !isRemoved)
            text += '1';
        keepsSpaces = keepsSpaces || hasTag(element, {"pre", "textarea"})
                      || attributeOf(element, "style").remove(' ').contains(u"white-space:pre");
        for (const xmlNode* child = element.children; child && tagOf(element) != "select";
             child = child->next) {
            if (child->type == XML_ELEMENT_NODE
                && !hasTag(*child, {"table", "tr", "td", "th", "script", "style"}))
                addContent(*child, keepsSpaces, isRemoved);
            else if (child->type == XML_TEXT_NODE && isTaken && keepsSpaces)
                text += textIn(*child);
            else if (child->type == XML_TEXT_NODE && isTaken)
                addCollapsed(text, textIn(*child));
        }
        if (isBlock)
            endLine(text);
    }

    /// Adds what an element shows that is not text inside it.
    void addOwn(const xmlNode& element)
    {
        if (tagOf(element) == "input") {
            text += attributeOf(element, "value");
        } else if (tagOf(element) == "select") {
            const xmlNode* chosen = nullptr;
            findChosen(element, chosen);
            addCollapsed(text, chosen && chosen->children ? textIn(*chosen->children) : QString());
        } else if (hasTag(element, {"img", "canvas", "svg", "object"})) {
            const QString label = attributeOf(element, "alt").trimmed();
            const bool isDigit = label.size() == 1 && label[0].isDigit();
            text += isDigit ? label : QString();
            hasPicture = hasPicture || !isDigit;
        } else if (tagOf(element) == "br") {
            text += '\n';
        }
    }

    const Looks& m_looks;
    Part m_part;
};

struct Element {
    const xmlNode* node;
    bool isHidden; ///< by itself, or by an element between it and the one that was searched
};

using Elements = std::vector<Element>;

struct TableRow {
    Elements cells;
    bool isHidden = false;
};

using TableRows = std::vector<TableRow>;

bool isThreeByThree(const TableRows& rows)
{
    return rows.size() == 3
           && std::ranges::all_of(rows, [](const TableRow& row) { return row.cells.size() == 3; });
}

/// Turns the tables of a page into sheets.
class TableGatherer
{
public:
    explicit TableGatherer(const Looks& looks)
        : m_looks(looks)
    {
    }

    /// Adds the tables among `first` and the nodes after it, and those inside them.
    void gather(const xmlNode* first, bool isHidden, std::vector<StoredSheet>& sheets) const
    {
        for (const auto& [table, hidden] : find(first, {"table"})) {
            const TableRows rows = rowsOf(*table);
            const std::optional<TableRows> ofBoxes = rowsOfBoxes(rows);
            StoredSheet& sheet = sheets.emplace_back(sheetOf(ofBoxes.value_or(rows)));
            sheet.name = QString("table %1").arg(sheets.size());
            const auto showsText = [](const SheetCell& cell) {
                return !cell.isHidden && !cell.text.isEmpty();
            };
            sheet.isHidden = isHidden || hidden
                             || (std::ranges::any_of(sheet.cells, &SheetCell::isHidden)
                                 && std::ranges::none_of(sheet.cells, showsText));
            if (!ofBoxes)
                gather(table->children, isHidden || hidden, sheets);
        }
    }

private:
    /// Returns the elements with one of `tags`, but none inside a table. An unclosed tag leaves a cell or a
    /// row inside the one before it, so these are searched too.
    Elements find(const xmlNode* first, std::initializer_list<std::string_view> tags) const
    {
        Elements found;
        findInto(found, first, tags, false);
        return found;
    }

    void findInto(Elements& found, const xmlNode* first, std::initializer_list<std::string_view> tags,
                  bool isHidden) const
    {
        for (const xmlNode* node = first; node; node = node->next) {
            if (node->type != XML_ELEMENT_NODE)
                continue;
            const bool hidden = isHidden || m_looks.value(node).isRemoved;
            if (hasTag(*node, tags))
                found.push_back({node, hidden});
            if (tagOf(*node) != "table" && (tagOf(*node) != "tr" || *tags.begin() != "td"))
                findInto(found, node->children, tags, hidden);
        }
    }

    TableRows rowsOf(const xmlNode& table) const
    {
        // A browser draws the head first and the foot last, wherever they stand.
        Elements found = find(table.children, {"tr"});
        std::ranges::stable_sort(found, {}, [](const Element& row) {
            const xmlNode* group = row.node->parent;
            while (!hasTag(*group, {"thead", "tbody", "tfoot", "table"}))
                group = group->parent;
            return tagOf(*group) == "thead" ? -1 : static_cast<int>(tagOf(*group) == "tfoot");
        });
        TableRows rows;
        for (const auto& [row, isHidden] : found)
            rows.push_back({find(row->children, {"td", "th"}), isHidden});
        return rows;
    }

    /// If the cell holds one 3x3 table, returns its rows.
    std::optional<TableRows> boxIn(const xmlNode& cell) const
    {
        const Elements tables = find(cell.children, {"table"});
        const TableRows rows =
            tables.size() == 1 && !tables[0].isHidden ? rowsOf(*tables[0].node) : TableRows();
        return isThreeByThree(rows) ? std::optional(rows) : std::nullopt;
    }

    /// If each cell of a 3x3 table holds a 3x3 table, returns the nine rows that they make together.
    std::optional<TableRows> rowsOfBoxes(const TableRows& outer) const
    {
        if (!isThreeByThree(outer))
            return std::nullopt;
        TableRows rows(9);
        for (std::size_t box = 0; box < 9; ++box) {
            const std::optional<TableRows> inner = boxIn(*outer[box / 3].cells[box % 3].node);
            if (!inner)
                return std::nullopt;
            for (std::size_t row = 0; row < 3; ++row)
                std::ranges::copy((*inner)[row].cells, std::back_inserter(rows[box / 3 * 3 + row].cells));
        }
        return rows;
    }

    SheetCell cellOf(const Element& element, qint64 row, qint64 column) const
    {
        const auto view = [&](HtmlView::Part part) {
            return HtmlView(m_looks, part, *element.node, element.isHidden);
        };
        const HtmlView shown = view(HtmlView::Shown);
        const QString text = shown.text.trimmed();
        const QString otherwise = view(HtmlView::Otherwise).text.trimmed();
        const QString hidden = text.isEmpty() ? view(HtmlView::Hidden).text.trimmed() : QString();
        return {.row = row,
                .column = static_cast<int>(column),
                .text = hidden.size() == 1 ? hidden : text,
                .hasPicture = shown.hasPicture && text.isEmpty(),
                .isHidden = hidden.size() == 1,
                .isUnsure = otherwise != text && hasDigit(text + otherwise)};
    }

    /// Adds a cell that spans `range`. Empty cells are kept too, since they show where the table ends.
    void addCell(const Element& cell, const Region& range, StoredSheet& sheet) const
    {
        if (const auto box =
                range.rows.size() == 3 && range.columns.size() == 3 ? boxIn(*cell.node) : std::nullopt) {
            for (int at = 0; at < 9; ++at)
                sheet.cells.push_back(cellOf((*box)[at / 3].cells[at % 3], range.rows.begin + at / 3,
                                             range.columns.begin + at % 3));
            return;
        }
        sheet.cells.push_back(cellOf(cell, range.rows.begin, range.columns.begin));
        if (range.rows.size() * range.columns.size() > 1)
            sheet.merges.push_back(range);
    }

    StoredSheet sheetOf(const TableRows& rows) const
    {
        constexpr int widestSpan = 100;
        StoredSheet sheet{.kind = CellTable::WebPage};
        std::vector<qint64> freeFrom(1); // for each column, the first row that no cell from above reaches
        for (qint64 row = 1; row <= std::ssize(rows); ++row) {
            if (rows[row - 1].isHidden)
                sheet.hidden.rows.append({row, row + 1});
            qsizetype column = 1;
            for (const Element& cell : rows[row - 1].cells) {
                while (column < std::ssize(freeFrom) && freeFrom[column] > row)
                    ++column;
                const auto span = [&](const char* name) {
                    return std::clamp(attributeOf(*cell.node, name).toInt(), 1, widestSpan);
                };
                const Region range{{row, row + span("rowspan")}, {column, column + span("colspan")}};
                addCell(cell, range, sheet);
                freeFrom.resize(std::max<qsizetype>(std::ssize(freeFrom), range.columns.end));
                std::fill_n(freeFrom.begin() + column, range.columns.size(), range.rows.end);
                column = range.columns.end;
            }
        }
        sortCells(sheet);
        return sheet;
    }

    const Looks& m_looks;
};

} // namespace

std::variant<WebPage, Diagnostic> parseHtml(const QString& html)
{
    const std::variant<HtmlTree, Diagnostic> parsed = treeOf(html);
    if (const auto* error = std::get_if<Diagnostic>(&parsed))
        return *error;
    const xmlDoc& tree = *std::get<HtmlTree>(parsed);
    const std::optional<Looks> looks = looksOf(tree);
    if (!looks)
        return Diagnostic{Cause::PageTooLarge};
    const auto textOf = [&](HtmlView::Part part) {
        QString text;
        for (const xmlNode* root = tree.children; root; root = root->next)
            text += root->type == XML_ELEMENT_NODE ? HtmlView(*looks, part, *root, false).text : QString();
        return text;
    };
    WebPage page{.text = textOf(HtmlView::Shown),
                 .hiddenText = textOf(HtmlView::Hidden),
                 .otherText = textOf(HtmlView::Otherwise)};
    TableGatherer(*looks).gather(tree.children, false, page.tables);
    return page;
}

} // namespace sudoku::io
