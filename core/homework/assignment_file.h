#pragma once

#include "core/io/record.h"
#include "core/solver/marking.h"

#include <QCoreApplication>

namespace sudoku {

/// The puzzles in the file that a teacher has set, such as a worksheet.
struct AssignmentFile {
    Q_DECLARE_TR_FUNCTIONS(sudoku::AssignmentFile)

public:
    /// A file with more records is refused, so only one more than this needs to be read.
    static constexpr qsizetype mostRecords = 1000;

    /// A board's puzzle is its locked clues, if it has any. Answer keys, second copies, empty grids and pages
    /// with no grid are passed over. A puzzle that is empty, full or in doubt is refused. `records` must not
    /// be empty.
    static AssignmentFile of(QList<io::Record> records, const QString& path);

    Assignment puzzles;
    QString path;      ///< absolute; that file is no hand-in
    QString objection; ///< why nothing can be marked against the file; empty if the puzzles can be used
    QList<io::Diagnostic> warnings;
};

} // namespace sudoku
