#pragma once

#include "app/terminal/program.h"
#include "core/methods/method.h"
#include "core/rules/verdict.h"

namespace sudoku::check {

using terminal::Console;
using terminal::ExitStatus;
using terminal::Parser;

/// The question that is put to each board.
enum class Question { Valid, Solved, ByMethod, Solutions, Mark };

/// How each answer is printed.
enum class Format { Plain, Explain, Json, Comma, Line, Gradebook };

struct Options {
    Question question = Question::Valid;
    Format format = Format::Plain;
    Method method = Method::Passes; ///< for ByMethod
    bool trace = false;
    QString against; ///< for Mark: the file of the set puzzles
    QString field;
    QStringList files; ///< never empty; "-" is standard input

    bool asksForVerdict() const { return question == Question::Valid || question == Question::Solved; }
    bool accepts(Verdict verdict) const
    {
        return question == Question::Valid ? verdict != Verdict::Conflict : verdict == Verdict::Solved;
    }
    bool answersInWords() const { return format == Format::Plain || format == Format::Explain; }
};

class CommandLine
{
    Q_DECLARE_TR_FUNCTIONS(sudoku::check::CommandLine)

public:
    static void describe(Parser& parser);
    static QString objectionTo(const Parser& parser);
    /// There must be no objection to what was parsed.
    static Options optionsOf(const Parser& parser);
};

} // namespace sudoku::check
