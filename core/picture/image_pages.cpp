#include "core/picture/pages.h"

#include <QImageReader>
#include <QPainter>
#include <QtEndian>

#include <span>

namespace sudoku::picture {

namespace {

/// The decoder fills the missing part of a JPEG with grey and reports success, which could pass for empty
/// cells.
bool isCutShortJpeg(const QByteArray& bytes)
{
    if (!bytes.startsWith("\xFF\xD8"))
        return false;
    // The segments before the first scan are skipped, since one may hold a thumbnail with its own end.
    qsizetype at = 2;
    while (at + 4 <= bytes.size() && bytes[at] == '\xFF' && bytes[at + 1] != '\xDA')
        at += bytes[at + 1] == '\xFF' ? 1 : 2 + qFromBigEndian<quint16>(bytes.constData() + at + 2);
    return bytes.indexOf("\xFF\xD9", at) < 0;
}

/// Returns the name of the format if Qt may have no decoder for it, and otherwise an empty string.
QString rareFormatOf(const QByteArray& bytes)
{
    if (bytes.mid(4, 4) == "ftyp")
        return bytes.mid(8, 4) == "avif" ? "AVIF" : "HEIC";
    if (bytes.startsWith("RIFF"))
        return "WebP";
    return bytes.startsWith("II") || bytes.startsWith("MM") ? "TIFF" : "";
}

/// Returns the orientation in the EXIF chunk of a PNG or a WebP. Qt reads EXIF only in a JPEG, so the chunk
/// is put into one.
QImageIOHandler::Transformations orientationOf(const QByteArray& bytes, const QByteArray& format)
{
    const qsizetype chunk = format == "png"    ? bytes.indexOf("eXIf")
                            : format == "webp" ? bytes.lastIndexOf("EXIF")
                                               : -1;
    if (chunk < 0)
        return {};
    // The data follows the chunk's name, its length in a WebP, and sometimes the prefix that a JPEG needs.
    const QByteArray prefix("Exif\0\0", 6);
    constexpr quint16 length = 0xFFFF;
    const QByteArray exif = bytes.mid(chunk + (format == "png" ? 4 : 8), length);
    const QByteArray segment =
        (exif.startsWith(prefix) ? exif : prefix + exif).leftJustified(length - 2, 0, true);
    QBuffer jpeg;
    QImage pixel(1, 1, QImage::Format_RGB32);
    pixel.fill(Qt::white);
    pixel.save(&jpeg, "jpeg");
    jpeg.buffer().insert(2, "\xFF\xE1\xFF\xFF" + segment);
    jpeg.close();
    return QImageReader(&jpeg, "jpeg").transformation();
}

/// Whether all that is drawn on a transparent picture is light, as when it is meant for a dark page.
bool hasOnlyLightInk(const QImage& page)
{
    const QImage pixels = page.convertToFormat(QImage::Format_ARGB32);
    const std::span all(reinterpret_cast<const QRgb*>(pixels.constBits()),
                        pixels.sizeInBytes() / sizeof(QRgb));
    const auto drawn = std::ranges::count_if(all, [](QRgb colour) { return qAlpha(colour) > 127; });
    const auto dark =
        std::ranges::count_if(all, [](QRgb colour) { return qAlpha(colour) > 127 && qGray(colour) < 150; });
    return dark * 100 < drawn;
}

Page pageOfImage(const QByteArray& bytes, int index)
{
    io::OpenBuffer buffer(bytes);
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    const QString rare = rareFormatOf(bytes);
    if (!rare.isEmpty() && reader.format().isEmpty()
        && !QImageReader::supportedImageFormats().contains(rare.toLower().toLatin1()))
        return {.error = {.cause = io::Cause::UnknownPictureFormat, .text = rare}};
    if (isCutShortJpeg(bytes) || (index > 0 && !reader.jumpToImage(index)))
        return {};

    // A JPEG is decoded at a half, a quarter or an eighth of its size in far less time and memory.
    const QSize size = reader.size();
    int divisor = 1;
    while (std::max(size.width(), size.height()) / divisor > Page::longestSide)
        divisor *= 2;
    const bool decodesSmall = reader.format() == "jpeg";
    if (decodesSmall && divisor > 1)
        reader.setScaledSize((size / divisor).expandedTo({1, 1}));
    const qint64 limit = decodesSmall ? io::mostJpegPixels : io::mostPixels;
    if (qint64{size.width()} * size.height() > limit)
        return {.error = {.cause = io::Cause::TooManyPixels, .count = limit}};

    const auto orientation = orientationOf(bytes, reader.format());
    QImage image = reader.read();
    if (image.isNull())
        return {};
    if (std::max(image.width(), image.height()) > Page::longestSide)
        image =
            image.scaled(Page::longestSide, Page::longestSide, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    const int degrees = orientation.testFlag(QImageIOHandler::TransformationRotate90) ? 90 : 0;
    image = image.transformed(QTransform().rotate(degrees).scale(
        orientation.testFlag(QImageIOHandler::TransformationMirror) ? -1 : 1,
        orientation.testFlag(QImageIOHandler::TransformationFlip) ? -1 : 1));
    return {image.hasAlphaChannel() ? onGround(image, hasOnlyLightInk(image) ? Qt::black : Qt::white)
                                    : image.convertToFormat(QImage::Format_RGB32)};
}

} // namespace

QImage onGround(const QImage& image, const QColor& ground)
{
    QImage opaque(image.size(), QImage::Format_RGB32);
    opaque.fill(ground);
    QPainter(&opaque).drawImage(opaque.rect(), image);
    return opaque;
}

Pages pagesOfImage(const QByteArray& bytes)
{
    io::OpenBuffer buffer(bytes);
    const QImageReader reader(&buffer);
    // The frames of an animation are not pages.
    return {reader.format() == "tiff" ? std::max(reader.imageCount(), 1) : 1,
            std::bind_front(pageOfImage, bytes)};
}

} // namespace sudoku::picture
