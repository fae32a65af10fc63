#pragma once

#include "app/terminal/console.h"
#include "app/try/protocol.h"

#include <QCoreApplication>
#include <QStringList>

#include <variant>

namespace sudoku::trial {

struct Options {
    /// Which parts of the protocol were named, so that detection leaves them alone.
    struct Given {
        bool input = false;
        bool yes = false;
        bool no = false;
    };

    Protocol protocol;
    Given given;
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

using terminal::Reply;

class CommandLine
{
    Q_DECLARE_TR_FUNCTIONS(sudoku::trial::CommandLine)

public:
    static std::variant<Options, Reply> parse(const QStringList& arguments);
};

} // namespace sudoku::trial
