// Takes the text and the tables of a page.

#include "core/io/sheets/html.h"

namespace sudoku::io {

namespace {

/// Finds the option that a list shows: the last that is selected, or else the first that can be.
const HtmlNode* chosenIn(const HtmlNode& list, const HtmlNode* chosen = nullptr)
{
    for (const HtmlNode& child : list.children) {
        if (child.tag == "optgroup")
            chosen = chosenIn(child, chosen);
        else if (child.tag == "option"
                 && (child.attributes.contains("selected")
                     || (!chosen && !child.attributes.contains("disabled"))))
            chosen = &child;
    }
    return chosen;
}

/// Gathers a part of the text of a page. A form field gives its value, and a picture its label if that is a
/// digit.
struct PageText {
    TextPart part;
    QString text;
    bool hasPicture = false; ///< one that has no such label

    /// Adds what `element` holds, apart from any table in it.
    PageText& add(const HtmlNode& element, bool isRemoved, bool keepsSpaces = false)
    {
        isRemoved = isRemoved || element.isRemoved;
        const bool isTaken =
            (isRemoved || element.hidesText)
            == (part == TextPart::Hidden || (part == TextPart::Otherwise && element.isUnsure));
        const bool isBlock = element.isAnyOf({"p", "div", "pre", "li", "h1", "h2", "h3", "h4", "h5", "h6",
                                              "title", "section", "blockquote", "textarea"})
                             && (!isRemoved || part != TextPart::Shown);
        if (isBlock)
            endLine();
        if (isTaken)
            addOwn(element);
        if (part == TextPart::Otherwise && element.mayAddDigit && !isRemoved)
            text += '1';
        keepsSpaces = keepsSpaces || element.isAnyOf({"pre", "textarea"})
                      || element.attributes.value("style").remove(' ').contains(u"white-space:pre");
        for (const HtmlNode& child : element.children) {
            if (element.tag == "select" || child.isAnyOf({"table", "tr", "td", "th", "script", "style"}))
                continue;
            if (child.isElement())
                add(child, isRemoved, keepsSpaces);
            else if (isTaken)
                addText(child.text, keepsSpaces);
        }
        if (isBlock)
            endLine();
        return *this;
    }

    /// Adds what an element shows that is not text inside it.
    void addOwn(const HtmlNode& element)
    {
        if (element.tag == "input") {
            text += element.attributes["value"];
        } else if (const HtmlNode* option = element.tag == "select" ? chosenIn(element) : nullptr) {
            addText(option->firstText(), false);
        } else if (element.isAnyOf({"img", "canvas", "svg", "object"})) {
            const QString label = element.attributes["alt"].trimmed();
            const bool isDigit = label.size() == 1 && label[0].isDigit();
            text += isDigit ? label : QString();
            hasPicture = hasPicture || !isDigit;
        } else if (element.tag == "br") {
            text += '\n';
        }
    }

    /// Unless spaces are kept, a run of white space is one space, and none at the start of a line.
    void addText(const QString& more, bool keepsSpaces)
    {
        for (const QChar c : more) {
            if (keepsSpaces || c > ' ')
                text += c;
            else if (!text.isEmpty() && text.back() > ' ')
                text += ' ';
        }
    }

