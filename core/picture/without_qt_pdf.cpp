#include "core/picture/pages.h"

namespace sudoku::picture {

namespace {

class NoPages : public Pages
{
public:
    int count() const override { return 1; }
    std::variant<QImage, io::Diagnostic> page(int /*index*/) override
    {
        return io::Diagnostic{.cause = io::Cause::NotBuiltIn, .text = "Qt PDF"};
    }
};

} // namespace

std::unique_ptr<Pages> pagesOfPdf(const QByteArray& /*bytes*/, const std::function<bool()>& /*cancelled*/)
{
    return std::make_unique<NoPages>();
}

} // namespace sudoku::picture
