#include "core/picture/flat_pdf.h"

namespace sudoku::picture {

std::optional<FlatPdf> flatten(const QByteArray& /*pdf*/, const std::function<bool()>& /*cancelled*/)
{
    return std::nullopt;
}

} // namespace sudoku::picture
