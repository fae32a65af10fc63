#pragma once

#include "core/io/record.h"

#include <QCollator>
#include <QStringList>

#include <functional>

namespace sudoku::io {

/// A file to read, or something in a folder that cannot be one.
struct InputFile {
    QString path;
    std::optional<Diagnostic> problem;
};

struct FolderContent {
    QList<InputFile> files; ///< in the order that people count
    QStringList folders;    ///< itself, and its subfolders
};

/// All that is in `folder` and its subfolders, but for what is hidden. Nothing else is left out: a pipe, a
/// broken link, a link to a folder and a subfolder that is empty or cannot be read each come with their
/// problem.
FolderContent contentOf(const QString& folder, const std::function<bool()>& cancelled = {});

/// Returns what a file is called among those that `opened` gave: its path within a folder that was opened
/// alone, and otherwise its path from the name of what was opened.
QString labelOf(const QString& file, const QString& opened, bool wasOpenedAlone);

/// Whether the system would hide this file: .git, Office's lock files, and what macOS and Windows add to
/// folders.
bool isHiddenName(QStringView name);

/// Puts "pupil 2" before "pupil 10".
class NameOrder
{
public:
    NameOrder() { m_collator.setNumericMode(true); }
    bool operator()(const QString& a, const QString& b) const { return m_collator.compare(a, b) < 0; }
    /// Many names are sorted faster by their keys.
    QCollatorSortKey keyOf(const QString& name) const { return m_collator.sortKey(name); }

private:
    QCollator m_collator{QLocale(QLocale::English)};
};

// A name on Unix is bytes, and need not be UTF-8. In a path, each byte of such a name above 127 stands as a
// lone surrogate, U+DC80 to U+DCFF. Qt cannot open such a path; CancellableFile can.
bool hasRawBytes(const QString& path);
QByteArray nativePathOf(const QString& path);
/// Shows such bytes as Latin-1.
QString withoutRawBytes(QString path);

} // namespace sudoku::io
