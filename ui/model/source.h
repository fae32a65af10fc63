#pragma once

#include "ui/model/file_stamp.h"

#include <QByteArray>
#include <QCryptographicHash>
#include <QString>

namespace sudoku::ui {

/// Where a document came from: a whole file, or one of its records.
struct Source {
    QString path;      ///< absolute; empty if no file
    QString name;      ///< for the title bar
    qint64 index = 0;  ///< which of the file's records, from 0
    QByteArray digest; ///< of the file as it was read; empty for a large one
    /// The file holds these boards in the comma format and nothing else, so Save may write over it.
    bool savesInPlace = false;
    /// The record was an error, so the empty board is not the file's.
    bool gaveNoBoard = false;

    // To tell that the file has changed, and to find the record in it again:
    FileStamp stamp;
    qint64 recordCount = 1;
    QString title;

    static QByteArray digestOf(const QByteArray& bytes)
    {
        return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256);
    }
};

} // namespace sudoku::ui
