#include "core/io/pictures/picture_reader.h"

#include "core/io/format.h"

#include <QCoreApplication>
#include <QPluginLoader>

namespace sudoku::io {

namespace {

/// Returns the plug-in, or else null and the reason. Once installed, it lies in the library folder. In a
/// build tree it lies beside the programs, where Qt looks by itself.
const auto& loadedPlugin()
{
    static const auto once = []() -> std::pair<const PicturePlugin*, Diagnostic> {
        for (const QString& folder :
             {QString(), QCoreApplication::applicationDirPath() + "/" SUDOKU_PLUGIN_FOLDER "/"}) {
            QPluginLoader loader(folder + "sudoku-pictures");
            if (!loader.fileName().isEmpty())
                return {qobject_cast<PicturePlugin*>(loader.instance()),
                        {.cause = Cause::CannotRead, .text = loader.errorString()}};
        }
        return {nullptr, {.cause = Cause::NotBuiltIn, .text = "OpenCV"}};
    }();
    return once;
}

} // namespace

std::unique_ptr<RecordSource> readPictures(QIODevice& device, const Head& head, const ReadOptions& options)
{
    const auto& [plugin, error] = loadedPlugin();
    if (!plugin)
        return refusal(error);
    const bool isPdf = formatOf(head.bytes) == Format::Pdf;
    const qint64 limit = isPdf ? largestPdf : largestPicture;
    const QByteArray bytes = bytesOf(device, head, limit);
    if (bytes.size() > limit)
        return refusal({.cause = Cause::PictureTooLarge, .count = limit});
    return plugin->read(bytes, isPdf, options);
}

Record readWithin(const Picture& picture, const Corners& corners)
{
    const auto& [plugin, error] = loadedPlugin();
    return plugin ? plugin->readWithin(picture, corners) : Record::failed(error);
}

} // namespace sudoku::io
