#pragma once

#include "app/try/fairness.h"

#include <QJsonObject>

namespace sudoku::trial {

/// A summary of one validator's runs, as text for a person or as JSON for a script.
class Report
{
    Q_DECLARE_TR_FUNCTIONS(sudoku::trial::Report)

public:
    /// `protocol` is the one that the runs had, which may have been detected.
    Report(const Options& options, Protocol protocol, std::vector<Run> runs);

    bool isAllRight() const { return m_score == 100; }
    /// Nothing if it could not be measured.
    std::optional<int> score() const { return m_score; }
    bool readsNothing() const { return Fairness::readsNothing(m_runs); }
    QString optionsAsTyped() const { return m_protocol.optionsAsTyped(); }
    QString text() const;
    /// Returns the most that one line can tell a pupil.
    QString feedback() const;
    QJsonObject json() const;

private:
    qsizetype count(Ending ending, std::optional<bool> rightAnswer = {}) const;
    QString total() const;
    QStringList counts() const;
    QStringList simplestFailure() const;

    Protocol m_protocol;
    bool m_wasDetected;
    double m_timeout;
    std::vector<Run> m_runs;
    QStringList m_patterns; ///< if there is no score, the first says why
    std::optional<int> m_score;
    std::optional<Run> m_simplest; ///< the failure with the fewest digits
};

} // namespace sudoku::trial
