#pragma once

#include "app/try/trial.h"

#include <QJsonObject>

namespace sudoku::trial {

/// What came of trying one program.
struct Result {
    std::optional<int> score; ///< nothing if it could not be measured
    QString feedback;         ///< the most that one line can tell a pupil
    QString trouble;          ///< what is wrong on the teacher's side, such as a missing compiler
    QString report;           ///< in full, for a person; empty if the program did not run
    QJsonObject json{{"score", QJsonValue()}, {"passed", false}};
    QString options; ///< those that choose its protocol, as they are typed
    bool readsNothing = false;
};

Result resultOf(Trial trial, const Options& options);

} // namespace sudoku::trial
