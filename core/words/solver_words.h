#pragma once

#include "core/solver/generator.h"
#include "core/solver/slips.h"
#include "core/solver/solver.h"

#include <QCoreApplication>

namespace sudoku {

/// What both programs say about solving.
class SolverWords
{
    Q_DECLARE_TR_FUNCTIONS(sudoku::SolverWords)

public:
    static QString count(SolutionCount count); ///< "One solution"
    static QString slip(const Slip& slip);     ///< "With 9 there, it has one solution"
    static QString difficulty(Difficulty difficulty);
};

} // namespace sudoku
