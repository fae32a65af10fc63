#include "core/io/archives/archive_reader.h"

namespace sudoku::io {

std::unique_ptr<RecordSource> readZip(QIODevice& /*device*/, const Head& /*head*/,
                                      const ReadOptions& /*options*/)
{
    return refusal({.cause = Cause::NotBuiltIn, .text = "libzip"});
}

} // namespace sudoku::io
