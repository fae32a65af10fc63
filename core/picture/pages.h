#pragma once

#include "core/io/record.h"

#include <QImage>

#include <memory>
#include <variant>

namespace sudoku::picture {

/// The pages of a document, or the one page of an image.
class Pages
{
public:
    /// In pixels. A larger page is scaled down, which leaves a cell 22 pixels in a grid of a tenth of its
    /// width.
    static constexpr int longestSide = 2048;

    Pages() = default;
    virtual ~Pages() = default;
    Q_DISABLE_COPY_MOVE(Pages)

    /// At least one. If the document cannot be opened, that is the error of its only page.
    virtual int count() const = 0;
    /// Must be asked for in order.
    virtual std::variant<QImage, io::Diagnostic> page(int index) = 0;
};

std::unique_ptr<Pages> pagesOfImage(const QByteArray& bytes);
std::unique_ptr<Pages> pagesOfPdf(const QByteArray& bytes);

} // namespace sudoku::picture
