#include "core/io/sheets/html.h"

namespace sudoku::io {

std::variant<WebPage, Diagnostic> parseHtml(const QByteArray& /*html*/)
{
    return Diagnostic{.cause = Cause::NotBuiltIn, .text = "Gumbo"};
}

} // namespace sudoku::io
