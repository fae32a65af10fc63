#pragma once

#include <QStringList>

namespace sudoku::trial {

struct Command {
    enum Purpose : std::uint8_t {
        Compiler, ///< runs in `folder`, and may write there
        Pupil,    ///< runs in an empty folder of its own
        Given,    ///< the user's own command, which must find the files of `folder` under their plain names
    };

    Purpose purpose = Pupil;
    QStringList words; ///< the program and its arguments
    QString folder;
    bool isSandboxed = true;
};

/// Returns the path of a program among the system's own, which the sandbox has too; empty if there is none.
/// The user's PATH may also hold a version manager's wrapper, which would not work there.
QString systemProgram(const QString& name);

/// Returns the words that run the command under bubblewrap. It has no network and none of our environment. It
/// sees the system's programs, its folder and the files that it names, and what it writes is thrown away.
QStringList inSandbox(const Command& command);

} // namespace sudoku::trial
