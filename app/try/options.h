#pragma once

#include "app/terminal/program.h"
#include "app/try/protocol.h"

namespace sudoku::trial {

using terminal::Console;
using terminal::ExitStatus;
using terminal::Parser;

struct Options {
    Protocol protocol;
    bool namesInput = false; ///< --input was given, so detection leaves it alone
    bool namesWord = false;  ///< --yes or --no was given
    bool detects = false;
    bool thorough = false;
    bool json = false;
    bool csv = false;
    bool isSandboxed = true;
    bool isClass = false; ///< the operands are pupils' programs, or folders of them
    double timeout = 0;   ///< in seconds
    QString folder;       ///< where to write the boards; if it is set, nothing is run
    QStringList operands; ///< the command and its arguments, or the paths of a class
};

class CommandLine
{
    Q_DECLARE_TR_FUNCTIONS(sudoku::trial::CommandLine)

public:
    static void describe(Parser& parser);
    static QString objectionTo(const Parser& parser);
    static Options optionsOf(const Parser& parser);
};

} // namespace sudoku::trial
