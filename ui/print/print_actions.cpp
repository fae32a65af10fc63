#include "ui/print/print_actions.h"

#include "ui/print/print_dialog.h"
#include "ui/session/workspace.h"
#include "ui/widgets/actions.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QSettings>

namespace sudoku::ui {

namespace {

/// Returns a function that opens the print dialog. It starts with the selected boards, if there are several.
auto openerOfDialog(Workspace& workspace, PrintDialog::Kind start, QWidget* window)
{
    return [=, &workspace] {
        const bool isOfSelection =
            start != PrintDialog::NewPuzzles && workspace.session.listModel().selectedCount() > 1;
        PrintDialog(workspace, isOfSelection ? PrintDialog::Selected : start, window).exec();
    };
}

} // namespace

void addPrintActions(QMenu* fileMenu, QMenu* copyAsMenu, Workspace& workspace, QWidget* window,
                     const std::function<QImage()>& lessonImage)
{
    Session& session = workspace.session;
    addCommand(fileMenu, "print", Tr::tr("&Print or Export…"), {QKeySequence::Print},
               openerOfDialog(workspace, PrintDialog::Shown, window));
    const auto copyImage = [&session, lessonImage] {
        const bool marked =
            QSettings().value(BoardPicture::marksKey, true).toBool() && !session.isAnswerHidden();
        const BoardPicture picture{session.active().state(), marked};
        QGuiApplication::clipboard()->setImage(session.mode() == Mode::Lesson ? lessonImage()
                                                                              : picture.toImage());
        session.notices().flash(Tr::tr("The board is copied as an image."));
    };
    addCommand(copyAsMenu, "copyImage", Tr::tr("&Image"), {Qt::CTRL | Qt::SHIFT | Qt::Key_C}, copyImage);
}

void addWorksheetActions(QMenu* classroomMenu, QMenu* listMenu, Workspace& workspace, QWidget* window)
{
    addCommand(classroomMenu, "worksheets", Tr::tr("&Worksheets…"), {},
               openerOfDialog(workspace, PrintDialog::NewPuzzles, window));
    QAction* booklet = addCommand(listMenu, "booklet", Tr::tr("Print a &Booklet…"), {},
                                  openerOfDialog(workspace, PrintDialog::Listed, window));
    booklet->setEnabled(false);
    QObject::connect(&workspace.session, &Session::listReplaced, booklet,
                     [&workspace, booklet] { booklet->setEnabled(workspace.session.hasList()); });
}

} // namespace sudoku::ui
