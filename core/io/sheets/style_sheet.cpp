#include "core/io/sheets/style_sheet.h"

#include <QRegularExpression>

#include <array>

namespace sudoku::io {

namespace {

constexpr int weightOfClass = 1 << 8;
constexpr int weightOfId = 1 << 16;
constexpr int weightOfRank = 1 << 24;

/// Adds a part of a selector, such as "td", ".key" or ":not([open])", to the rule's last step.
void addName(StyleRule& rule, const QString& part)
{
    // A page is taken to be at rest, so ":hover" and the like are names that no element has.
    static const QRegularExpression followed(
        R"(^(?:[.#]?(?:[\w-]|\\.|[^\0-\x7f])++|\[[\w-]+(?:=[^\]\s]*)?\]|:(?:root|empty|(?:first|last)-child)"
        R"(|hover|focus[\w-]*|active|visited|target|host|selection|placeholder|marker|backdrop|-[\w-]+))$)");
    const bool isNegated = part.startsWith(u":not(");
    QString name = isNegated ? part.mid(5, part.size() - 6) : part;
    rule.weight +=
        name.contains('#') ? weightOfId : (!name.isEmpty() && name[0].isLetter() ? 1 : weightOfClass);
    if (!name.contains(followed)) {
        rule.isSure = false;
        return;
    }
    name.remove('"').remove('\'').remove('\\');
    rule.steps.last() << (isNegated ? "!" : "")
                             + (name.startsWith('.') || name.startsWith('#') ? name : name.toLower());
}

/// Adds a rule like `block` for each of the selectors, which have commas between them.
void addSelectors(std::vector<StyleRule>& rules, QString selectors, StyleRule block)
{
    // A part is a sign, an attribute, a name with any brackets after it, or some other character.
    static const QRegularExpression part(
        R"(\s*([,>+~\s])\s*|\[[^\]]*+\]?|[.#:]?(?:[\w-]|\\.|[^\0-\x7f])++(\((?:[^()]++|(?2))*+\)?)?|.)");
    const bool addsDigit = block.declarations.remove("adds-digit") > 0;
    StyleRule rule = block;
    for (const QRegularExpressionMatch& found : part.globalMatch(selectors.replace("::", ":") + ',')) {
        const QString sign = found.captured(1);
        if (sign == u",") {
            if (!rule.declarations.isEmpty())
                rules.push_back(rule);
            rule = block;
        } else if (sign == u"+" || sign == u"~") { // what the sibling must be is left out
            rule.steps.last() = rule.steps.last().filter(">");
            rule.isSure = false;
        } else if (!sign.isEmpty()) {
            rule.steps << (sign == u">" ? QStringList{sign} : QStringList());
        } else if (found.captured() == u":before" || found.captured() == u":after") {
            rule.declarations = addsDigit ? Declarations{{"adds-digit", {}}} : Declarations();
        } else if (found.captured() != u"*") {
            addName(rule, found.captured());
        }
    }
}

/// What stands between "{" and "}", with the selectors and the conditions that hold there.
struct StyleBlock {
    QString selectors;
    StyleRule rule;
    bool isIgnored = false;

