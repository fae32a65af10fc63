// Draws the pictures of the manual by typing into the real window. Usage: screenshots FOLDER

#include "core/io/comma/writer.h"
#include "core/solver/generator.h"
#include "core/solver/hint.h"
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
    const QList<Board> answers{with(with(solvedA(), {4, 4}, 2), {0, 1}, 0),
                               solvedA(),
                               Random(1).solved(),
                               with(solvedA(), {2, 0}, 4),
                               exampleA(),
                               solvedA()};
    for (int number = 1; const Board& answer : answers)
        folder.write(QString("pupil %1/sudoku.csv").arg(number++), io::toCommaFormat(answer));
    WindowDriver user;
    user.open({folder.path()});
    user.window().resize(1200, 640);
    user.session().setAssignment(AssignmentFile{{SetPuzzle(exampleA())}});
    shoot(user, "list");
}

void picture()
{
    const Folder folder;
    QImage page = drawn(exampleA());
    QPainter painter(&page);
    painter.setBrush(Qt::darkGray);
    painter.drawEllipse(QPoint(305, 142), 15, 13); // a blot
    painter.end();
    WindowDriver user;
    user.open({folder.write("photograph.jpg", bytesOf(photographed(page, 1, 10, {1200, 960}), "jpeg"))});
    QTest::qWait(2000);
    user.window().resize(1200, 640);
    shoot(user, "picture");
}

void hint()
{
    std::mt19937 engine(2);
    WindowDriver user;
    BoardState state = BoardState::locked(newPuzzle(Difficulty::Medium, engine));
    const Board solution = solve(state.board).first;
    for (auto next = nextHint(state.board, solution); next->reasons.size() == 1;
         next = nextHint(state.board, solution))
        state.place(next->cell, next->digit);
    user.document().open(state);
    for (const char* command : {"fillInNotes", "hint", "hint"})
        user.trigger(command);
    shoot(user, "hint");
}

void lessons()
{
    WindowDriver user;
    user.trigger("guidedLesson");
    user.trigger("present");
    user.window().resize(1280, 720);
    const auto pageTo = [&](const QString& words) {
        while (!user.textOf("sentence").contains(words))
            user.press(Qt::Key_PageDown);
    };
    pageTo("Which box is that?");
    shoot(user, "lesson-masks");
    pageTo("And yet there are duplicates");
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
    hint();
    lessons();
}
