// Draws the pictures of the manual by typing into the real window. Usage: screenshots FOLDER

#include "tests/support/window_driver.h"

#include <QApplication>

using namespace sudoku;
using namespace sudoku::test;

namespace {

void shoot(WindowDriver& user, const QString& name)
{
    QTest::qWait(400); // for answers that are worked out in the background
    const QString path = QDir(QApplication::arguments().value(1)).filePath(name + ".png");
    if (!user.window().grab().save(path))
        qFatal("cannot write %s", qPrintable(path));
}

void editor()
{
    WindowDriver user;
    user.type(exampleB());
    user.click({4, 4});
    shoot(user, "editor");
}

} // namespace

int main(int argc, char* argv[])
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    editor();
}
