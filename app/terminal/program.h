#pragma once

#include "app/terminal/console.h"

#include <QCommandLineParser>

namespace sudoku::terminal {

struct Parser : QCommandLineParser {
    QString helpOnExitStatus;
    QList<QStringList> exclusive; ///< groups of options, of which only one each may be given
};

/// A command, as the three steps in which it differs from the other.
struct Program {
    Q_DECLARE_TR_FUNCTIONS(sudoku::terminal::Program)

public:
    /// Adds the options, apart from --help and --version.
    void (*describe)(Parser&);
    /// Returns what is wrong with the options that were given, or an empty text.
    QString (*objectionTo)(const Parser&);
    ExitStatus (*perform)(const Parser&, Console&);

    /// Does all of main(), in the user's language.
    int run(const QString& name, int argc, char** argv) const;

private:
    ExitStatus obeyArguments(Console& console) const;
};

} // namespace sudoku::terminal
