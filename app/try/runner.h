#pragma once

#include "app/try/options.h"

namespace sudoku::trial {

/// How one run of the validator ended.
enum class Ending : std::uint8_t { Yes, No, NoAnswer, Crashed, TimedOut, Flooded, NotTried };

struct Run {
    TrialBoard board;
    Ending ending = Ending::NotTried;
    int exitCode = 0; ///< the exit status or, on Unix, the number of the signal
    bool wasSignalled = false;
    bool leftInputUnread = false;
    QByteArray output; ///< the end of what it printed, on both streams

    bool isAnswered() const { return ending == Ending::Yes || ending == Ending::No; }
    bool isRight() const { return ending == (board.answer ? Ending::Yes : Ending::No); }
};

struct Trial {
    std::vector<Run> runs;
    std::optional<QString> startFailure; ///< the reason why the command could not be started
};

/// Runs the command on every board, in parallel, and shows the progress. Gives up if it times out or floods
/// too often.
Trial runTrial(const Options& options);

} // namespace sudoku::trial
