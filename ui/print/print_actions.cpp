#include "ui/print/print_actions.h"

#include "ui/session/session.h"
#include "ui/widgets/actions.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QSettings>

namespace sudoku::ui {

PrintActions::PrintActions(Session& session, Saver& saver, Prompter& prompter, QWidget* window)
    : QObject(window)
    , m_session(session)
    , m_saver(saver)
    , m_prompter(prompter)
    , m_window(window)
{
}

void PrintActions::addTo(QMenu* fileMenu, QMenu* copyAsMenu, const std::function<QImage()>& lessonImage)
{
    addCommand(fileMenu, "print", tr("&Print or Export…"), {QKeySequence::Print}, this,
               [this] { open(PrintDialog::Shown); });
    addCommand(
        copyAsMenu, "copyImage", tr("&Image"), {Qt::CTRL | Qt::SHIFT | Qt::Key_C}, this, [this, lessonImage] {
            const bool marked =
                QSettings().value(BoardPicture::marksKey, true).toBool() && !m_session.isAnswerHidden();
            const BoardPicture picture{m_session.active().state(), marked};
            QGuiApplication::clipboard()->setImage(m_session.mode() == Mode::Lesson ? lessonImage()
                                                                                    : picture.toImage());
            m_session.notices().flash(tr("The board is copied as an image."));
        });
}

void PrintActions::addWorksheetsTo(QMenu* classroomMenu, QMenu* listMenu)
{
    addCommand(classroomMenu, "worksheets", tr("&Worksheets…"), {}, this,
               [this] { open(PrintDialog::NewPuzzles); });
    QAction* booklet = addCommand(listMenu, "booklet", tr("Print a &Booklet…"), {}, this,
                                  [this] { open(PrintDialog::Listed); });
    booklet->setEnabled(false);
    connect(&m_session, &Session::listReplaced, booklet,
            [this, booklet] { booklet->setEnabled(m_session.hasList()); });
}

void PrintActions::open(PrintDialog::Kind start)
{
    if (start != PrintDialog::NewPuzzles && m_session.listModel().selectedCount() > 1)
        start = PrintDialog::Selected;
    PrintDialog(m_session, m_saver, m_prompter, start, m_window).exec();
}

} // namespace sudoku::ui
