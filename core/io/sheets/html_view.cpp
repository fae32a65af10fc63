#include "core/io/sheets/html_view.h"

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

} // namespace

HtmlView::HtmlView(const Looks& looks, Part part, const xmlNode& element, bool isRemoved)
    : m_looks(looks)
    , m_part(part)
{
    addContent(element, false, isRemoved);
}

void HtmlView::addContent(const xmlNode& element, bool keepsSpaces, bool isRemoved)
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
    for (const xmlNode* child = element.children; child && tagOf(element) != "select"; child = child->next) {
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
void HtmlView::addOwn(const xmlNode& element)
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

} // namespace sudoku::io
