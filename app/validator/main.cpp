#include "core/words/language.h"
#include "ui/view/view_actions.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QImageReader>
#include <QStandardPaths>
#include <QTimer>

namespace {

void process(QCommandLineParser& parser, const QCoreApplication& application)
{
    sudoku::installLanguage(sudoku::ui::chosenLanguage());
    parser.setApplicationDescription(
        QCoreApplication::translate("main", "Checks Sudoku boards as you type."));
    parser.addPositionalArgument(
        "FILE", QCoreApplication::translate("main", "Board files or folders to open."), "[FILE...]");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.process(application);
}

QIcon programIcon()
{
    QImageReader reader(":/icons/sudoku-validator-128.png", "png");
    reader.setAutoDetectImageFormat(false); // which would load every image plug-in, a tenth of the start
    return QPixmap::fromImageReader(&reader);
}

bool asksOnlyForText(int argc, char** argv)
{
    return std::any_of(argv + 1, argv + argc, [](const char* argument) {
        return QByteArrayList{"-h", "--help", "-v", "--version"}.contains(argument);
    });
}

/// Replaces `window`, now and whenever it asks for that. Texts are translated as a window is made, so another
/// language takes a new one.
void showNewWindow(std::unique_ptr<sudoku::ui::MainWindow>& window)
{
    window = std::make_unique<sudoku::ui::MainWindow>(
        QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery");
    window->show();
    QObject::connect(
        window.get(), &sudoku::ui::MainWindow::restartRequested, qApp,
        [&window](const sudoku::ui::OpenWork& work) {
            sudoku::installLanguage(sudoku::ui::chosenLanguage());
            showNewWindow(window);
            window->session().takeOver(work);
        },
        Qt::QueuedConnection);
}

} // namespace

int main(int argc, char* argv[])
{
    QCoreApplication::setOrganizationName("sudoku-validator");
    QCoreApplication::setApplicationName("sudoku-validator");
    QCoreApplication::setApplicationVersion(SUDOKU_VERSION);
    QGuiApplication::setDesktopFileName("sudoku-validator");
    QGuiApplication::setApplicationDisplayName("Sudoku Validator");

    // QApplication aborts where there is no display, and these answers need none. process() exits after them.
    if (asksOnlyForText(argc, argv)) {
        QCommandLineParser parser;
        process(parser, QCoreApplication(argc, argv));
    }

    const QApplication application(argc, argv);
    QCommandLineParser parser;
    process(parser, application);

    sudoku::ui::applyChosenAppearance();
    QApplication::setWindowIcon(programIcon());
    std::unique_ptr<sudoku::ui::MainWindow> window;
    showNewWindow(window);
    // This waits for the event loop, so that the window is there for a message to stand over.
    QTimer::singleShot(0, window.get(), [&] { window->opener().start(parser.positionalArguments()); });
    return QApplication::exec();
}
