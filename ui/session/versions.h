#pragma once

// Compares the boards of a document with those of a new version of its files.

#include "ui/model/item.h"

namespace sudoku::ui {

/// Whether the two lists hold the same boards, titles, locks and notes, with errors and warnings in the same
/// rows.
bool holdTheSame(const Items& before, const Items& after);

/// The first sign of damage that `after` has and `before` had not: a record that gives no board; or, if
/// boards were lost, the remains of one.
std::optional<io::Diagnostic> newDamageIn(const Items& before, const Items& after);

/// How many boards have gone. A board with a title is known by it; the others are only counted.
qsizetype lostCount(const Items& before, const Items& after);

/// The row of `after` that corresponds best to the row `index` of `before`.
qsizetype rowAfterChange(const Items& before, qsizetype index, const Items& after);

struct Merged {
    Items items;
    qsizetype lostCorrections = 0;
    qsizetype keptBoards = 0;   ///< those that stay because the new version of their record is unreadable
    bool wasRearranged = false; ///< the user had moved or removed boards, which is not carried over
};

/// Carries the user's work, which is how `edited` differs from `saved`, over to `fresh`, which was read from
/// `paths`. A correction is kept if its board has the same name and the same cells as before. Boards that
/// came from elsewhere go to the end.
Merged withCorrections(const Items& saved, const Items& edited, const Items& fresh, const QStringList& paths);

} // namespace sudoku::ui
