#include "core/io/input_files.h"

#include <QDir>

#include <filesystem>

namespace sudoku::io {

namespace {

namespace fs = std::filesystem;

constexpr char16_t rawByteBase = 0xDC00;

bool isRawByte(const QString& path, qsizetype at)
{
    return path[at].unicode() >= rawByteBase + 0x80 && path[at].unicode() <= rawByteBase + 0xFF
           && (at == 0 || !path[at - 1].isHighSurrogate());
}

QString nameOf(const fs::path& path)
{
#ifdef Q_OS_WIN
    return QString::fromStdWString(path.filename().native());
#else
    const QByteArray bytes = QByteArray::fromStdString(path.filename().native());
    if (bytes.isValidUtf8())
        return QFile::decodeName(bytes);
    QString name;
    for (const unsigned char byte : bytes)
        name += QChar(byte < 0x80 ? byte : rawByteBase + byte);
    return name;
#endif
}

fs::path pathOf(const QString& path)
{
#ifdef Q_OS_WIN
    return path.toStdWString();
#else
    return nativePathOf(path).toStdString();
#endif
}

Diagnostic problemOf(const std::error_code& error)
{
    return {.cause = Cause::CannotRead, .text = QString::fromLocal8Bit(error.message().c_str())};
}

} // namespace

FolderContent contentOf(const QString& folder, const std::function<bool()>& cancelled)
{
    FolderContent content{.folders = {folder}};
    for (qsizetype next = 0; next < content.folders.size(); ++next) {
        const QString parent = content.folders[next];
        const qsizetype known = content.files.size() + content.folders.size();
        std::error_code error;
        for (fs::directory_iterator entry(pathOf(parent), error); !error && entry != fs::directory_iterator();
             entry.increment(error)) {
            if (cancelled && cancelled())
                return content;
            const QString name = nameOf(entry->path());
            if (isHiddenName(name))
                continue;
            const QString path = parent.endsWith('/') ? parent + name : parent + '/' + name;
            std::error_code ofEntry;
            const fs::file_status status = entry->status(ofEntry);
            if (ofEntry)
                content.files.append({path, problemOf(ofEntry)});
            else if (fs::is_regular_file(status))
                content.files.append({path});
            else if (!fs::is_directory(status))
                content.files.append({path, Diagnostic{Cause::NotAFile}});
            else if (entry->is_symlink(ofEntry)) // it may lead in a circle, or to the whole disk
                content.files.append({path, Diagnostic{Cause::LinkedFolder}});
            else
                content.folders << path;
        }
        if (error)
            content.files.append({parent, problemOf(error)});
        else if (next > 0 && known == content.files.size() + content.folders.size())
            content.files.append({parent, Diagnostic{Cause::EmptyFolder}});
    }
    std::ranges::stable_sort(content.files, NameOrder(), &InputFile::path);
    return content;
}

QString labelOf(const QString& file, const QString& opened, bool wasOpenedAlone)
{
    QString name = QFileInfo(QDir(opened).absolutePath()).fileName();
    if (file == opened)
        return name;
    const QString within = file.mid(opened.size() + (opened.endsWith('/') ? 0 : 1));
    return wasOpenedAlone ? within : name + '/' + within;
}

bool isHiddenName(QStringView name)
{
    return name.startsWith('.') || name.startsWith(u"~$") || name == u"__MACOSX"
           || name.compare(u"desktop.ini", Qt::CaseInsensitive) == 0
           || name.compare(u"Thumbs.db", Qt::CaseInsensitive) == 0;
}

bool hasRawBytes(const QString& path)
{
    return withoutRawBytes(path) != path;
}

QByteArray nativePathOf(const QString& path)
{
    QByteArray bytes;
    qsizetype start = 0;
    for (qsizetype at = 0; at < path.size(); ++at) {
        if (isRawByte(path, at)) {
            bytes += QFile::encodeName(path.mid(start, at - start))
                     + static_cast<char>(path[at].unicode() - rawByteBase);
            start = at + 1;
        }
    }
    return bytes + QFile::encodeName(path.mid(start));
}

QString withoutRawBytes(QString path)
{
    for (qsizetype at = 0; at < path.size(); ++at) {
        if (isRawByte(path, at))
            path[at] = QChar(path.at(at).unicode() - rawByteBase);
    }
    return path;
}

} // namespace sudoku::io
