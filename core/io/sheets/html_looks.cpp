#include "core/io/sheets/html_looks.h"

#include "core/io/sheets/colours.h"
#include "core/io/sheets/style_sheet.h"

#include <QRegularExpression>

namespace sudoku::io {

namespace {

/// What a browser does before any rule of the page.
constexpr auto browserRules =
    "[hidden], dialog:not([open]) { display: none }"
    "template, details:not([open]), iframe, textarea table, input:is([type=hidden], [type=checkbox], [type=radio]) { display: none !important }"
    "input, select, textarea, button { color: black; background: white; font-size: medium } a[href] { color: blue }"
    "img, canvas, svg, object { color: picture !important; font-size: medium !important }";

/// What an element hands down to those inside it.
struct Inherited {
    QString ink = "black";
    QString fill = "white";
    bool isRemoved = false;
    bool isInvisible = false;
    bool hasNoSize = false;
    bool mayHide = false;
    bool mayShow = false;
    Declarations variables;

    Sight sight() const
    {
        if (isRemoved || isInvisible || hasNoSize)
            return Sight::Hidden;
        const Sight sight = sightOf(ink, fill);
        return (sight == Sight::Hidden ? mayShow : mayHide) ? Sight::Unsure : sight;
    }
    bool operator==(const Inherited&) const = default;
};

/// Returns a property's value with its variables filled in; nothing if it is that of the parent.
QString valueIn(const Declarations& own, const QString& name, const Declarations& variables)
{
    static const QRegularExpression variable(R"(var\(\s*(--[\w-]+)\s*(?:,((?:[^()]|\([^()]*\))*))?\))");
    static const QRegularExpression notOwn(R"(!\s*important|^(?:inherit|unset|revert)\b)");
    constexpr int mostVariables = 8;
    QString value = own.value(name);
    for (int count = 0; count < mostVariables && value.contains(u"var("); ++count) {
        const QRegularExpressionMatch use = variable.match(value);
        value.replace(use.capturedStart(), use.capturedLength(),
                      variables.value(use.captured(1), use.captured(2)));
    }
    return value.isEmpty() ? value : value.remove(notOwn).trimmed();
}

bool isFadedOut(const Declarations& own, const Declarations& variables)
{
    static const QRegularExpression zero(R"(^0*\.?0[0-4]?%?$)");
    return own.contains("opacity") && valueIn(own, "opacity", variables).contains(zero);
}

bool removes(const Declarations& own, const Declarations& variables)
{
    return valueIn(own, "display", variables) == u"none"
           || valueIn(own, "visibility", variables) == u"collapse"
           || (isFadedOut(own, variables) && !own.contains("may-show"));
}

Inherited inheritedFrom(Inherited style, const Declarations& own)
{
    static const QRegularExpression noSize(R"(^[01](?:px)?(?:$|[/ ])|^0[a-z%]+)");
    static const QRegularExpression notColour(
        R"(\b(?:none|initial|(?:no-)?repeat|scroll)\b|(?<!\S)0%? 0%?$)");
    for (auto declared = own.begin(); declared != own.end(); ++declared) {
        if (declared.key().startsWith(u"--"))
            style.variables.insert(declared.key(), declared.value());
    }
    const auto valueFor = [&](const char* name) { return valueIn(own, name, style.variables); };
    if (const QString ink = valueFor("color"); !ink.isEmpty() && ink != u"currentcolor")
        style.ink = ink == u"initial" || ink == u"windowtext" ? "black" : ink;
    for (const char* name : {"background", "background-image"}) {
        if (const QString fill = valueFor(name).remove(notColour).trimmed(); !fill.isEmpty())
            style.fill = blended(fill == u"currentcolor" ? style.ink : fill, style.fill);
    }
    if (const QString visibility = valueFor("visibility"); !visibility.isEmpty())
        style.isInvisible = visibility == u"hidden";
    if (const QString font = valueFor("font"); !font.isEmpty())
        style.hasNoSize = font.contains(noSize);
    style.isRemoved = style.isRemoved || removes(own, style.variables);
    const bool hasNoRoom = valueFor("overflow") == u"hidden" && own.contains("no-room");
    style.mayHide =
        style.mayHide || own.contains("may-hide") || hasNoRoom || isFadedOut(own, style.variables);
    style.mayShow = style.mayShow || own.contains("may-show");
    return style;
}

/// The colours that older pages give in attributes.
Declarations declaredByAttributes(const xmlNode& element)
{
    static const QRegularExpression bareHex("^(?=[0-9a-f]{6}$)");
    Declarations own;
    for (const auto& [attribute, name] : {std::pair{tagOf(element) == "font" ? "color" : "text", "color"},
                                          {"bgcolor", "background"},
                                          {"background", "background-image"}}) {
        if (const QString value = attributeOf(element, attribute); !value.isEmpty())
            own.insert(name, value.trimmed().toLower().replace(bareHex, "#"));
    }
    return own;
}

class Cascade
{
public:
    Looks looks;
    qint64 steps = 20'000'000; ///< this is about a second's work

