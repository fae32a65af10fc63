#pragma once

#include "app/try/report.h"
#include "app/try/submission.h"

namespace sudoku::trial {

struct PupilResult {
    Pupil pupil;
    std::optional<Report> report; ///< nothing if no program ran
    std::optional<int> score;     ///< nothing if it could not be measured
    QString feedback;
    QString trouble; ///< what is wrong on the teacher's side, such as a missing compiler
};

class ClassTrial
{
    Q_DECLARE_TR_FUNCTIONS(sudoku::trial::ClassTrial)

public:
    /// Builds and tries each pupil's program in a temporary folder, several at a time, and shows the
    /// progress.
    static QList<PupilResult> run(const QList<Submission>& submissions, const Options& options);
    /// Returns a line for each pupil: as text, CSV or JSON.
    static QByteArray report(const QList<PupilResult>& results, const Options& options);
};

} // namespace sudoku::trial
