#pragma once

#include "core/homework/hand_in.h"
#include "core/io/input_files.h"

namespace sudoku::trial {

/// The files that one pupil handed in.
struct Submission {
    struct File {
        io::InputFile original;
        QString name; ///< its path within the pupil's own folder
    };

    Pupil pupil;
    QList<File> files;
};

/// Returns a submission for each path that is a file, and for each entry of a path that is a folder. Pupils
/// are named as in the gradebook. Among several paths, as `class/*` gives, a folder with just one program is
/// a pupil's.
QList<Submission> submissionsIn(const QStringList& paths);

/// Returns the content, or nothing if the file cannot be read.
std::optional<QByteArray> contentOf(const io::InputFile& file);

} // namespace sudoku::trial
