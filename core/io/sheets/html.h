#pragma once

#include "core/io/sheets/sheet.h"

#include <variant>

namespace sudoku::io {

struct WebPage {
    std::vector<StoredSheet> tables;
    QString text; ///< what a reader would see outside the tables
};

/// `html` must be UTF-8.
std::variant<WebPage, Diagnostic> parseHtml(const QByteArray& html);

} // namespace sudoku::io
