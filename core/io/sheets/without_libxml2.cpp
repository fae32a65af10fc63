#include "core/io/sheets/html.h"

namespace sudoku::io {

std::variant<WebPage, Diagnostic> parseHtml(const QString& /*html*/)
{
    return Diagnostic{.cause = Cause::NotBuiltIn, .text = "libxml2"};
}

} // namespace sudoku::io
