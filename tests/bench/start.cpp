// The real program beside a bare table: time until its pixels are on the X screen, memory, and CPU when idle.

#include "tests/support/files.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QProcess>
#include <QThread>

#include <cstdio>

#include <xcb/xcb.h>

using namespace sudoku::test;

namespace {

struct Start {
    double milliseconds = 0;
    double mebibytes = 0;
    qint64 idleWakeUps = 0;
};

/// With no window manager a window opens in the corner of the black screen.
bool isPainted(xcb_connection_t* screen)
{
    const xcb_window_t root = xcb_setup_roots_iterator(xcb_get_setup(screen)).data->root;
    const auto request = xcb_get_image(screen, XCB_IMAGE_FORMAT_Z_PIXMAP, root, 400, 400, 1, 1, 0xFFFFFF);
    const std::unique_ptr<xcb_get_image_reply_t, decltype(&std::free)> reply(
        xcb_get_image_reply(screen, request, nullptr), &std::free);
    return reply && xcb_get_image_data(reply.get())[0] != 0;
}

qint64 statusOf(const QString& task, const QByteArray& key)
{
    const QByteArray status = contentOf(task + "/status");
    return status.mid(status.indexOf('\n' + key + ':')).simplified().split(' ').value(1).toLongLong();
}

qint64 wakeUpsOf(const QString& process)
{
    qint64 count = 0;
    for (const QFileInfo& thread : QDir(process + "/task").entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
        count += statusOf(thread.filePath(), "voluntary_ctxt_switches")
                 + statusOf(thread.filePath(), "nonvoluntary_ctxt_switches");
    return count;
}

Start startOnce(xcb_connection_t* screen, const QString& program, int idleSeconds)
{
    while (isPainted(screen))
        QThread::msleep(5);
    QProcess process;
    QElapsedTimer timer;
    timer.start();
    process.start(program, {});
    while (!isPainted(screen)) {
        if (timer.hasExpired(10'000))
            qFatal("%s shows no window", qPrintable(program));
        QThread::usleep(500);
    }
    Start start{timer.nsecsElapsed() / 1e6};
    const QString folder = "/proc/" + QString::number(process.processId());
    QThread::msleep(idleSeconds > 0 ? 1000 : 100);
    start.mebibytes = statusOf(folder, "VmRSS") / 1024.0;
    start.idleWakeUps = -wakeUpsOf(folder);
    QThread::sleep(idleSeconds);
    start.idleWakeUps += wakeUpsOf(folder);
    process.kill();
    process.waitForFinished();
    return start;
}

Start median(std::vector<Start> starts)
{
    std::ranges::sort(starts, {}, &Start::milliseconds);
    return starts[starts.size() / 2];
}

} // namespace

int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    const Folder home;
    qputenv("XDG_CONFIG_HOME", home.path().toLocal8Bit());
    qputenv("XDG_DATA_HOME", home.path().toLocal8Bit());
    xcb_connection_t* screen = xcb_connect(nullptr, nullptr);
    if (xcb_connection_has_error(screen) != 0)
        qFatal("no X screen");

    std::vector<Start> bareStarts;
    std::vector<Start> ourStarts;
    for (int round = 0; round < 21; ++round) {
        bareStarts.push_back(startOnce(screen, BARE_WINDOW, 0));
        ourStarts.push_back(startOnce(screen, SUDOKU_VALIDATOR, 0));
    }
    const Start bare = median(bareStarts);
    const Start ours = median(ourStarts);
    std::printf("Time to a visible window: %.0f ms, bare table %.0f ms; %.2f times\n"
                "Resident memory: %.1f MiB, bare table %.1f MiB; %.2f times\n"
                "Wake-ups in 3 idle seconds: %lld\n",
                ours.milliseconds, bare.milliseconds, ours.milliseconds / bare.milliseconds, ours.mebibytes,
                bare.mebibytes, ours.mebibytes / bare.mebibytes,
                startOnce(screen, SUDOKU_VALIDATOR, 3).idleWakeUps);
    xcb_disconnect(screen);
}
