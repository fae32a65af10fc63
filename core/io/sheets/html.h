#pragma once

// A web page is parsed, its style rules are applied, and then its text and its tables are taken.

#include "core/io/sheets/sheet.h"

#include <QMap>

#include <string>
#include <variant>

namespace sudoku::io {

/// An element of a page, or the text between two tags.
struct HtmlNode {
    using Tags = std::initializer_list<std::string_view>;

    std::string tag; ///< in lower case; empty for text
    QMap<std::string, QString> attributes;
    QString text;
    std::vector<HtmlNode> children;

    // These are set by applyStyleRules().
    bool isRemoved = false;   ///< it takes itself off the page, with all that it holds
    bool hidesText = false;   ///< its own text is invisible, or of the colour behind it
    bool isUnsure = false;    ///< a rule that is not followed may hide or show its own text
    bool mayAddDigit = false; ///< a rule writes before or after it

    bool isElement() const { return !tag.empty(); }
    bool isAnyOf(Tags tags) const { return std::ranges::find(tags, tag) != tags.end(); }
    QString firstText() const { return children.empty() ? QString() : children[0].text; }
};

/// Gives a node that holds the whole page, or the limit that the page is past. It needs libxml2.
std::variant<HtmlNode, Diagnostic> treeOf(const QString& html);

/// Returns false if the page has too many rules for its size.
[[nodiscard]] bool applyStyleRules(HtmlNode& page);

/// `Otherwise` is what is shown if each element that is unsure is the other way.
enum class TextPart { Shown, Hidden, Otherwise };

/// Returns a part of the text outside the tables, with a line for each block.
QString textOf(const HtmlNode& page, TextPart part);
std::vector<StoredSheet> tablesOf(const HtmlNode& page);

} // namespace sudoku::io
