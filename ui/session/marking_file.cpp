#include "core/io/input/zip.h"
#include "ui/session/picture_store.h"
#include "ui/session/recovery_file.h"

#include <QFile>

namespace sudoku::ui {

#ifdef SUDOKU_HAS_ZIP

constexpr auto nameOfWork = "work.json";

std::optional<QByteArray> toMarkingFile(Document::Work work)
{
    work.saved = work.items;
    work.source = {};
    work.isLastCopy = false;
    PictureStore pictures({});
    const QList<std::pair<QString, QByteArray>> files{{"mimetype", io::markingMediaType},
                                                      {nameOfWork, toRecoveryFile(work, pictures)}};
    return io::packZip(files + pictures.files());
}

std::optional<Document::Work> readMarkingFile(const QString& path)
{
    QFile file(path);
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.read(io::mostUnpacked) : QByteArray();
    const io::Zip zip(bytes);
    PictureStore pictures({}, [&](const QString& name) { return zip.contentOf(name); });
    std::optional<Document::Work> work = fromRecoveryFile(zip.contentOf(nameOfWork), &pictures);
    if (work)
        work->source = Source::ofOwnFile(path, bytes);
    return work;
}

#else

std::optional<QByteArray> toMarkingFile(Document::Work /*work*/)
{
    return std::nullopt;
}

std::optional<Document::Work> readMarkingFile(const QString& /*path*/)
{
    return std::nullopt;
}

#endif

} // namespace sudoku::ui