    /// Returns a block inside this one. A condition is judged for a screen with light colours.
    StyleBlock inner(const QString& head) const
    {
        static const QRegularExpression always(R"((?i)^@media\s*(?:only\s+)?(?:screen|all)?\s*$)");
        static const QRegularExpression never(
            R"((?i)^@(?:[\w-]*(?:keyframes|font-face|page)|media\s*(?:only\s+)?print[^,]*$|.*(?:scheme:\s*dark|forced-colors)))");
        // A rule within a rule is matched without the outer one, and may override any other.
        const bool isNested = !selectors.isEmpty();
        return {head.startsWith('@') ? selectors : head,
                {.weight = isNested ? 2 * weightOfRank : rule.weight,
                 .isSure = rule.isSure && !isNested && (!head.startsWith('@') || head.contains(always))},
                isIgnored || head.contains(never)};
    }
};

} // namespace

Declarations declarationsIn(const QString& css)
{
    // "background-color", "font-size" and "overflow-x" count as the properties that they are part of.
    static const QRegularExpression followed(
        R"(^(?|(--.*|display|visibility|opacity|color|background-image)|(background)(?:-color)?|(font)(?:-size)?|(overflow)(?:-.)?)$)");
    // Sizes that can be seen are all alike, so rules that differ only in them give one style.
    static const QRegularExpression length(R"(^(?!1px)(?:[1-9][\d.]*|0?\.[1-9]\d*(?!px))(?:px|pt|r?em)$)");
    static const std::array noted{
        std::pair{"no-room", QRegularExpression(R"(^(?:max-)?(?:width|height):0(?![.\d]))")},
        std::pair{"adds-digit", QRegularExpression(R"(^content:.*(?:attr\(|counter|var\(|["'][1-9]["']))")},
        std::pair{
            "may-hide",
            QRegularExpression(
                R"(^(?:(?:margin-)?(?:left|right|top):-(?:999|\d{4})|text-indent:-?(?:\d{3}|\d\dr?em)|clip:rect)"
                R"(|clip-path:(?!none)|(?:transform:.*scale.?\(|scale:)0(?![.\d])|filter:.*(?:blur|opacity))"
                R"(|content-visibility:hidden|-webkit-text-(?:fill-color|security):))")},
        std::pair{"may-show",
                  QRegularExpression(R"(^(?:animation|text-shadow|-webkit-text-stroke|[\w-]*background-clip))"
                                     R"([\w-]*:(?!none|\w+-box))")}};
    Declarations declarations;
    for (const QString& declaration : css.toLower().split(';', Qt::SkipEmptyParts)) {
        const QString name = declaration.section(':', 0, 0).trimmed();
        const QString value = declaration.section(':', 1).section('!', 0, 0).trimmed().left(200);
        const bool isImportant = declaration.trimmed().endsWith(u"important") && !name.startsWith(u"--");
        if (const QString property = followed.match(name).captured(1); !property.isEmpty())
            declarations.insert(isImportant ? '!' + property : property,
                                value.contains(length) ? "1em" : value);
        for (const auto& [note, pattern] : noted) {
            if ((name + ':' + value).contains(pattern))
                declarations.insert(note, {});
        }
    }
    return declarations;
}

void addRules(std::vector<StyleRule>& rules, QString css, const QString& media, int rank, qint64& workLeft)
{
    static const QRegularExpression comment(R"(/\*(?:[^*]++|\*(?!/))*+(?:\*/)?|<!--|-->)");
    // A piece is some text, with any strings in it, and the "{", "}" or ";" that ends it.
    static const QRegularExpression piece(R"(((?:[^{};"']++|"[^"\n]*"|'[^'\n]*'|["'])*+)([{};]|\z))");
    std::vector<StyleBlock> open{
        StyleBlock{.rule = {.weight = rank * weightOfRank}}.inner("@media " + media)};
    // The end of a sheet closes the blocks that are still open.
    css.remove(comment);
    css += QString(std::max<qsizetype>(0, css.count('{') - css.count('}')), '}');
    for (auto pieces = piece.globalMatch(css); pieces.hasNext() && workLeft > 0;) {
        const QRegularExpressionMatch found = pieces.next();
        if (found.capturedView(2) == u"{") {
            open.push_back(open.back().inner(found.captured(1).trimmed()));
            workLeft -= 100 + 10 * open.back().selectors.size();
            continue;
        }
        StyleBlock& block = open.back();
        block.rule.declarations.insert(declarationsIn(found.captured(1)));
        if (found.capturedView(2) == u"}" && open.size() > 1) {
            if (!block.isIgnored && !block.selectors.isEmpty() && !block.rule.declarations.isEmpty())
                addSelectors(rules, block.selectors, block.rule);
            open.pop_back();
        }
    }
}

} // namespace sudoku::io
