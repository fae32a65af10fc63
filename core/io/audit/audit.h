#pragma once

#include "core/io/audit/leftovers.h"
#include "core/io/cells/finding.h"

namespace sudoku::io {

/// The last stage. Recognisers will always miss some layout, so safety does not rest on them: this stage sees
/// what they used and what they left, and shares no state and no thresholds with them. It refuses a board
/// that is damaged, names what was guessed, and gives what is left over an error or a warning.
class Audit
{
public:
    /// A line of a text, before any recogniser has it.
    void see(qint64 line, QStringView text);
    /// A string, a comment or some loose digits of a document, which gave no board.
    void seeUnused(Place place, QStringView text, const QString& part = {});
    /// In the order of the input.
    void add(Finding finding);
    void addAll(Findings findings);
    /// A board in a layout that leaves no doubt. `isOneLine` if it has a line to itself.
    void addPlain(const Record& record, bool isOneLine);
    /// If there was no record at all, there is now one, with `otherwise` as its error unless a fragment says
    /// more.
    void finish(const Diagnostic& otherwise);

    bool hasRecord() const { return m_hasRecord; }
    /// Whether nothing waits to be judged beside the next board.
    bool isSettled() const { return !m_fragment && m_unattached.isEmpty() && m_leftovers.isEmpty(); }

    /// Records, the oldest first. The last may still get warnings about what follows it.
    std::deque<Record>& records() { return m_records; }
    /// Warnings whose record had been taken, and that no later one came for.
    const QList<Diagnostic>& unattached() const { return m_unattached; }

private:
    void judgeFragment(bool isAmongRecords);
    void push(Record record);
    void warn(const Diagnostic& warning);
    void warnOfLeftovers(const QList<Place>& places);

    Leftovers m_leftovers;
    std::deque<Record> m_records;
    QList<Diagnostic> m_unattached;
    std::optional<Finding> m_fragment;      ///< waits for what follows it
    std::optional<Record> m_likeliestError; ///< the largest fragment's error, in case there is no record
    qint64 m_digitsOfLikeliest = 0;
    qint64 m_lastOneLineRecord = -1;
    bool m_hasRecord = false;
};

} // namespace sudoku::io
