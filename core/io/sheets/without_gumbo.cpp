#include "core/io/sheets/html.h"

namespace sudoku::io {

std::variant<WebPage, ReadError> parseHtml(const QByteArray& /*html*/)
{
    return ReadError{.cause = Cause::NotBuiltIn, .text = "Gumbo"};
}

} // namespace sudoku::io
