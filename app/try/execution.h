#pragma once

#include "app/try/sandbox.h"

namespace sudoku::trial {

/// What a process did.
struct Execution {
    enum End : std::uint8_t { NotStarted, Exited, Signalled, TimedOut, Flooded };

    End end = NotStarted;
    int code = 0; ///< the exit status or, on Unix, the number of the signal
    bool leftInputUnread = false;
    QByteArray output;
    QByteArray errors; ///< its standard error, or the reason why it was not started

    bool hasSucceeded() const { return end == Exited && code == 0; }
    bool hadToBeEnded() const { return end == TimedOut || end == Flooded; }
};

/// How many processes `execute()` runs at a time, over all threads.
int mostProcesses();

/// Waits for a free core, runs the command with no shell, and waits for its end. It is ended after `timeout`
/// seconds, or when it floods its output. On Unix its children end with it. `input` must be small enough for
/// a pipe to hold.
Execution execute(const Command& command, const QByteArray& input, double timeout);

/// From now on, the usual signals only make execute() end its process and start no other, so that all
/// temporary files can be removed. raiseCaughtSignal() then ends the program.
void catchSignals();
void raiseCaughtSignal();

} // namespace sudoku::trial
