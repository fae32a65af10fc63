#include "core/io/pictures/picture_reader.h"

#include "core/io/format.h"

#include <QCoreApplication>
#include <QPluginLoader>

namespace sudoku::io {

namespace {

struct LoadedPlugin {
    const PicturePlugin* plugin = nullptr;
    Diagnostic error; ///< why there is no plug-in
};

/// Once installed, the plug-in lies in the library folder. In a build tree it lies beside the programs, where
/// Qt looks by itself.
LoadedPlugin load()
{
    for (const QString& folder :
         {QString(), QCoreApplication::applicationDirPath() + "/" SUDOKU_PLUGIN_FOLDER "/"}) {
        QPluginLoader loader(folder + "sudoku-pictures");
        if (!loader.fileName().isEmpty())
            return {qobject_cast<PicturePlugin*>(loader.instance()),
                    {.cause = Cause::CannotRead, .text = loader.errorString()}};
    }
    return {nullptr, {.cause = Cause::NotBuiltIn, .text = "OpenCV"}};
}

const LoadedPlugin& loaded()
{
    static const LoadedPlugin once = load();
    return once;
}

} // namespace

std::unique_ptr<RecordSource> readPictures(QIODevice& device, const Head& head, const ReadOptions& options)
{
    if (!loaded().plugin)
        return refusal(loaded().error);
    const bool isPdf = formatOf(head.bytes) == Format::Pdf;
    const qint64 limit = isPdf ? largestPdf : largestPicture;
    const QByteArray bytes = bytesOf(device, head, limit);
    if (bytes.size() > limit)
        return refusal({.cause = Cause::PictureTooLarge, .count = limit});
    return loaded().plugin->read(bytes, isPdf, options);
}

Record readWithin(const Picture& picture, const Corners& corners)
{
    return loaded().plugin ? loaded().plugin->readWithin(picture, corners) : Record::failed(loaded().error);
}

} // namespace sudoku::io
