#pragma once

#include "core/io/cells/field.h"

#include <iterator>

namespace sudoku::io {

/// What a recogniser hands to the audit: a record, with the evidence that the audit judges it by.
struct Finding {
    /// How the 81 cells were written.
    struct Spelling {
        std::array<Field::Kind, cellCount> kinds{};
        std::array<qint64, 9> lines{}; ///< the line on which each row ends
        Place start;
        Place firstEmpty;
        bool isGrid = false;           ///< written as nine rows
        bool firstRowRuledOff = false; ///< a Markdown table takes it for its header
    };

    /// The size of some cells that made no board.
    struct Fragment {
        qint64 rows = 0;
        qint64 columns = 0;
        qint64 digits = 0;
        bool hasOwnLines = false; ///< it is whole lines of a text, and not a patch of a sheet or a document
        bool isNumbering = false; ///< one row, of 1 to 9 or 0 to 8
    };

    Record record;
    qint64 lastLine = 0; ///< the last line that the finding uses; 0 if only the record's own
    std::optional<Spelling> spelling;
    /// If this is set, the record's error applies only if the cells were meant as a board. The audit decides
    /// whether they were.
    std::optional<Fragment> fragment;
    bool orderIsAssumed = false;
    bool edgesAreAssumed = false;
    /// The record holds only warnings, which the audit attaches to a board nearby.
    bool isRemark = false;

    static Finding failed(const Diagnostic& error) { return {Record::failed(error)}; }
    static Finding remark(const Diagnostic& warning)
    {
        return {.record = {.line = warning.place.line, .warnings = {warning}}, .isRemark = true};
    }

    bool isBoard() const { return !record.error && !isRemark; }
};

using Findings = std::vector<Finding>;

inline Findings& operator+=(Findings& findings, Findings more)
{
    if (findings.empty())
        return findings = std::move(more);
    findings.insert(findings.end(), std::make_move_iterator(more.begin()),
                    std::make_move_iterator(more.end()));
    return findings;
}

/// Turns fields into a board, for every layout. Any count but 81 is an error.
Finding boardOf(std::span<const Field> cells);

/// Whether `solution` is full, and keeps every digit of `puzzle`.
bool completes(const Board& solution, const Board& puzzle);

} // namespace sudoku::io
