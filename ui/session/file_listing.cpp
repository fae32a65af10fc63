#include "ui/session/file_listing.h"

#include <QFileInfo>
#include <QSet>

namespace sudoku::ui {

FileListing FileListing::of(const QStringList& paths, const std::function<bool()>& cancelled)
{
    FileListing listing;
    QSet<QString> seen;
    for (const QString& path : paths) {
        const io::FolderContent content =
            QFileInfo(path).isDir() ? io::contentOf(path, cancelled) : io::FolderContent{{{path}}};
        listing.folders += content.folders;
        for (const io::InputFile& input : content.files) {
            if (!seen.contains(input.path))
                listing.entries.append({{*seen.insert(input.path), FileStamp::of(input.path)},
                                        io::labelOf(input.path, path, paths.size() == 1),
                                        input.problem});
        }
    }
    return listing;
}

QList<Source::File> FileListing::files() const
{
    QList<Source::File> all;
    for (const Entry& entry : entries)
        all << entry.file;
    return all;
}

} // namespace sudoku::ui
