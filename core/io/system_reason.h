#pragma once

#include <QString>

#include <system_error>

namespace sudoku::io {

/// The system's words for a value of errno. Not qt_error_string(), which on Windows takes other codes.
inline QString systemReason(int error)
{
    return QString::fromLocal8Bit(std::generic_category().message(error).c_str());
}

} // namespace sudoku::io
