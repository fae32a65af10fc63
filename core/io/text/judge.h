#pragma once

#include "core/io/text/entry.h"
#include "core/io/text/output.h"

namespace sudoku::io {

/// Turns a whole run of rows into boards and errors. Rows make boards only where their count and their gaps
/// leave no doubt, so that a missing row can never pull the next board's rows into this one.
void judge(std::vector<Entry> run, Output& output);

/// The first of nine rows that has a gap before it where none may be: only between bands, or everywhere.
const Entry* strayGap(Entries nine);

/// Whether blank rows like `row` are rules in this run: they are if its empty cells are written another way.
bool isRuleIn(Entries run, const Row& row);

/// The board in the first nine entries.
Record gridAt(Entries entries, const Row* header = nullptr);

} // namespace sudoku::io
