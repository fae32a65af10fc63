#pragma once

#include "app/try/options.h"
#include "app/try/runner.h"

#include <QJsonObject>

namespace sudoku::trial {

/// A summary of one validator's runs, as text for a person or as JSON for a script.
class Report
{
    Q_DECLARE_TR_FUNCTIONS(sudoku::trial::Report)

public:
    /// `protocol` is the one that the runs had, which may have been detected.
    Report(const Options& options, Protocol protocol, std::vector<Run> runs);

    bool isAllRight() const { return !m_simplest; }
    int score() const;
    QString text() const;
    /// Returns the most that one line can tell a pupil.
    QString feedback() const;
    QJsonObject json() const;

private:
    qsizetype count(Ending ending, std::optional<bool> rightAnswer = {}) const;
    QString total() const;
    QStringList counts() const;
    QStringList patterns() const;
    QStringList simplestFailure() const;

    Protocol m_protocol;
    bool m_wasDetected;
    double m_timeout;
    std::vector<Run> m_runs;
    std::optional<Run> m_simplest; ///< the failure with the fewest digits
};

} // namespace sudoku::trial
