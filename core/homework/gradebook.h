#pragma once

#include "core/homework/pupil.h"
#include "core/solver/marking.h"

#include <QCoreApplication>

namespace sudoku {

struct HandIn {
    HandInPath path;
    io::Record record;
};

/// A class's marks, with one row for each pupil. docs/marking.md gives the columns.
struct Gradebook {
    Q_DECLARE_TR_FUNCTIONS(sudoku::Gradebook)

public:
    /// The pupils come in the order of their first hand-ins.
    static Gradebook of(const QList<HandIn>& handIns, const Assignment& assignment);

    QByteArray csv;
    bool isAllRight = true; ///< every pupil has every puzzle right
    bool hasUnsure = false;
};

} // namespace sudoku