    void addRules(const xmlNode* first)
    {
        for (const xmlNode* node = first; node; node = node->next) {
            const QString css =
                tagOf(*node) == "style" && node->children ? textIn(*node->children) : QString();
            // A style sheet in another file is not read, and may well give the page a colour.
            if (css.contains(u"@import")
                || (tagOf(*node) == "link"
                    && attributeOf(*node, "rel").contains(u"stylesheet", Qt::CaseInsensitive)))
                m_rules.add("body { background: unknown }", "unknown", 0);
            if (!css.isEmpty())
                m_rules.add(css, attributeOf(*node, "media"), 1);
            else if (node->type == XML_ELEMENT_NODE && !hasTag(*node, {"template", "noscript"}))
                addRules(node->children);
        }
    }

    /// The first of `parents` is the parent's style by the rules that are followed. Each other is what it
    /// would be if one more rule held.
    void visit(xmlNode* first, const std::vector<Inherited>& parents)
    {
        int position = 0;
        for (xmlNode* node = first; node && steps > 0; node = node->next) {
            if (node->type == XML_ELEMENT_NODE)
                visit(node->children, stylesOf(*node, ++position, parents));
        }
    }

    Cascade() { m_rules.add(browserRules, {}, 0); }

private:
    using Matches = std::vector<StyleSheet::Match>;

    /// Returns what the sure rules, the rule that is `tried` and the element itself declare.
    Declarations declaredFor(const xmlNode& element, const Matches& matches, const StyleSheet::Match* tried)
    {
        Declarations own = declaredByAttributes(element);
        for (const StyleSheet::Match& match : matches) {
            const Declarations& rule = m_rules.declarationsOf(match);
            steps -= rule.size();
            for (auto each = rule.begin();
                 each != rule.end() && !match.isGenerated && (match.isSure || &match == tried); ++each)
                declare(own, each.key(), each.value());
        }
        declare(own, attributeOf(element, "style"));
        return own;
    }

    std::vector<Inherited> stylesOf(xmlNode& element, int position, const std::vector<Inherited>& parents)
    {
        static const QRegularExpression digit(R"(attr\(|counter|var\(|["'][1-9]["'])");
        const Matches matches = m_rules.match(element, position, steps);
        const Declarations own = declaredFor(element, matches, nullptr);
        std::vector<Inherited> styles;
        const auto add = [&](const Inherited& parent, const Declarations& declared) {
            steps -= 20 + std::ssize(styles) + parent.variables.size();
            if (Inherited style = inheritedFrom(parent, declared); std::ranges::count(styles, style) == 0)
                styles.push_back(std::move(style));
        };
        for (const Inherited& parent : parents)
            add(parent, own);
        Look& look = looks[&element];
        for (const StyleSheet::Match& match : matches) {
            if (match.isGenerated)
                look.mayAddDigit =
                    look.mayAddDigit || m_rules.declarationsOf(match).value("content").contains(digit);
            else if (!match.isSure && steps > 0)
                add(parents[0], declaredFor(element, matches, &match));
        }
        const Inherited& sure = styles[0];
        look.isRemoved = removes(own, sure.variables);
        look.hidesText = sure.isInvisible || sure.hasNoSize || sightOf(sure.ink, sure.fill) == Sight::Hidden;
        look.isUnsure = std::ranges::any_of(styles, [&](const Inherited& style) {
            return style.sight() == Sight::Unsure || style.sight() != sure.sight();
        });
        return styles;
    }

    StyleSheet m_rules;
};

} // namespace

std::optional<Looks> looksOf(const xmlDoc& page)
{
    Cascade cascade;
    cascade.addRules(page.children);
    cascade.visit(page.children, {Inherited()});
    return cascade.steps > 0 ? std::optional(std::move(cascade.looks)) : std::nullopt;
}

} // namespace sudoku::io
