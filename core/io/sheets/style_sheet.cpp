#include "core/io/sheets/style_sheet.h"

#include "core/io/cells/field.h"

#include <QRegularExpression>

#include <array>

namespace sudoku::io {

namespace {

enum class Holds : std::uint8_t { Never, Maybe, Always };

/// Whether the rules under a condition such as "@media print" hold on a screen with light colours.
Holds holdsUnder(const QString& condition)
{
    static const QRegularExpression always(R"(^@media\s*(?:only\s+)?(?:screen|all)?\s*$)");
    static const QRegularExpression never(
        R"(^@[\w-]*(?:keyframes|font-face|page)|^@media\s*(?:only\s+)?print[^,]*$|scheme:\s*dark|forced-colors)");
    return condition.contains(always) ? Holds::Always
                                      : (condition.contains(never) ? Holds::Never : Holds::Maybe);
}

/// Returns each simple selector that the element matches, such as "td", ".key" and "[type=text]". A page is
/// taken to be at rest, so none has ":hover" or ":focus".
QSet<QString> namesOf(xmlNode& element, int position)
{
    const auto stringOf = [](const xmlChar* name) {
        return QString::fromUtf8(reinterpret_cast<const char*>(name));
    };
    QSet<QString> names{"*", stringOf(element.name), '#' + attributeOf(element, "id"),
                        ":nth-child(" + QString::number(position) + ')',
                        position % 2 == 1 ? ":nth-child(odd)" : ":nth-child(even)"};
    for (const QString& name : attributeOf(element, "class").simplified().split(' '))
        names << '.' + name;
    for (const xmlAttr* attribute = element.properties; attribute; attribute = attribute->next) {
        const QString name = stringOf(attribute->name);
        names << '[' + name + ']'
              << '[' + name + '=' + (attribute->children ? textIn(*attribute->children).toLower() : "") + ']';
    }
    for (const auto& [name, has] : {std::pair{":root", tagOf(element) == "html"},
                                    {":empty", !element.children},
                                    {":first-child", position == 1},
                                    {":last-child", !xmlNextElementSibling(&element)},
                                    {":checked", names.contains("[checked]")}}) {
        if (has)
            names << name;
    }
    return names;
}

/// Returns a simple selector as namesOf() writes it, or nothing if it is not one that is followed.
QString nameOf(QString selector)
{
    static const QRegularExpression followed(
        R"(^(?:\*|[.#]?(?:[\w-]|\\.|[^\0-\x7f])+|\[[\w-]+(?:[~^$*]?=[^\]\s]*)?\]|::[\w-]+|:nth-child\((?:\d+|odd|even)\))"
        R"(|:(?:root|empty|first-child|last-child|checked|hover|focus[\w-]*|active|visited|target|host|-[\w-]+))$)");
    selector = selector.trimmed().remove('"').remove('\'');
    if (!selector.contains(followed) || selector.startsWith(u"::first"))
        return {};
    return selector[0] == '.' || selector[0] == '#' ? selector.remove('\\') : selector.toLower();
}

/// Whether the element passes a test of a part of an attribute, such as "[class^=key]".
bool hasPartOfAttribute(const xmlNode& element, const QString& name)
{
    const qsizetype sign = name.indexOf('=') - 1;
    if (!name.startsWith('[') || sign < 1 || !isOneOf(name[sign], u"~^$*"))
        return false;
    const QString value = attributeOf(element, name.sliced(1, sign - 1).toStdString()).toLower();
    const QString part = name.sliced(sign + 2).chopped(1);
    if (name[sign] == '^' || name[sign] == '$')
        return name[sign] == '^' ? value.startsWith(part) : value.endsWith(part);
    return name[sign] == '~' ? value.split(' ').contains(part) : value.contains(part);
}

} // namespace

void declare(Declarations& declarations, const QString& css)
{
    static const QRegularExpression followed(
        R"(^(?|(--.*|display|visibility|opacity|color|content|background-image)|(background)(?:-color)?|(font)(?:-size)?|(overflow)(?:-.)?)$)");
    // Of these ways to hide a text, or to show one that seems hidden, it is only noted that they are in use.
    static const std::array noted{
        std::pair{"no-room", QRegularExpression(R"(^(?:max-)?(?:width|height):0(?![.\d]))")},
        std::pair{
            "may-hide",
            QRegularExpression(
                R"(^(?:(?:margin-)?(?:left|right|top):-(?:999|\d{4})|text-indent:-?(?:\d{3}|\d\dr?em)|clip:rect)"
                R"(|clip-path:(?!none)|(?:transform:.*scale.?\(|scale:)0(?![.\d])|filter:.*(?:blur|opacity))"
                R"(|content-visibility:hidden|-webkit-text-(?:fill-color|security):))")},
        std::pair{"may-show",
                  QRegularExpression(R"(^(?:animation|text-shadow|-webkit-text-stroke|[\w-]*background-clip))"
                                     R"([\w-]*:(?!none|\w+-box))")}};
    for (const QString& declaration : css.toLower().split(';', Qt::SkipEmptyParts)) {
        const QString name = declaration.section(':', 0, 0).trimmed();
        const QString value = declaration.section(':', 1).trimmed().left(200);
        if (const QRegularExpressionMatch property = followed.match(name); property.hasMatch())
            declare(declarations, property.captured(1), value);
        for (const auto& [note, pattern] : noted) {
            if ((name + ':' + value).contains(pattern))
                declare(declarations, note, "yes");
        }
    }
}

void declare(Declarations& declarations, const QString& name, const QString& value)
{
    if (value.endsWith(u"important") || !declarations.value(name).endsWith(u"important"))
        declarations.insert(name, value);
}

void StyleSheet::add(QString css, const QString& media, int rank)
{
    static const QRegularExpression comment(R"(/\*(?:[^*]++|\*(?!/))*+(?:\*/)?|<!--|-->)");
    static const QRegularExpression piece(R"(((?:[^{};"']++|"[^"\n]*"|'[^'\n]*'|["'])*+)([{};]|\z))");
    static const QRegularExpression selector(R"((?:[^,(\[]++|\[[^\]]*\]|(\((?:[^()]++|(?1))*+\)))++)");
    // Each open block has a rule, which takes its declarations. Selectors within a selector are not followed.
    std::vector<std::pair<qsizetype, Holds>> open{{m_rules.size(), holdsUnder("@media " + media.toLower())}};
    m_rules.append(Declarations());
    for (const QRegularExpressionMatch& found : piece.globalMatch(css.remove(comment))) {
        const QString text = found.captured(1).trimmed();
        const auto [rule, holds] = open.back();
        if (found.capturedView(2) != u"{") {
            declare(m_rules[rule], text);
            open.resize(open.size() - static_cast<int>(found.capturedView(2) == u"}" && open.size() > 1));
            continue;
        }
        const bool isCondition = text.startsWith('@');
        open.emplace_back(m_rules.size(),
                          std::min(holds, isCondition ? holdsUnder(text.toLower()) : Holds::Maybe));
        for (auto each = selector.globalMatch(text); each.hasNext() && !isCondition && holds != Holds::Never;)
            addSelector(each.next().captured().trimmed(),
                        {rank << 24, m_rules.size(), holds == Holds::Always});
        m_rules.append(Declarations());
    }
}

void StyleSheet::addSelector(const QString& selector, Match match)
{
    static const QRegularExpression part(
        R"(\s*([>+~\s])\s*|(:not|:is|:where)\(([^()]*)\)|\[[^\]]*\]|(?:::?|[.#])?(?:[\w-]|\\.|[^\0-\x7f])+(\((?:[^()]++|(?4))*+\))?|.)");
    Step step;
    for (const QRegularExpressionMatch& found : part.globalMatch(selector)) {
        const QString text = found.captured();
        if (found.capturedLength(1) > 0) {
            addStep(std::exchange(step, {found.capturedView(1)[0]}));
            continue;
        }
        QStringList names = found.capturedLength(2) > 0 ? found.captured(3).split(',') : QStringList{text};
        std::ranges::transform(names, names.begin(), nameOf);
        if (text.endsWith(u":before") || text.endsWith(u":after"))
            match.isGenerated = true;
        else if (!names.contains(QString()))
            step.tests.append({names, found.capturedView(2) != u":not"});
        else
            match.isSure = false;
        if (text != u"*" && found.capturedView(2) != u":where")
            match.specificity += names[0].startsWith('#')
                                     ? 1 << 16
                                     : (!names[0].isEmpty() && names[0][0].isLetter() ? 1 : 1 << 8);
    }
    step.match = match;
    addStep(std::move(step));
}

void StyleSheet::addStep(Step step)
{
    const auto needed = std::ranges::find_if(step.tests, [](const auto& test) {
        return test.second && test.first.size() == 1 && !test.first[0].contains('=');
    });
    m_stepsOfName[needed == step.tests.end() ? "*" : needed->first[0]] << std::ssize(m_steps);
    m_steps.push_back(std::move(step));
}

std::vector<StyleSheet::Match> StyleSheet::match(xmlNode& element, int position, qint64& steps)
{
    const QSet<QString> names = namesOf(element, position);
    const auto passes = [&](const std::pair<QStringList, bool>& test) {
        steps -= test.first.size();
        return std::ranges::any_of(test.first,
                                   [&](const QString& name) {
                                       return names.contains(name) || hasPartOfAttribute(element, name);
                                   })
               == test.second;
    };
    const auto follows = [&](qsizetype before, QChar combinator) {
        xmlNode* other = &element;
        do {
            other = combinator == '+' || combinator == '~' ? xmlPreviousElementSibling(other) : other->parent;
        } while (--steps > 0 && other && combinator != '+' && combinator != '>'
                 && !m_passed.contains({before, other}));
        return m_passed.contains({before, other});
    };
    std::vector<Match> matches;
    for (const QString& name : names) {
        for (const qsizetype index : m_stepsOfName.value(name)) {
            const Step& step = m_steps[index];
            if (--steps < 0 || !std::ranges::all_of(step.tests, passes)
                || (!step.combinator.isNull() && !follows(index - 1, step.combinator)))
                continue;
            if (!step.match)
                m_passed.insert({index, &element});
            else if (!m_rules[step.match->rule].isEmpty())
                matches.push_back(*step.match);
        }
    }
    std::ranges::sort(matches);
    return matches;
}

} // namespace sudoku::io
