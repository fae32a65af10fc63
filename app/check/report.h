#pragma once

#include "app/check/options.h"
#include "app/check/solver_queue.h"
#include "core/homework/gradebook.h"
#include "core/rules/verdict.h"

namespace sudoku::check {

using terminal::Console;
using terminal::ExitStatus;

/// Prints the answer for each record in the form that the options ask for, and keeps the exit status.
class Report
{
public:
    /// `assignment` is for Question::Mark.
    Report(const Options& options, Console& console, AssignmentFile assignment);

    /// From now on, an answer in words starts with the name of its file.
    void prefixAnswersWithFile();
    void beginFile(const QString& name);
    void add(const io::Record& record)
    {
        // Nearly every board of a large file takes this short way.
        if (m_isBareAnswer && !record.error && record.warnings.isEmpty() && record.part.isEmpty())
            printBareAnswer(verdictOf(record.board) != Verdict::Conflict);
        else if (m_solver)
            m_solver->add(record);
        else
            printRecord(record);
    }
    void warn(const io::Diagnostic& warning);

    /// Prints the answers that are still being worked out.
    void printPending();
    /// Call this after the last record.
    void finish();

    /// Returns the exit status for the answers that have been printed.
    ExitStatus status() const { return m_status; }

private:
    QString nameOf(const QString& part) const;
    void setPart(const QString& part);
    void printBareAnswer(bool yes)
    {
        raiseStatusTo(yes ? ExitStatus::AllTrue : ExitStatus::SomeFalse);
        if (yes) // two calls, so that each copies a constant length
            m_console.print("true\n");
        else
            m_console.print("false\n");
    }
    void printRecord(const io::Record& record, const SolvedRecord* solved = nullptr);
    void printWarning(const io::Diagnostic& warning);
    void addBoard(const io::Record& record);
    void mark(const io::Record& record);
    void answerByMethod(const io::Record& record);
    void printSolutions(const SolvedRecord& solved);
    void addError(const io::Record& record);
    /// Raises the status for an answer. Returns it, or nothing if a doubt about the board stands in its way.
    std::optional<bool> settle(const io::Record& record, bool yes);
    void printAnswer(std::string_view answer);
    void explain(const io::Record& record);
    void complain(const QString& part, io::Place place, const QString& message);
    void raiseStatusTo(ExitStatus status) { m_status = std::max(m_status, status); }

    const Options& m_options;
    Console& m_console;
    AssignmentFile m_assignment;
    QList<Answer> m_answers;             ///< for Format::Gradebook
    std::optional<SolverQueue> m_solver; ///< for Question::Solutions
    QString m_file;
    QString m_part;
    bool m_hasSeveralFiles = false;
    bool m_prefixesAnswers = false;
    bool m_isBareAnswer; ///< the answer is whether the board is valid, with nothing before or after it
    std::string m_prefix;
    qint64 m_number = 0; ///< the number of the record within its file
    bool m_printedGrid = false;
    ExitStatus m_status = ExitStatus::AllTrue;
};

} // namespace sudoku::check
