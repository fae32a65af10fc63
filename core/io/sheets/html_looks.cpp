// Works out what the style rules of a page hide.

#include "core/io/sheets/colours.h"
#include "core/io/sheets/html.h"
#include "core/io/sheets/style_sheet.h"

#include <QRegularExpression>
#include <QSet>

#include <span>

namespace sudoku::io {

namespace {

/// What a browser does before any rule of the page.
constexpr auto browserRules =
    "[hidden], dialog:not([open]) { display: none }"
    "template, details:not([open]), iframe, textarea table,"
    "input[type=hidden], input[type=checkbox], input[type=radio] { display: none !important }"
    "input, select, textarea, button { color: black; background: white; font-size: medium }"
    "a[href] { color: blue }"
    "img, canvas, svg, object { color: picture !important; font-size: medium !important }";

/// An element with more possible styles than this is simply in doubt.
constexpr qsizetype mostStyles = 64;

/// The parts of selectors that one element matches, such as "td", ".key" and "[type=text]". Each has
/// "*" and ">", which ask nothing of the element itself.
using Names = QSet<QString>;

Names namesOf(const HtmlNode& element, const HtmlNode& parent)
{
    Names names{"*", ">", QString::fromStdString(element.tag), '#' + element.attributes["id"]};
    for (const QString& name : element.attributes["class"].simplified().split(' '))
        names << '.' + name;
    for (const auto& [name, value] : element.attributes.asKeyValueRange()) {
        const QString start = '[' + QString::fromStdString(name);
        names << start + ']' << start + '=' + value.toLower() + ']';
    }
    const auto isFirstFrom = [&](const auto& begin, const auto& end) {
        return &*std::find_if(begin, end, std::mem_fn(&HtmlNode::isElement)) == &element;
    };
    for (const auto& [name, has] :
         {std::pair{":root", element.tag == "html"},
          {":empty", element.children.empty()},
          {":first-child", isFirstFrom(parent.children.begin(), parent.children.end())},
          {":last-child", isFirstFrom(parent.children.rbegin(), parent.children.rend())}}) {
        if (has)
            names << name;
    }
    return names;
}

/// The colours that older pages give in attributes.
Declarations declaredByAttributes(const HtmlNode& element)
{
    static const QRegularExpression bareHex("^(?=[0-9a-f]{6}$)");
    Declarations own;
    for (const auto& [attribute, name] :
         {std::pair{element.tag == "font" ? "color" : "text", "color"}, {"bgcolor", "background"}}) {
        if (const QString value = element.attributes[attribute]; !value.isEmpty())
            own.insert(name, value.trimmed().toLower().replace(bareHex, "#"));
    }
    if (!element.attributes["background"].isEmpty())
        own.insert("background-image", "url()");
    return own;
}

/// How an element draws its text. The elements inside it start from this.
struct Style {
    Declarations own; ///< what the element declares, until settle() has worked it in
    Declarations variables;
    QString ink = "black";
    QString fill = "white";
    bool isRemoved = false;
    bool removesItself = false;
    bool isInvisible = false;
    bool hasNoSize = false;
    bool mayHide = false;
    bool mayShow = false;
    Sight ofColours = Sight::Shown;

    bool operator==(const Style&) const = default;

    Sight sight() const
    {
        if (isRemoved || isInvisible || hasNoSize)
            return Sight::Hidden;
        return (ofColours == Sight::Hidden ? mayShow : mayHide) ? Sight::Unsure : ofColours;
    }

    /// Returns a property's value with its variables filled in. It is empty if the parent's value holds, as
    /// when a variable is not defined.
    QString valueOf(const QString& name) const
    {
        static const QRegularExpression variable(
            R"(var\(\s*(--[\w-]+)\s*(?:,\s*((?:[^()]++|\((?2)\))*+))?\))");
        static const QRegularExpression lightOrDark(R"(^light-dark\(\s*((?:[^(),]++|\([^()]*\))*+),.*)");
        constexpr int mostVariables = 8;
        QString value = own.value('!' + name, own.value(name));
        for (int count = 0; count < mostVariables && value.contains(u"var("); ++count) {
            const QRegularExpressionMatch use = variable.match(value);
            if (!variables.contains(use.captured(1)) && !use.hasCaptured(2))
                return {};
            value.replace(use.capturedStart(), use.capturedLength(),
                          variables.value(use.captured(1), use.captured(2)));
        }
        value.replace(lightOrDark, "\\1");
        return value == u"inherit" || value == u"unset" || value.startsWith(u"revert") ? QString() : value;
    }

    void settle()
    {
        static const QRegularExpression noOpacity(R"(^0*\.?0[0-4]?%?$)");
        static const QRegularExpression noSize(R"(^[01](?:px)?(?:$|[/ ])|^0[a-z%]+)");
        static const QRegularExpression notColour(
            R"(\b(?:none|initial|(?:no-)?repeat|scroll)\b|(?<!\S)0%? 0%?$)");
        removesItself = false;
        if (own.isEmpty())
            return;
        for (auto declared = own.lowerBound("--"); declared != own.end() && declared.key().startsWith(u"--");
             ++declared)
            variables.insert(declared.key(), *declared);
        if (const QString colour = valueOf("color"); !colour.isEmpty() && colour != u"currentcolor")
            ink = colour == u"initial" ? "black" : colour;
        for (const char* name : {"background", "background-image"}) {
            if (const QString colour = valueOf(name).remove(notColour).trimmed(); !colour.isEmpty())
                fill = blended(colour == u"currentcolor" ? ink : colour, fill);
        }
        ofColours = sightOf(ink, fill);
        const QString visibility = valueOf("visibility");
        isInvisible = visibility.isEmpty() ? isInvisible : visibility == u"hidden";
        hasNoSize = valueOf("font").isEmpty() ? hasNoSize : valueOf("font").contains(noSize);
        const bool isFaded = valueOf("opacity").contains(noOpacity);
        removesItself = valueOf("display") == u"none" || visibility == u"collapse"
                        || (isFaded && !own.contains("may-show"));
        isRemoved |= removesItself;
        mayHide |= isFaded || own.contains("may-hide")
                   || (own.contains("no-room") && valueOf("overflow") == u"hidden");
        mayShow |= own.contains("may-show");
        own.clear();
    }
};

/// A rule that is not sure may or may not hold, so each element has a list of possible styles. The first is
/// by the sure rules alone.
class Cascade
{
public:
    qint64 workLeft = 20'000'000; ///< this is about a second's work

