#pragma once

#include <QByteArray>
#include <QSet>

#include <optional>

namespace sudoku::picture {

/// A PDF document whose form fields have been drawn into its pages, since Qt draws none.
struct FlatPdf {
    QByteArray bytes;
    QSet<int> incompletePages; ///< counted from 0: those with an entry that still has nothing to draw
};

/// Returns nothing if qpdf cannot read the document, or the build lacks qpdf.
std::optional<FlatPdf> flatten(const QByteArray& pdf);

} // namespace sudoku::picture
