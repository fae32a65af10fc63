#pragma once

#include "core/io/record_source.h"

#include <QImage>

namespace sudoku::picture {

struct Page {
    /// A page of more pixels is scaled down. A grid a tenth as wide as the page keeps 22 pixels a cell.
    static constexpr int longestSide = 2048;

    QImage image;                                    ///< in Format_RGB32
    io::Diagnostic error{io::Cause::DamagedPicture}; ///< the reason, if the image is null
    bool isIncomplete = false; ///< a viewer may show something on it that the image lacks
};

/// The pages of a document, or the one page of an image.
struct Pages {
    int count = 1; ///< a document that cannot be opened has one page, which gives the error
    std::function<Page(int index)> at;
};

/// Returns an opaque copy of the image.
QImage onGround(const QImage& image, const QColor& ground);

Pages pagesOfImage(const QByteArray& bytes);
Pages pagesOfPdf(const QByteArray& bytes, const std::function<bool()>& cancelled);

} // namespace sudoku::picture
