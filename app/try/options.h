#pragma once

#include "app/terminal/console.h"
#include "core/trial/trial_board.h"

#include <QCoreApplication>
#include <QStringList>

#include <variant>

namespace sudoku::trial {

enum class InputFormat { Comma, Spaces, Line };

struct Options {
    TrialQuestion question = TrialQuestion::Valid;
    InputFormat input = InputFormat::Comma;
    QString yes;
    QString no;
    bool thorough = false;
    bool json = false;
    double timeout = 0; ///< in seconds
    QString folder;     ///< where to write the boards; if it is set, nothing is run
    QStringList command;

    /// Returns the trial boards that the input format can express.
    std::vector<TrialBoard> boards() const;
    /// Returns the board as the validator gets it on standard input.
    QByteArray textOf(const TrialBoard& board) const;
    const QString& wordFor(bool answer) const { return answer ? yes : no; }
};

using terminal::Reply;

class CommandLine
{
    Q_DECLARE_TR_FUNCTIONS(sudoku::trial::CommandLine)

public:
    static std::variant<Options, Reply> parse(const QStringList& arguments);
};

} // namespace sudoku::trial
