#pragma once

#include "app/check/options.h"
#include "core/io/record.h"
#include "core/solver/marking.h"

namespace sudoku::check {

/// What is printed for one record.
struct Response {
    ExitStatus status = ExitStatus::AllTrue;
    std::string text;    ///< the answer with any reasons, or the board itself
    std::string members; ///< those that the question adds to the record's JSON object
    std::string steps;   ///< the lines that come before the answer
    QString warning;     ///< about the answer, for standard error
};

/// Puts the options' question to a record. `puzzles` are for Question::Mark. Any thread may call this.
Response responseTo(const io::Record& record, const Options& options, const Assignment& puzzles);

/// Returns what --json prints in place of the response's text. `number` counts from 1 within the file.
std::string jsonOf(const QString& file, qint64 number, const io::Record& record, const Response& response);

} // namespace sudoku::check
