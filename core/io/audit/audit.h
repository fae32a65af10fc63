#pragma once

#include "core/io/audit/leftovers.h"
#include "core/io/cells/finding.h"

namespace sudoku::io {

/// The last stage of reading. Recognisers will always miss some layout, so safety does not rest on them: the
/// audit sees what they used and what they left, and shares no state and no thresholds with them. It refuses
/// a damaged board, warns of each guess, and gives what is left over an error or a warning.
class Audit
{
public:
    /// Takes note of a line of text. Call it before any recogniser gets the line.
    void see(qint64 line, const QString& text);
    /// Warns if a document's unused string, comment or loose digits look like a board.
    void seeUnused(Place place, QStringView text, const QString& part = {});
    /// Findings must be added in the order of the input.
    void add(Finding finding);
    void addAll(Findings findings);
    /// Adds a remark to the last record, or else keeps it for the next.
    void warn(const Diagnostic& warning);
    /// Ends the input. If there was no record, adds a failed one: a fragment's error, or else `otherwise`.
    void finish(const Diagnostic& otherwise);

    /// The records so far, oldest first. The last may still get warnings about what follows it.
    std::deque<Record>& records() { return m_records; }
    /// Warnings that have no record to go with: the one before was already taken, and none has followed.
    const QList<Diagnostic>& unattached() const { return m_unattached; }

private:
    void judgeFragment(bool isAmongRecords);
    void push(Record record);
    void warnOfLeftovers(const QList<Place>& places);

    Leftovers m_leftovers;
    std::deque<Record> m_records;
    QList<Diagnostic> m_unattached;
    std::optional<Finding> m_fragment;      ///< judged when the next finding comes
    std::optional<Record> m_likeliestError; ///< the largest fragment's error, in case there is no record
    qint64 m_digitsOfLikeliest = 0;
    qint64 m_lastOneLineRecord = -1;
    bool m_hasRecord = false;
};

} // namespace sudoku::io
