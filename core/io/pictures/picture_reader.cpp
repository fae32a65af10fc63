#include "core/io/pictures/picture_reader.h"

#include "core/io/format.h"
#include "core/io/pictures/picture_plugin.h"

#include <QCoreApplication>
#include <QPluginLoader>

#include <variant>

namespace sudoku::io {

namespace {

using Loaded = std::variant<const PicturePlugin*, Diagnostic>;

/// Once installed, the plug-in lies in the library folder. In a build tree it lies beside the programs, where
/// Qt looks by itself.
Loaded load()
{
    for (const QString& folder :
         {QString(), QCoreApplication::applicationDirPath() + "/" SUDOKU_PLUGIN_FOLDER "/"}) {
        QPluginLoader loader(folder + "sudoku-pictures");
        if (loader.fileName().isEmpty())
            continue;
        if (const auto* plugin = qobject_cast<PicturePlugin*>(loader.instance()))
            return plugin;
        return Diagnostic{.cause = Cause::CannotRead, .text = loader.errorString()};
    }
    return Diagnostic{.cause = Cause::NotBuiltIn, .text = "OpenCV"};
}

const Loaded& plugin()
{
    static const Loaded loaded = load();
    return loaded;
}

} // namespace

std::unique_ptr<RecordSource> readPictures(QIODevice& device, const Head& head, const ReadOptions& options)
{
    if (const auto* error = std::get_if<Diagnostic>(&plugin()))
        return refusal(*error);
    const bool isPdf = formatOf(head.bytes) == Format::Pdf;
    const qint64 limit = isPdf ? largestPdf : largestPicture;
    const QByteArray bytes = bytesOf(device, head, limit);
    if (bytes.size() > limit)
        return refusal({.cause = Cause::PictureTooLarge, .count = limit});
    const PicturePlugin* reader = std::get<const PicturePlugin*>(plugin());
    return isPdf ? reader->readPdf(bytes, options) : reader->readImage(bytes, options);
}

Record readWithin(const Picture& picture, const Corners& corners)
{
    if (const auto* error = std::get_if<Diagnostic>(&plugin()))
        return Record::failed(*error);
    return std::get<const PicturePlugin*>(plugin())->readWithin(picture, corners);
}

} // namespace sudoku::io
