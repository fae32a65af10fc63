#pragma once

#include "core/io/pictures/picture.h"

#include <QString>

#include <functional>
#include <map>

namespace sudoku::ui {

/// The pictures of a recovery file, each in a file of its own in one folder. A picture is written once,
/// however often the recovery file is.
class PictureStore
{
public:
    using Fetch = std::function<QByteArray(const QString& name)>;

    /// With `fetch`, the files come from there, and not from the folder.
    explicit PictureStore(QString folder, Fetch fetch = {});

    /// The name under which the next sync() stores the picture.
    QString nameOf(const io::Picture& picture);
    /// Writes the pictures that are new, and removes those that nameOf() was not asked for since the last
    /// time. Returns the reason for a failure, or an empty text.
    QString sync();
    /// The name and the content of each picture's file.
    QList<std::pair<QString, QByteArray>> files() const;
    /// An empty picture if there is no such file.
    io::Picture read(const QString& name);
    void removeAll();

private:
    struct Stored {
        io::Picture picture;
        QString name;
        bool isWritten = false;
        bool isUsed = true;
    };

    /// Copies of a picture share their data, so its addresses tell it from others without a look at its
    /// bytes.
    using Key = std::pair<const void*, const void*>;
    static Key keyOf(const io::Picture& picture)
    {
        return {picture.page.constData(), picture.crossings.constData()};
    }

    QString m_folder;
    Fetch m_fetch;
    std::map<Key, Stored> m_stored;
    QByteArray m_lastPage; ///< the one that was last read, which the grids of a page can share
};

} // namespace sudoku::ui
