#pragma once

#include "core/rules/board_state.h"
#include "core/rules/duplicate_group.h"
#include "core/rules/verdict.h"

#include <QCoreApplication>
#include <QStringList>

namespace sudoku {

/// What both programs say about a board. This is where counting from 0 becomes counting from 1,
/// unless `first` says otherwise.
class BoardWords
{
    Q_DECLARE_TR_FUNCTIONS(sudoku::BoardWords)

public:
    static QString unsure();                        ///< "Unsure"
    static QString doubts(const BoardState& state); ///< "2 doubtful cells"; empty if it has no doubt
    static QString cell(Cell cell, int first = 1);  ///< "row 4, column 9"
    static QString capitalisedCell(Cell cell, int first = 1); ///< "Row 4, column 9"
    static QString unit(Unit unit, int first = 1);            ///< "column 9"

    static QString conflictHeadline(const Conflict& conflict, int first = 1); ///< "Column 9 has two 3s"
    static QString conflictPlaces(const Conflict& conflict);                  ///< "in rows 4 and 9"
    static QString conflict(const Conflict& conflict);                        ///< headline and places

    static QString groupHeadline(const DuplicateGroup& group); ///< "The 5 at row 1, column 3 repeats"
    static QString groupPlaces(const DuplicateGroup& group);   ///< "in row 1 and box 1"

    static QString verdict(Verdict verdict, int conflictCount); ///< "No duplicates", "2 duplicates", "Solved"
    static QString verdict(const BoardState& state);            ///< the same, or "Unsure"
    static const char* keyword(const BoardState& state);        ///< "conflict" or "unsure", in every language
    static QString filled(int count);                           ///< "30 of 81 cells filled"

    static QStringList digits(DigitSet digits);    ///< "1", "4", "9"
    static QString list(const QStringList& items); ///< "1, 4 and 9"
    static QString capitalised(QString text);
};

} // namespace sudoku
