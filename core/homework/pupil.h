#pragma once

#include "core/io/record.h"

#include <QHash>

namespace sudoku {

struct Pupil {
    QString name;
    QString id; ///< Moodle's number; empty for any other class

    bool operator==(const Pupil&) const = default;
};

inline std::size_t qHash(const Pupil& pupil, std::size_t seed = 0)
{
    return qHashMulti(seed, pupil.name, pupil.id);
}

/// Where a hand-in is within a class, such as "class.zip/Ann/answer.xlsx/Sheet1".
struct HandInPath {
    QString path;
    bool isTitle = false; ///< a board's title stands for the path

    /// For a record in a folder, an archive or several files. `file` is relative to the folder.
    static HandInPath inFolder(const QString& file, const io::Record& record);
    /// For the record `index` of the `count` in a file that holds the whole class.
    static HandInPath inOneFile(const QString& file, const io::Record& record, qsizetype index,
                                qsizetype count);

    bool operator==(const HandInPath&) const = default;
};

/// Returns the pupil of each path. A pupil is named after an entry directly in the class's folder or zip,
/// without its suffix. A lone top folder is looked into.
QList<Pupil> pupilsOf(const QList<HandInPath>& paths);

} // namespace sudoku