    void endLine()
    {
        if (!text.isEmpty() && !text.endsWith('\n'))
            text += '\n';
    }
};

/// A table, a row or a cell, with what the elements between it and the one that was searched do to it.
struct TablePart {
    const HtmlNode* node = nullptr;
    bool isHidden = false;
    int order = 0;          ///< a browser draws a table's head first and its foot last, wherever they stand
    QList<TablePart> cells; ///< of a row
};

using TableParts = QList<TablePart>;

/// Finds the elements with one of `tags`, but none inside a table. An unclosed tag leaves a cell or a row
/// inside the one before it, so these are searched too.
TableParts partsIn(const TablePart& parent, HtmlNode::Tags tags)
{
    TableParts found;
    for (const HtmlNode& node : parent.node->children) {
        TablePart part{&node, parent.isHidden || node.isRemoved, parent.order};
        if (node.isAnyOf({"thead", "tbody", "tfoot"}))
            part.order = node.tag == "thead" ? -1 : static_cast<int>(node.tag == "tfoot");
        if (node.isAnyOf(tags))
            found << part;
        if (node.tag != "table" && (node.tag != "tr" || *tags.begin() != "td"))
            found += partsIn(part, tags);
    }
    return found;
}

TableParts rowsOf(const TablePart& table)
{
    TableParts rows = partsIn({table.node}, {"tr"});
    std::ranges::stable_sort(rows, {}, &TablePart::order);
    for (TablePart& row : rows)
        row.cells = partsIn({row.node}, {"td", "th"});
    return rows;
}

/// Returns the nine cells of a 3x3 table, and none of any other.
TableParts threeByThree(const TableParts& rows)
{
    const auto hasThree = [](const TablePart& row) { return row.cells.size() == 3; };
    return rows.size() == 3 && std::ranges::all_of(rows, hasThree)
               ? rows[0].cells + rows[1].cells + rows[2].cells
               : TableParts();
}

/// If the cell holds one 3x3 table, returns the cells of that.
TableParts boxIn(const TablePart& cell)
{
    const TableParts tables = partsIn({cell.node}, {"table"});
    return tables.size() == 1 && !tables[0].isHidden ? threeByThree(rowsOf(tables[0])) : TableParts();
}

SheetCell cellOf(const TablePart& cell, qint64 row, qint64 column)
{
    const auto gathered = [&](TextPart part) { return PageText{part}.add(*cell.node, cell.isHidden); };
    const PageText shown = gathered(TextPart::Shown);
    const QString text = shown.text.trimmed();
    const QString otherwise = gathered(TextPart::Otherwise).text.trimmed();
    const QString hidden = text.isEmpty() ? gathered(TextPart::Hidden).text.trimmed() : QString();
    return {.row = row,
            .column = static_cast<int>(column),
            .text = hidden.size() == 1 ? hidden : text,
            .hasPicture = shown.hasPicture && text.isEmpty(),
            .isHidden = hidden.size() == 1,
            .isUnsure = otherwise != text && hasDigit(text + otherwise)};
}

/// Adds a cell that spans `range`. Empty cells are kept too, since they show where the table ends.
void addCell(const TablePart& cell, const Region& range, StoredSheet& sheet)
{
    const TableParts box = range.rows.size() == 3 && range.columns.size() == 3 ? boxIn(cell) : TableParts();
    for (int at = 0; at < box.size(); ++at)
        sheet.cells.push_back(cellOf(box[at], range.rows.begin + at / 3, range.columns.begin + at % 3));
    if (!box.isEmpty())
        return;
    sheet.cells.push_back(cellOf(cell, range.rows.begin, range.columns.begin));
    if (range.rows.size() * range.columns.size() > 1)
        sheet.merges.push_back(range);
}

/// If the table `isOfBoxes`, each of its cells spans three rows and three columns.
StoredSheet sheetOf(const TableParts& rows, bool isOfBoxes)
{
    constexpr int widestSpan = 100;
    StoredSheet sheet{.kind = CellTable::WebPage};
    std::vector<qint64> freeFrom(1); // for each column, the first row that no cell from above reaches
    for (Range lines{1, 1}; const TablePart& row : rows) {
        lines = {lines.end, lines.end + (isOfBoxes ? 3 : 1)};
        if (row.isHidden)
            sheet.hidden.rows.append(lines);
        qsizetype column = 1;
        for (const TablePart& cell : row.cells) {
            while (column < std::ssize(freeFrom) && freeFrom[column] > lines.begin)
                ++column;
            const auto span = [&](qsizetype first, const char* name) {
                return Range{
                    first,
                    first + (isOfBoxes ? 3 : std::clamp(cell.node->attributes[name].toInt(), 1, widestSpan))};
            };
            const Region range{span(lines.begin, "rowspan"), span(column, "colspan")};
            addCell(cell, range, sheet);
            freeFrom.resize(std::max<qsizetype>(std::ssize(freeFrom), range.columns.end));
            std::fill_n(freeFrom.begin() + column, range.columns.size(), range.rows.end);
            column = range.columns.end;
        }
    }
    sortCells(sheet);
    return sheet;
}

/// Adds the tables inside `parent`, and those inside them.
void addTables(const TablePart& parent, std::vector<StoredSheet>& sheets)
{
    for (const TablePart& table : partsIn(parent, {"table"})) {
        const TableParts rows = rowsOf(table);
        const auto holdsBox = [](const TablePart& cell) { return !boxIn(cell).isEmpty(); };
        const bool isOfBoxes = std::ranges::count_if(threeByThree(rows), holdsBox) == 9;
        StoredSheet& sheet = sheets.emplace_back(sheetOf(rows, isOfBoxes));
        sheet.name = QString("table %1").arg(sheets.size());
        const auto showsText = [](const SheetCell& cell) { return !cell.isHidden && !cell.text.isEmpty(); };
        sheet.isHidden = table.isHidden
                         || (std::ranges::any_of(sheet.cells, &SheetCell::isHidden)
                             && std::ranges::none_of(sheet.cells, showsText));
        if (!isOfBoxes)
            addTables(table, sheets);
    }
}

} // namespace

QString textOf(const HtmlNode& page, TextPart part)
{
    return PageText{part}.add(page, false).text;
}

std::vector<StoredSheet> tablesOf(const HtmlNode& page)
{
    std::vector<StoredSheet> sheets;
    addTables({&page}, sheets);
    return sheets;
}

} // namespace sudoku::io
