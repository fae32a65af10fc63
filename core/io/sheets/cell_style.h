#pragma once

#include "core/io/sheets/colours.h"

#include <vector>

namespace sudoku::io {

/// How heavy the lines round a cell are: 0 for none, 1 for thin, 2 for thick.
struct Borders {
    std::uint8_t left = 0;
    std::uint8_t right = 0;
    std::uint8_t top = 0;
    std::uint8_t bottom = 0;

    bool operator==(const Borders&) const = default;
};

/// How a workbook draws a cell. A string is empty if the style does not set it.
struct CellStyle {
    Borders borders;
    QString ink; ///< "auto" is black in Excel, while Calc makes it white on a dark fill
    QString fill;
    QString format;                            ///< a number format, as Excel writes it
    std::vector<const CellStyle*> conditional; ///< styles that are laid over this one at times
};

/// What a conditional format lays over a cell if it has a scale of colours, or shows a bar or an icon alone.
inline const CellStyle unknownFill{.fill = "scale"};
inline const CellStyle noValue{.format = ";;;"};

/// How well a cell of `style` shows its `text`, with `overlay` laid over that style.
Sight sightOf(const CellStyle& style, const CellStyle& overlay, const QString& text, bool isNumber);

} // namespace sudoku::io
