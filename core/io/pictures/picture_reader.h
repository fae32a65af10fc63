#pragma once

#include "core/io/record_source.h"

#include <QtPlugin>

namespace sudoku::io {

/// What core/picture offers. Any thread may call it. It is loaded for the first picture, and without it each
/// picture gives an error that says so.
class PicturePlugin
{
public:
    virtual ~PicturePlugin() = default;

    virtual std::unique_ptr<RecordSource> read(const QByteArray& bytes, bool isPdf,
                                               const ReadOptions& options) const = 0;
    virtual Record readWithin(const Picture& picture, const Corners& corners) const = 0;
};

/// Reads the grid that a person has pointed out on a picture.
Record readWithin(const Picture& picture, const Corners& corners);

} // namespace sudoku::io

// Raise the number whenever this interface or a type that it passes changes.
#define SUDOKU_PICTURE_PLUGIN_IID "SudokuValidator.PicturePlugin/4"
Q_DECLARE_INTERFACE(sudoku::io::PicturePlugin, SUDOKU_PICTURE_PLUGIN_IID)
