#pragma once

#include "core/homework/hand_in.h"

namespace sudoku::trial {

/// The files that one pupil handed in.
struct Submission {
    struct File {
        QString name;                      ///< its path within the pupil's own folder
        std::optional<QByteArray> content; ///< nothing if it cannot be read
    };

    Pupil pupil;
    QList<File> files;
};

/// Reads the files, folders and zips of a class. Pupils are named as in the gradebook.
QList<Submission> submissionsIn(const QStringList& paths);

} // namespace sudoku::trial
