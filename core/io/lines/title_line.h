#pragma once

#include <QString>

#include <optional>

namespace sudoku::io {

/// Of a title, in characters. The rest is not read.
inline constexpr qsizetype longestGivenTitle = 1000;

/// The line "# title: ...", without its end. Whatever the title holds, it stays on this one line.
QString titleLine(const QString& title);

/// The title that such a line gives; nothing for any other line.
std::optional<QString> titleOfLine(QStringView line);

} // namespace sudoku::io
