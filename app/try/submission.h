#pragma once

#include "app/try/source.h"
#include "core/homework/hand_in.h"

#include <QDir>

namespace sudoku::trial {

/// A copy of the files that one pupil handed in.
struct Submission {
    Pupil pupil;
    QDir folder;
    QList<Source> sources;
    QStringList programs; ///< the files that can be run as they are
    QString trouble;      ///< why the copy is not whole
};

/// Reads the files, folders and zips of a class, and copies each pupil's into a folder in `root`. Pupils are
/// named as in the gradebook.
QList<Submission> copyClass(const QStringList& paths, const QDir& root);

} // namespace sudoku::trial
