#pragma once

#include "core/io/record_source.h"

#include <QtPlugin>

namespace sudoku::io {

/// What core/picture offers. Any thread may call it.
class PicturePlugin
{
public:
    PicturePlugin() = default;
    virtual ~PicturePlugin() = default;
    Q_DISABLE_COPY_MOVE(PicturePlugin)

    virtual std::unique_ptr<RecordSource> readImage(const QByteArray& bytes,
                                                    const ReadOptions& options) const = 0;
    virtual std::unique_ptr<RecordSource> readPdf(const QByteArray& bytes,
                                                  const ReadOptions& options) const = 0;
    virtual Record readWithin(const Picture& picture, const Corners& corners) const = 0;
};

} // namespace sudoku::io

// Raise the number whenever this interface or a type that it passes changes.
#define SUDOKU_PICTURE_PLUGIN_IID "SudokuValidator.PicturePlugin/4"
Q_DECLARE_INTERFACE(sudoku::io::PicturePlugin, SUDOKU_PICTURE_PLUGIN_IID)
