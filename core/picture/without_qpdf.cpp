#include "core/picture/flat_pdf.h"

namespace sudoku::picture {

std::optional<FlatPdf> flatten(const QByteArray& /*pdf*/)
{
    return std::nullopt;
}

} // namespace sudoku::picture
