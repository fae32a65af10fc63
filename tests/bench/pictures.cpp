// Reading a 12-megapixel photograph against only decoding it, and a long PDF against a short one.

#include "tests/support/pictures.h"
#include "tests/bench/measure.h"
#include "tests/support/boards.h"
#include "tests/support/files.h"
#include "ui/print/worksheet.h"

#include <QElapsedTimer>
#include <QGuiApplication>
#include <QImageReader>

#include <cstdio>

using namespace sudoku;

namespace {

template <typename Work>
double bestMilliseconds(Work work)
{
    double best = std::numeric_limits<double>::max();
    for (int run = 0; run < 7; ++run) {
        QElapsedTimer timer;
        timer.start();
        work();
        best = std::min(best, static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }
    return best;
}

/// With a camera's grain, without which the file would be small and quick to decode.
QByteArray photograph()
{
    QImage image = test::photographed(test::drawn(test::exampleA()), 1, 5, {4000, 3000});
    test::Random random(1);
    for (uchar& byte : std::span(image.bits(), image.sizeInBytes()))
        byte = std::clamp(byte + random.below(13) - 6, 0, 255);
    return test::bytesOf(image, "jpeg");
}

void writeFiles(const QString& folder)
{
    const auto write = [&](const QString& name, const QByteArray& bytes) {
        if (QFile file(folder + '/' + name); file.open(QIODevice::WriteOnly))
            file.write(bytes);
    };
    write("photograph.jpg", photograph());
    for (const int pages : {10, 100}) {
        ui::Worksheet worksheet = ui::Worksheet::ofBoards(QList<ui::BoardPicture>(pages, {test::exampleA()}));
        worksheet.perPage = 1;
        write(QString("%1.pdf").arg(pages), worksheet.toPdf().value_or(""));
    }
}

} // namespace

int main(int argc, char** argv)
{
    const QGuiApplication application(argc, argv);
    // A child's peak memory starts at what its parent has, so the files are made by another process.
    if (argc > 1) {
        writeFiles(argv[1]);
        return 0;
    }
    const test::Folder folder;
    test::run(QCoreApplication::applicationFilePath(), {folder.path()});
    const auto costOf = [&](const QString& name, int runs) {
        return bench::costOf({SUDOKU_CHECK, folder.filePath(name)}, folder.filePath(name), runs);
    };
    const bench::Cost whole = costOf("photograph.jpg", 7);
    const bench::Cost ten = costOf("10.pdf", 2);
    const bench::Cost hundred = costOf("100.pdf", 1);

    const QByteArray bytes = test::contentOf(folder.filePath("photograph.jpg"));
    if (test::readAll(bytes)[0].board != test::exampleA())
        qFatal("The photograph was misread");
    const double decoding = bestMilliseconds([&] { QImageReader(folder.filePath("photograph.jpg")).read(); });
    const double reading = bestMilliseconds([&] { test::readAll(bytes); });
    std::printf("A 12-megapixel photograph: %.0f ms, %.1f times decoding it (%.0f ms)\n", reading,
                reading / decoding, decoding);
    std::printf("  with the start of sudoku-check and its plug-in: %.1f times, %.0f MiB\n",
                whole.milliseconds / decoding, whole.mebibytes);
    std::printf(
        "A PDF of 10 pages: %.0f ms, %.0f MiB\n  of 100: %.1f times the time, %.2f times the memory\n",
        ten.milliseconds, ten.mebibytes, hundred.milliseconds / ten.milliseconds,
        hundred.mebibytes / ten.mebibytes);
}
