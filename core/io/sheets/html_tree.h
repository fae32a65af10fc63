#pragma once

// A page as libxml2 parses it.

#include "core/io/record.h"

#include <libxml/HTMLparser.h>

#include <memory>
#include <string_view>
#include <variant>

namespace sudoku::io {

using HtmlTree = std::unique_ptr<xmlDoc, void (*)(xmlDoc*)>;

/// Gives a tree with a root, nested no deeper than the limit; or the limit that the page is past.
std::variant<HtmlTree, Diagnostic> treeOf(const QString& html);

/// The element's name in lower case; empty for a node that is no element.
std::string_view tagOf(const xmlNode& node);
bool hasTag(const xmlNode& node, std::initializer_list<std::string_view> tags);
/// Returns a null string only if the element does not have the attribute.
QString attributeOf(const xmlNode& node, std::string_view name);
QString textIn(const xmlNode& text);

} // namespace sudoku::io
