// Draws the pictures of the manual by typing into the real window. Usage: screenshots FOLDER

#include "core/io/writer.h"
#include "tests/support/pictures.h"
#include "tests/support/window_driver.h"

#include <QApplication>
#include <QPainter>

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

void list()
{
    const Folder folder;
    folder.write("group 1/board 1.csv", io::toCommaFormat(with(solvedA(), {4, 4}, 2)));
    folder.write("group 1/board 2.csv", io::toCommaFormat(solvedA()));
    folder.write("group 2/board 1.csv", io::toCommaFormat(exampleA()));
    folder.write("group 2/board 2.csv", io::toCommaFormat(solvedA()).chopped(18));
    WindowDriver user;
    user.window().resize(1200, 680);
    user.open({folder.path()});
    shoot(user, "list");
}

void picture()
{
    const Folder folder;
    QImage page = drawn(exampleA());
    QPainter painter(&page);
    painter.setBrush(Qt::darkGray);
    painter.drawEllipse(QPoint(305, 134), 11, 9); // a blot
    painter.end();
    WindowDriver user;
    user.window().resize(1200, 620);
    user.open({folder.write("photograph.jpg", bytesOf(photographed(page, 1, 10, {1200, 960}), "jpeg"))});
    QTest::qWait(2000);
    shoot(user, "picture");
}

void lessons()
{
    WindowDriver user;
    user.window().resize(1200, 800);
    user.trigger("example-b");
    user.trigger("lesson");
    user.press(Qt::Key_End);
    user.press(Qt::Key_PageUp);
    shoot(user, "lesson-passes");

    user.press(Qt::Key_2, Qt::ControlModifier);
    for (int step = 0; step < 40; ++step)
        user.press(Qt::Key_PageDown);
    shoot(user, "lesson-masks");

    user.trigger("foolTheSum");
    user.press(Qt::Key_End);
    user.press(Qt::Key_PageDown);
    shoot(user, "lesson-fooled");
}

} // namespace

int main(int argc, char* argv[])
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    editor();
    list();
    picture();
    lessons();
}
