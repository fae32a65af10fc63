#pragma once

#include "app/terminal/console.h"
#include "core/methods/method.h"

#include <QCoreApplication>
#include <QStringList>

#include <variant>

namespace sudoku::check {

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
};

using terminal::Reply;

class CommandLine
{
    Q_DECLARE_TR_FUNCTIONS(sudoku::check::CommandLine)

public:
    static std::variant<Options, Reply> parse(const QStringList& arguments);
};

} // namespace sudoku::check
