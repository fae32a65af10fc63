#include "core/io/sheets/html_tree.h"

#include <QRegularExpression>

#include <algorithm>

namespace sudoku::io {

namespace {

/// libxml2 gives up at this depth.
constexpr int deepestPage = 256;
/// The tree takes some hundred bytes a tag.
constexpr int mostTags = 200'000;

struct Input {
    QByteArrayView rest;
    const htmlParserCtxt* parser;
    bool hasTooManyAttributes = false;
};

/// The parser compares each attribute of a tag with every other. So it is fed in parts, and stopped once the
/// room that it has made for them, two places each and doubled when full, shows that a tag is past the limit.
int feed(void* state, char* buffer, int size)
{
    Input& input = *static_cast<Input*>(state);
    QT_WARNING_PUSH
    QT_WARNING_DISABLE_DEPRECATED
    input.hasTooManyAttributes = input.parser->maxatts > 8 * mostAttributes;
    QT_WARNING_POP
    const qsizetype count = input.hasTooManyAttributes ? 0 : std::min<qsizetype>(size, input.rest.size());
    std::copy_n(input.rest.begin(), count, buffer);
    input.rest = input.rest.sliced(count);
    return static_cast<int>(count);
}

std::optional<Cause> limitPassedBy(const xmlNode& node, int depth)
{
    if (depth >= deepestPage)
        return Cause::PageTooLarge;
    int attributes = 0;
    for (const xmlAttr* attribute = node.properties; attribute; attribute = attribute->next)
        ++attributes;
    std::optional<Cause> cause =
        attributes > mostAttributes ? std::optional(Cause::TooManyAttributes) : std::nullopt;
    for (const xmlNode* child = node.children; child && !cause; child = child->next)
        cause = child->type == XML_ELEMENT_NODE ? limitPassedBy(*child, depth + 1) : std::nullopt;
    return cause;
}

/// Puts the rows that stand directly in a table into a tbody, as a browser does. Style rules may name it.
void addTableBodies(xmlNode* first)
{
    xmlNode* body = nullptr;
    for (xmlNode* node = first; node; node = node->next) {
        if (node->type == XML_ELEMENT_NODE)
            addTableBodies(node->children);
        if (tagOf(*node) != "tr" || tagOf(*node->parent) != "table")
            continue;
        if (!body || xmlPreviousElementSibling(node) != body)
            body = xmlAddPrevSibling(
                node, xmlNewDocNode(node->doc, nullptr, reinterpret_cast<const xmlChar*>("tbody"), nullptr));
        // The body takes the row's place, so that the loop goes on after it.
        xmlAddNextSibling(node, body);
        xmlUnlinkNode(node);
        node = xmlAddChild(body, node)->parent;
    }
}

std::string_view viewOf(const xmlChar* text)
{
    return text ? reinterpret_cast<const char*>(text) : "";
}

} // namespace

std::variant<HtmlTree, Diagnostic> treeOf(const QString& html)
{
    if (html.count('<') > mostTags)
        return Diagnostic{Cause::PageTooLarge};
    [[maybe_unused]] static const bool isInitialised = (xmlInitParser(), true);
    // The parser would act on a tag with which a script's text begins.
    static const QRegularExpression tagThatStartsAScript(R"(<script[^<>]*+>\K(?=<))",
                                                         QRegularExpression::CaseInsensitiveOption);
    // The parser would take a null character for the end, and a browser goes on.
    const QByteArray bytes = QString(html).replace(tagThatStartsAScript, " ").toUtf8().replace('\0', ' ');
    const std::unique_ptr<htmlParserCtxt, void (*)(htmlParserCtxt*)> parser(htmlNewParserCtxt(),
                                                                            htmlFreeParserCtxt);
    Input input{bytes, parser.get()};
    // Without HTML_PARSE_RECOVER, a script would end at the first end tag in it.
    HtmlTree tree(htmlCtxtReadIO(parser.get(), feed, nullptr, &input, nullptr, "UTF-8",
                                 HTML_PARSE_RECOVER | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING
                                     | HTML_PARSE_NONET | HTML_PARSE_IGNORE_ENC),
                  xmlFreeDoc);
    if (input.hasTooManyAttributes)
        return Diagnostic{Cause::TooManyAttributes};
    if (!tree || !xmlDocGetRootElement(tree.get()))
        return Diagnostic{Cause::NoBoard, {1}};
    // What follows </html> becomes a root of its own.
    for (const xmlNode* root = tree->children; root; root = root->next) {
        if (const auto cause = root->type == XML_ELEMENT_NODE ? limitPassedBy(*root, 1) : std::nullopt)
            return Diagnostic{*cause};
    }
    addTableBodies(tree->children);
    return tree;
}

std::string_view tagOf(const xmlNode& node)
{
    return node.type == XML_ELEMENT_NODE ? viewOf(node.name) : std::string_view();
}

bool hasTag(const xmlNode& node, std::initializer_list<std::string_view> tags)
{
    return std::ranges::find(tags, tagOf(node)) != tags.end();
}

QString attributeOf(const xmlNode& node, std::string_view name)
{
    for (const xmlAttr* attribute = node.properties; attribute; attribute = attribute->next) {
        if (viewOf(attribute->name) == name)
            return attribute->children ? textIn(*attribute->children) : QString("");
    }
    return {};
}

QString textIn(const xmlNode& text)
{
    const std::string_view content = viewOf(text.content);
    return QString::fromUtf8(content.data(), std::ssize(content));
}

} // namespace sudoku::io
