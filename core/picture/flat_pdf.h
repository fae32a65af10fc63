#pragma once

#include <QByteArray>
#include <QSet>

#include <functional>
#include <optional>

namespace sudoku::picture {

/// A PDF document whose form fields have been turned into stamps, since Qt draws no fields.
struct FlatPdf {
    QByteArray bytes;
    QSet<int> incompletePages; ///< counted from 0: those with an entry that still has nothing to draw
};

/// Returns nothing if qpdf cannot read the document, or `cancelled` returns true.
std::optional<FlatPdf> flatten(const QByteArray& bytes, const std::function<bool()>& cancelled);

} // namespace sudoku::picture
