#pragma once

#include "core/homework/assignment_file.h"
#include "core/homework/hand_in.h"
#include "core/homework/table.h"

namespace sudoku {

/// A board that was handed in, or the error in its place.
struct Answer {
    HandIn handIn;
    io::Record record;
    CellSet corrected; ///< by the teacher
};

/// A class's marks, with one row for each pupil. docs/marking.md gives the columns.
struct Gradebook {
    Q_DECLARE_TR_FUNCTIONS(sudoku::Gradebook)

public:
    /// The pupils come in the order of their first answers.
    static Gradebook of(const QList<Answer>& answers, const AssignmentFile& set);

    Table table;
    bool isAllRight = false; ///< there are pupils, and each has every puzzle right
    bool hasUnsure = false;
};

} // namespace sudoku
