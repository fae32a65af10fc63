#pragma once

#include "core/io/record.h"

#include <QImage>

#include <functional>
#include <memory>
#include <variant>

namespace sudoku::picture {

/// The pages of a document, or the one page of an image.
class Pages
{
public:
    /// A page of more pixels is scaled down. A grid a tenth as wide as the page keeps 22 pixels a cell.
    static constexpr int longestSide = 2048;

    Pages() = default;
    virtual ~Pages() = default;
    Q_DISABLE_COPY_MOVE(Pages)

    /// Returns at least 1. A document that cannot be opened has one page, which gives the error.
    virtual int count() const = 0;
    /// Pages must be asked for in order.
    virtual std::variant<QImage, io::Diagnostic> page(int index) = 0;
    /// Whether a viewer may show something on the page that its image lacks.
    virtual bool isIncomplete(int /*index*/) const { return false; }
};

/// Returns an opaque copy of the image.
QImage onGround(const QImage& image, const QColor& ground);

std::unique_ptr<Pages> pagesOfImage(const QByteArray& bytes);
std::unique_ptr<Pages> pagesOfPdf(const QByteArray& bytes, const std::function<bool()>& cancelled);

} // namespace sudoku::picture
