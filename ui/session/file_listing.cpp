#include "ui/session/file_listing.h"

#include <QDir>
#include <QSet>

namespace sudoku::ui {

FileListing FileListing::of(const QStringList& paths, const std::function<bool()>& cancelled)
{
    FileListing listing;
    QSet<QString> seen;
    const auto add = [&](const io::InputFile& input, const QString& label) {
        if (!seen.contains(input.path))
            listing.entries.append(
                {{*seen.insert(input.path), FileStamp::of(input.path)}, label, input.problem});
    };
    for (const QString& path : paths) {
        const QFileInfo info(path);
        if (!info.isDir()) {
            add({path}, info.fileName());
            continue;
        }
        const QDir base(paths.size() == 1 ? path : info.path());
        const io::FolderContent content = io::contentOf(path, cancelled);
        listing.folders += content.folders;
        for (const io::InputFile& input : content.files)
            add(input, input.path == path ? info.fileName() : base.relativeFilePath(input.path));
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
