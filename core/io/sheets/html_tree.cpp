// Parses a page with libxml2.

#include "core/io/sheets/html.h"

#include <QRegularExpression>

#include <libxml/HTMLparser.h>

#include <memory>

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

const char* charsOf(const xmlChar* text)
{
    return text ? reinterpret_cast<const char*>(text) : "";
}

QMap<std::string, QString> attributesOf(const xmlNode& element)
{
    QMap<std::string, QString> attributes;
    for (const xmlAttr* each = element.properties; each; each = each->next)
        attributes[charsOf(each->name)] = each->children ? charsOf(each->children->content) : "";
    return attributes;
}

/// Copies `first` and the nodes after it into `parent`. Returns any limit that they are past.
std::optional<Cause> copyNodes(const xmlNode* first, HtmlNode& parent, int depth)
{
    HtmlNode* body = nullptr;
    for (const xmlNode* node = first; node; node = node->next) {
        if ((node->type == XML_TEXT_NODE && parent.tag != "table") || parent.tag == "style")
            parent.children.push_back({.text = charsOf(node->content)});
        if (node->type != XML_ELEMENT_NODE)
            continue;
        HtmlNode element{charsOf(node->name), attributesOf(*node)};
        if (depth >= deepestPage || element.attributes.size() > mostAttributes)
            return depth >= deepestPage ? Cause::PageTooLarge : Cause::TooManyAttributes;
        if (const std::optional<Cause> limit = copyNodes(node->children, element, depth + 1))
            return limit;
        // A browser puts the rows that stand directly in a table into a tbody, and style rules may name that.
        if (element.tag != "tr" || parent.tag != "table")
            body = nullptr;
        else if (!body)
            body = &parent.children.emplace_back(HtmlNode{"tbody"});
        (body ? *body : parent).children.push_back(std::move(element));
    }
    return std::nullopt;
}

} // namespace

std::variant<HtmlNode, Diagnostic> treeOf(const QString& html)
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
    const std::unique_ptr<xmlDoc, void (*)(xmlDoc*)> tree(
        htmlCtxtReadIO(parser.get(), feed, nullptr, &input, nullptr, "UTF-8",
                       HTML_PARSE_RECOVER | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING | HTML_PARSE_NONET
                           | HTML_PARSE_IGNORE_ENC),
        xmlFreeDoc);
    if (input.hasTooManyAttributes)
        return Diagnostic{Cause::TooManyAttributes};
    if (!tree || !xmlDocGetRootElement(tree.get()))
        return Diagnostic{Cause::NoBoard, {1}};
    // A page may have several roots, since what follows </html> becomes one of its own.
    HtmlNode page;
    if (const std::optional<Cause> limit = copyNodes(tree->children, page, 1))
        return Diagnostic{*limit};
    return page;
}

} // namespace sudoku::io
