#pragma once

#include "core/io/sheets/sheet.h"

#include <variant>

namespace sudoku::io {

struct WebPage {
    std::vector<StoredSheet> tables;
    QString text;       ///< what a reader would see outside the tables
    QString hiddenText; ///< what is hidden outside the tables
    QString otherText;  ///< what may be seen instead, by style rules that are not followed
};

std::variant<WebPage, Diagnostic> parseHtml(const QString& html);

} // namespace sudoku::io
