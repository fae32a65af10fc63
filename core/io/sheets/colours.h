#pragma once

// Colours are kept as CSS writes them, in lower case, whatever the file's format.

#include <QString>

namespace sudoku::io {

/// How well a text can be seen. It is Unsure if a person may or may not see it.
enum class Sight : std::uint8_t { Shown, Unsure, Hidden };

/// Returns the colour that results where `top`, which may be translucent, is drawn over `under`. If it is
/// an estimate, it starts with "about".
QString blended(const QString& top, const QString& under);

/// A colour that can only be estimated, such as a gradient or "oklch(1 0 0)", is Unsure unless the other is
/// clearly lighter or darker. A picture or a pattern hides no text.
Sight sightOf(const QString& ink, const QString& fill);

} // namespace sudoku::io
