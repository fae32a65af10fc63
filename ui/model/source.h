#pragma once

#include "core/io/input_files.h"
#include "core/words/read_words.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QFileInfo>
#include <QStringList>

namespace sudoku::ui {

/// Tells one version of a file from another, without reading it.
struct FileStamp {
    qint64 size = -1; ///< negative if nothing is known, as for a pipe
    qint64 written = 0;
    qint64 touched = 0; ///< this changes even when an older file is moved into its place

    static FileStamp of(const QString& path)
    {
        if (io::hasRawBytes(path))
            return {};
        const QFileInfo file(path);
        if (!file.exists())
            return {.size = 0};
        if (!file.isFile())
            return {};
        return {file.size(), file.lastModified().toMSecsSinceEpoch(),
                file.metadataChangeTime().toMSecsSinceEpoch()};
    }

    bool isKnown() const { return size >= 0; }
    bool operator==(const FileStamp&) const = default;
};

/// What a document, or a list, was read from.
struct Source {
    enum class Kind {
        Detached, ///< nothing on disk is to be compared with it, as for a new board or a copy of a row
        OneFile,  ///< all of one file, which the document follows
        Files,    ///< a folder, an archive, several files, or a part of one file
    };

    struct File {
        QString path;
        FileStamp stamp; ///< of the version that was read

        bool isUnchanged() const { return FileStamp::of(path) == stamp; }
        bool operator==(const File&) const = default;
    };

    static constexpr QCryptographicHash::Algorithm digestAlgorithm = QCryptographicHash::Sha256;

    Kind kind = Kind::Detached;
    QString name;        ///< for the title bar
    QStringList paths;   ///< the absolute paths that were opened
    QList<File> files;   ///< the files that they gave
    QStringList folders; ///< the folders among them, with their subfolders
    QByteArray digest;   ///< of the one file; empty if that is very large
    /// The one file holds these boards and nothing else, in the comma format or as a marking file, so Save
    /// may write over it.
    bool savesInPlace = false;
    bool isPartial = false; ///< the user stopped the reading

    /// For a file that Save has written, and that holds `bytes`. A marking file is not followed on disk.
    static Source ofOwnFile(const QString& path, const QByteArray& bytes)
    {
        const QFileInfo file(path);
        return {.kind = bytes.startsWith("PK") ? Kind::Detached : Kind::OneFile,
                .name = printable(file.fileName()),
                .paths = {file.absoluteFilePath()},
                .files = {{file.absoluteFilePath(), FileStamp::of(path)}},
                .digest = QCryptographicHash::hash(bytes, digestAlgorithm),
                .savesInPlace = true};
    }

    bool isMarkingFile() const { return savesInPlace && kind == Kind::Detached; }
    QString path() const { return paths.value(0); }
    bool haveFilesChanged() const
    {
        return kind != Kind::Detached && !std::ranges::all_of(files, &File::isUnchanged);
    }
};

} // namespace sudoku::ui
