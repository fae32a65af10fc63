#pragma once

#include "core/io/record.h"

#include <QHash>
#include <QStringList>

namespace sudoku {

struct Pupil {
    QString name;
    QString id; ///< Moodle's or Canvas's number; empty for any other class

    bool operator==(const Pupil&) const = default;
};

inline std::size_t qHash(const Pupil& pupil, std::size_t seed = 0)
{
    return qHashMulti(seed, pupil.name, pupil.id);
}

/// Where a board or a program is within a class.
struct HandIn {
    /// The folders, the archives and the file. It is empty for a board that the teacher has named.
    QStringList path;
    QString part; ///< within the file, such as "Sheet1" or "page 2/grid 1"
    QString title;
    bool hasOwnTitle = false; ///< the title was given as one, and is no heading that stood nearby
    bool isEmptyFolder = false;
    qsizetype number = 0; ///< counts from 1 within a file that was opened alone; else 0
    QString batch;        ///< hand-ins that were not opened together are not compared

    /// `file` is the absolute path that the record was read from.
    static HandIn of(const QString& file, const io::Record& record, qsizetype number = 0);

    bool operator==(const HandIn&) const = default;
};

/// Whose a hand-in is.
struct Owner {
    Pupil pupil;
    QString file; ///< tells it from the pupil's others: its path from the pupil's folder on, or else its name
};

/// Returns the owner of each hand-in. The pupil is the first segment in which the hand-ins differ, without
/// its suffix. Moodle's and Canvas's prefixes give the name and the id. The file that was set has no owner,
/// and nor has a marking file.
QList<std::optional<Owner>> ownersOf(const QList<HandIn>& handIns, const QString& setFile = {});

} // namespace sudoku