    explicit Cascade(HtmlNode& page)
    {
        addRules(m_rules, browserRules, {}, 0, workLeft);
        addSheets(page);
        // Each rule is listed under a name that its element needs.
        for (const StyleRule& rule : m_rules) {
            const QString name = rule.steps.last().value(rule.steps.last().size() - 1, "*");
            m_rulesOfName[name.startsWith('!') ? "*" : name] << &rule;
        }
        visit(page, {Style()});
    }

private:
    void addSheets(const HtmlNode& node)
    {
        const QString css = node.tag == "style" ? node.firstText() : QString();
        // A style sheet in another file is not read, and may well give the page a colour.
        if (css.contains(u"@import")
            || (node.tag == "link" && node.attributes["rel"].contains(u"stylesheet", Qt::CaseInsensitive)))
            addRules(m_rules, "body { background: unknown }", "unknown", 0, workLeft);
        if (!css.isEmpty())
            addRules(m_rules, css, node.attributes["media"], 1, workLeft);
        if (!node.isAnyOf({"template", "noscript"}))
            std::ranges::for_each(node.children, std::bind_front(&Cascade::addSheets, this));
    }

    void visit(HtmlNode& parent, const QList<Style>& styles)
    {
        for (HtmlNode& node : parent.children) {
            if (!node.isElement() || workLeft <= 0)
                continue;
            m_path.push_back(namesOf(node, parent));
            visit(node, stylesOf(node, styles));
            m_path.pop_back();
        }
    }

    /// Whether the steps of a selector match the last element of `path`, whose others are its ancestors.
    bool matches(std::span<const QStringList> steps, std::span<const Names> path)
    {
        const auto passes = [&](const QString& name) {
            return name.startsWith('!') ? !path.back().contains(name.sliced(1)) : path.back().contains(name);
        };
        workLeft -= 1 + steps.back().size();
        if (workLeft <= 0 || !std::ranges::all_of(steps.back(), passes))
            return false;
        const bool isChild = steps.back().contains(u">");
        for (std::size_t depth = path.size() - 1; steps.size() > 1 && depth > 0;
             depth = isChild ? 0 : depth - 1) {
            if (matches(steps.first(steps.size() - 1), path.first(depth)))
                return true;
        }
        return steps.size() == 1;
    }

    /// Returns the rules for the element that is visited, the weakest first.
    QList<const StyleRule*> matchingRules()
    {
        QList<const StyleRule*> rules;
        for (const QString& name : std::as_const(m_path.back()))
            rules += m_rulesOfName.value(name);
        rules.removeIf([&](const StyleRule* rule) { return !matches(rule->steps, m_path); });
        std::ranges::sort(rules, {}, [](const StyleRule* rule) { return std::pair(rule->weight, rule); });
        return rules;
    }

    /// Returns the element's possible styles, given those of its parent, and notes in it what they hide.
    QList<Style> stylesOf(HtmlNode& element, QList<Style> styles)
    {
        const StyleRule ofAttributes{declaredByAttributes(element)};
        const StyleRule ofStyle{declarationsIn(element.attributes.value("style"))};
        for (const StyleRule* rule : QList{&ofAttributes} + matchingRules() + QList{&ofStyle}) {
            if (rule->declarations.isEmpty())
                continue;
            element.mayAddDigit |= rule->declarations.contains("adds-digit");
            for (Style style : rule->isSure ? std::exchange(styles, {}) : styles) {
                style.own.insert(rule->declarations);
                workLeft -= style.own.size() + styles.size();
                if (!styles.contains(style))
                    styles << style;
            }
            // One style that is always unsure stands in for too many.
            if (styles.size() > mostStyles)
                styles = {styles[0], {.mayHide = true, .mayShow = true}};
        }
        workLeft -= 20 * styles.size();
        for (Style& style : std::exchange(styles, {})) {
            style.settle();
            if (!styles.contains(style))
                styles << style;
        }
        const Style& sure = styles[0];
        element.isRemoved = sure.removesItself;
        element.hidesText = sure.isInvisible || sure.hasNoSize || sure.ofColours == Sight::Hidden;
        element.isUnsure = std::ranges::any_of(styles, [&](const Style& style) {
            return style.sight() == Sight::Unsure || style.sight() != sure.sight();
        });
        return styles;
    }

    std::vector<StyleRule> m_rules;
    QHash<QString, QList<const StyleRule*>> m_rulesOfName;
    std::vector<Names> m_path; ///< from the root to the element that is visited
};

} // namespace

bool applyStyleRules(HtmlNode& page)
{
    return Cascade(page).workLeft > 0;
}

} // namespace sudoku::io
