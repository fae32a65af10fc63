#include "core/io/input/zip.h"
#include "ui/session/picture_store.h"
#include "ui/session/recovery_file.h"

#include <QBuffer>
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
    QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.read(io::mostUnpacked) : QByteArray();
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    const io::Zip zip(buffer);
    const auto unpack = [&](const QString& name) {
        const std::optional<io::Zip::Member> member = zip.find(name);
        const auto content = member ? zip.unpack(*member) : QByteArray();
        return std::holds_alternative<QByteArray>(content) ? std::get<QByteArray>(content) : QByteArray();
    };
    PictureStore pictures({}, unpack);
    std::optional<Document::Work> work = fromRecoveryFile(unpack(nameOfWork), &pictures);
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
