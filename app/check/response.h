#pragma once

#include "app/check/json.h"
#include "app/check/options.h"
#include "core/solver/marking.h"

namespace sudoku::check {

/// What is printed for one record.
struct Response {
    ExitStatus status = ExitStatus::AllTrue;
    std::string text;  ///< the answer with any reasons, or the board itself
    JsonObject keys;   ///< with --json, these follow the record's own keys, and `text` is not printed
    std::string steps; ///< the lines that come before the answer
    QString warning;   ///< about the answer, for standard error
};

/// Puts the options' question to a record. `puzzles` are for Question::Mark. Any thread may call this.
Response responseTo(const io::Record& record, const Options& options, const Assignment& puzzles);

} // namespace sudoku::check
