#pragma once

#include "core/picture/geometry.h"

namespace sudoku::picture {

/// Whether the grid's heavy lines enclose regions of nine cells that are not squares.
bool isJigsaw(const Pyramid& picture, const Mesh& mesh);

} // namespace sudoku::picture
