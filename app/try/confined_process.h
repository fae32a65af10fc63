#pragma once

#include <QProcessEnvironment>

namespace sudoku::trial {

struct Command {
    QStringList words; ///< the program and its arguments
    QString folder;    ///< where it runs; empty for the current folder
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
};

/// What a process did.
struct Execution {
    enum End : std::uint8_t { NotStarted, Exited, Signalled, TimedOut, Flooded };

    End end = NotStarted;
    int code = 0; ///< the exit status or, on Unix, the number of the signal
    bool leftInputUnread = false;
    QByteArray output;
    QByteArray errors; ///< its standard error, or the reason why it was not started

    bool hadToBeEnded() const { return end == TimedOut || end == Flooded; }
};

/// How many processes `execute()` runs at a time, over all threads.
int mostProcesses();

/// Waits for a free core, runs the command with no shell, and waits for its end. It is ended after `timeout`
/// seconds, or when it floods its output. On Unix its children end with it, and they all end if this program
/// is interrupted. `input` must be small enough for a pipe to hold.
Execution execute(const Command& command, const QByteArray& input, double timeout);

} // namespace sudoku::trial
