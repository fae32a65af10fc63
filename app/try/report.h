#pragma once

#include "app/try/runner.h"

namespace sudoku::trial {

/// A summary of the runs, as text for a person or as JSON for a script.
class Report
{
    Q_DECLARE_TR_FUNCTIONS(sudoku::trial::Report)

public:
    Report(const Options& options, const std::vector<Run>& runs);

    bool isAllRight() const { return m_simplest == nullptr; }
    QString text() const;
    QByteArray json() const;

private:
    qsizetype count(Ending ending, std::optional<bool> rightAnswer = {}) const;
    qsizetype rightCount() const;
    QStringList counts() const;
    QStringList patterns() const;
    QStringList simplestFailure() const;

    const Options& m_options;
    const std::vector<Run>& m_runs;
    const Run* m_simplest = nullptr; ///< the failure with the fewest digits
};

} // namespace sudoku::trial
