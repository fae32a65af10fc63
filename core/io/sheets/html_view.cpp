#include "core/io/sheets/html_view.h"

#include <QRegularExpression>

namespace sudoku::io {

namespace {

bool hides(const QString& style)
{
    static const QRegularExpression hiding(
        R"((?<![\w-])(?:display\s*:\s*none|visibility\s*:\s*(?:hidden|collapse)|opacity\s*:\s*0(?![.\d])))",
        QRegularExpression::CaseInsensitiveOption);
    return !style.isEmpty() && style.contains(hiding);
}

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

} // namespace

HtmlView::HtmlView(const xmlDoc& page)
{
    readStyleSheets(page.children);
}

void HtmlView::readStyleSheets(const xmlNode* first)
{
    for (const xmlNode* node = first; node; node = node->next) {
        if (tagOf(*node) != "style") {
            readStyleSheets(node->type == XML_ELEMENT_NODE ? node->children : nullptr);
            continue;
        }
        static const QRegularExpression comment(R"(/\*(?:[^*]++|\*(?!/))*+(?:\*/)?|<!--|-->)");
        const QString sheet = node->children && attributeOf(*node, "media") != u"print"
                                  ? textIn(*node->children).remove(comment)
                                  : QString();
        // Rules inside a block such as @media apply only at times, so only those at the top count.
        qsizetype depth = 0;
        for (const QStringView rule : QStringView(sheet).tokenize(u'}')) {
            const qsizetype opened = rule.count('{');
            if (depth == 0 && opened == 1 && hides(rule.sliced(rule.indexOf('{')).toString())) {
                for (const QStringView selector : rule.first(rule.indexOf('{')).tokenize(u','))
                    m_hiding.insert(selector.trimmed().toString());
            }
            depth = std::max<qsizetype>(0, depth + opened - 1);
        }
    }
}

bool HtmlView::isHidden(const xmlNode& element) const
{
    if (tagOf(element) == "template"
        || (hasTag(element, {"details", "dialog"}) && attributeOf(element, "open").isNull()))
        return true;
    const QString style = attributeOf(element, "style");
    if (!attributeOf(element, "hidden").isNull() || hides(style))
        return true;
    // The element's own style wins over a style sheet.
    if (m_hiding.isEmpty() || style.contains(u"display") || style.contains(u"visibility"))
        return false;
    const QString tag = QString::fromStdString(std::string(tagOf(element)));
    const auto isNamed = [&](const QString& selector) {
        return m_hiding.contains(selector) || m_hiding.contains(tag + selector);
    };
    return isNamed('#' + attributeOf(element, "id"))
           || std::ranges::any_of(attributeOf(element, "class").split(' '),
                                  [&](const QString& name) { return isNamed('.' + name); });
}

HtmlView::Shown HtmlView::shownFrom(const xmlNode* first) const
{
    Shown shown;
    for (const xmlNode* node = first; node; node = node->next)
        add(*node, false, shown);
    return shown;
}

void HtmlView::add(const xmlNode& node, bool keepsSpaces, Shown& shown) const
{
    if (node.type != XML_TEXT_NODE
        && (node.type != XML_ELEMENT_NODE || hasTag(node, {"table", "tr", "td", "th", "script", "style"})))
        return;
    if (node.type == XML_TEXT_NODE && keepsSpaces) {
        shown.text += textIn(node);
    } else if (node.type == XML_TEXT_NODE) {
        addCollapsed(shown.text, textIn(node));
    } else if (isHidden(node)) {
        Shown inside;
        addElement(node, keepsSpaces, inside);
        shown.hiddenText += inside.text + '\n' + inside.hiddenText;
    } else {
        addElement(node, keepsSpaces, shown);
    }
}

void HtmlView::addElement(const xmlNode& element, bool keepsSpaces, Shown& shown) const
{
    const std::string_view tag = tagOf(element);
    if (tag == "input") {
        if (const QString type = attributeOf(element, "type").toLower();
            type != u"hidden" && type != u"checkbox" && type != u"radio")
            shown.text += attributeOf(element, "value");
    } else if (hasTag(element, {"img", "canvas", "svg", "object"})) {
        const QString label = attributeOf(element, "alt").trimmed();
        const bool isDigit = label.size() == 1 && label[0].isDigit();
        shown.text += isDigit ? label : QString();
        shown.hasPicture = shown.hasPicture || !isDigit;
    } else if (tag == "br") {
        shown.text += '\n';
    } else if (tag == "option" && attributeOf(element, "selected").isNull()) {
        return;
    }
    const bool isBlock = hasTag(element, {"p", "div", "pre", "li", "h1", "h2", "h3", "h4", "h5", "h6",
                                          "title", "section", "blockquote", "textarea"});
    if (isBlock)
        endLine(shown.text);
    const bool isPreformatted = keepsSpaces || hasTag(element, {"pre", "textarea"})
                                || attributeOf(element, "style").remove(' ').contains(u"white-space:pre");
    for (const xmlNode* child = element.children; child; child = child->next)
        add(*child, isPreformatted, shown);
    if (isBlock)
        endLine(shown.text);
}

} // namespace sudoku::io
