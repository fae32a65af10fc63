#include "ui/window/main_window.h"

#include "ui/edit/edit_actions.h"
#include "ui/edit/transfer_actions.h"
#include "ui/files/file_actions.h"
#include "ui/files/welcome.h"
#include "ui/grid/digit_pad.h"
#include "ui/grid/grid_view.h"
#include "ui/help/help_actions.h"
#include "ui/lesson/classroom_actions.h"
#include "ui/lesson/example_actions.h"
#include "ui/list/list_actions.h"
#include "ui/picture/picture_actions.h"
#include "ui/print/print_actions.h"
#include "ui/solving/slip_list.h"
#include "ui/solving/solving_actions.h"
#include "ui/verdict/verdict_panel.h"
#include "ui/view/view_actions.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/notice_bar.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/window_size.h"
#include "ui/window/board_area.h"
#include "ui/window/presenter.h"
#include "ui/window/status_line.h"

#include <QCloseEvent>
#include <QMenuBar>
#include <QSettings>
#include <QToolBar>
#include <QVBoxLayout>

namespace sudoku::ui {

constexpr auto geometryKey = "geometry";

MainWindow::MainWindow(const QString& recoveryFolder)
    : m_recovery(m_session, recoveryFolder)
    , m_grid(new GridView(m_session))
    , m_area(new BoardArea(m_session, m_grid))
    , m_panel(new VerdictPanel(m_session))
    , m_toolBar(addToolBar(tr("Toolbar")))
{
    createMiddle();
    createMenus();
    fillToolBar();
    fillContextMenu();
    m_panel->setWelcome(new Welcome(m_opener, actionsNamed({"paste", "open"})
                                                  << findChild<QMenu*>("newPuzzle")->menuAction()));
    setStatusBar(new StatusLine(m_session, *m_grid));
    new Presenter(m_session, this);
    setContextMenuPolicy(Qt::NoContextMenu);

    for (const auto change : {&Session::titleChanged, &Session::listReplaced})
        connect(&m_session, change, this, &MainWindow::showTitle);
    connect(&m_session, &Session::currentBoardChanged, this, [this] {
        // Someone who is going through the list with the arrow keys stays there.
        if (!qobject_cast<QTableView*>(focusWidget()))
            m_grid->setFocus();
    });
    showTitle();
    m_grid->setFocus();
    restoreSize();
}

MainWindow::~MainWindow()
{
    // The children refer to the session, which is a member and would go first.
    hide();
    m_session.blockSignals(true);
    delete takeCentralWidget();
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(m_saver.mayReplaceWork());
    if (!event->isAccepted())
        return;
    m_recovery.discard();
    rememberSize();
}

void MainWindow::restart()
{
    m_recovery.discard(); // the next window keeps the work safe
    rememberSize();
    emit restartRequested(m_session.openWork());
}

void MainWindow::rememberSize()
{
    if (!isFullScreen())
        QSettings().setValue(geometryKey, saveGeometry());
}

void MainWindow::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::ActivationChange && isActiveWindow())
        m_follower.checkSoon();
    QMainWindow::changeEvent(event);
}

void MainWindow::createMiddle()
{
    auto* pad = new DigitPad(m_session);
    m_area->setEditor({pad, m_panel});
    setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(new NoticeBar(m_session));
    column->addWidget(m_area, 1);

    connect(pad, &DigitPad::pressed, m_grid, &GridView::typeOnPad);
    connect(pad, &DigitPad::nextCellRequested, m_grid, &GridView::stepOn);
    connect(m_panel, &VerdictPanel::cellChosen, m_grid, &GridView::clickCell);
    connect(m_panel, &VerdictPanel::duplicatesChosen, m_grid, &GridView::goTo);
}

void MainWindow::createMenus()
{
    QMenu* file = menuBar()->addMenu(tr("&File"));
    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    QMenu* board = menuBar()->addMenu(tr("&Board"));
    QMenu* list = menuBar()->addMenu(tr("&List"));
    QMenu* classroom = menuBar()->addMenu(tr("&Classroom"));
    QMenu* view = menuBar()->addMenu(tr("&View"));
    QMenu* help = menuBar()->addMenu(tr("&Help"));

    auto* editing = new EditActions(m_session, *m_grid, this);
    editing->addUndoTo(edit);
    QMenu* copyAs = (new TransferActions(m_session, m_opener, m_paster, m_dialogs, this))->addTo(edit);
    editing->addRestTo(edit);

    (new FileActions(m_opener, m_saver, this))->addTo(file);
    file->addSeparator();
    auto* listing = new ListActions(m_session, m_opener, m_saver, m_dialogs, *m_grid, this);
    listing->addTo(list, view);
    auto* printing = new PrintActions(m_session, m_saver, m_dialogs, this);
    printing->addTo(file, copyAs, [this] { return m_area->lessonImage(); });
    file->addSeparator();
    addCommand(file, "quit", tr("&Quit"), keysFor(QKeySequence::Quit, Qt::CTRL | Qt::Key_Q), this,
               &QWidget::close)
        ->setMenuRole(QAction::QuitRole);

    fillBoardMenu(board);
    fillClassroomMenu(classroom, copyAs);
    printing->addWorksheetsTo(classroom, list);
    listing->setContextMenu(actionsNamed({"titleBoard", "openRowFile", "", "copy", "saveBoardAlone",
                                          "booklet", "", "moveBoardUp", "moveBoardDown", "removeBoard"}));

    auto* viewing = new ViewActions(m_session.notices(), *m_grid, this);
    connect(viewing, &ViewActions::padShownChanged, m_area, &BoardArea::setPadShown);
    connect(viewing, &ViewActions::restartRequested, this, &MainWindow::restart);
    viewing->addTo(view, m_toolBar);
    (new HelpActions(this))->addTo(help);

    // The actions are added to the window too, so that the keys work while the menu bar is hidden.
    for (const QMenu* menu : menuBar()->findChildren<QMenu*>()) {
        for (QAction* action : menu->actions()) {
            if (!action->shortcut().isEmpty())
                addAction(action);
        }
    }
}

void MainWindow::fillBoardMenu(QMenu* menu)
{
    auto* solving = new SolvingActions(m_session, m_opener, *m_grid, this);
    solving->addTo(menu);
    m_panel->addSolving(solving->solutionLine(), new SlipList(m_session, *m_grid));
    menu->addSeparator();

    auto* pictures = new PictureActions(m_session, m_opener, m_paster, *m_grid, this);
    pictures->addTo(menu);
    connect(&m_diagnostics, &DiagnosticNotice::cornersWanted, pictures, &PictureActions::askForCorners);
    m_area->setPicture(pictures->createView());
    connect(pictures, &PictureActions::pictureHiddenChanged, m_area, &BoardArea::setPictureHidden);
    m_panel->addUnderVerdict(pictures->createButtons());
}

void MainWindow::fillClassroomMenu(QMenu* menu, QMenu* copyAs)
{
    auto* examples = new ExampleActions(m_session, m_opener, m_area);
    examples->addTo(menu);
    menu->addSeparator();

    auto* classroom = new ClassroomActions(m_session, *m_grid, this);
    classroom->addTo(menu, copyAs);
    connect(&m_session, &Session::modeChanged, this, [this, classroom] {
        if (m_session.mode() == Mode::Lesson)
            m_area->setLesson(
                {classroom->footer(m_area), classroom->panel(m_area), classroom->header(m_area)});
    });
    menu->addSeparator();
}

void MainWindow::fillToolBar()
{
    m_toolBar->setMovable(false);
    m_toolBar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_toolBar->setIconSize(QSize(4, 4) * em(font()) / 3);
    m_toolBar->addActions(actionsNamed({"new", "open", "save", "", "undo", "redo", "", "lockClues", "notes",
                                        "hint", "", "guidedLesson", "present"}));
}

void MainWindow::fillContextMenu()
{
    m_grid->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_grid->addActions(actionsNamed({"erase", "undo", "copy", "paste", "", "pushRest", "pullRest", "",
                                     "correctClue", "notes", "fillInNotes", "hint"}));
}

QList<QAction*> MainWindow::actionsNamed(const QStringList& names)
{
    QList<QAction*> actions;
    for (const QString& name : names) {
        actions << (name.isEmpty() ? new QAction(this) : findChild<QAction*>(name));
        actions.last()->setSeparator(name.isEmpty());
    }
    return actions;
}

void MainWindow::restoreSize()
{
    const bool remembered = restoreGeometry(QSettings().value(geometryKey).toByteArray());
    resizeWithinScreen(this,
                       remembered ? size() : sizeHint()); // it may have been remembered on a larger screen
}

void MainWindow::showTitle()
{
    // A doubled placeholder is how Qt spells a literal "[*]".
    setWindowTitle(m_session.shownName().replace("[*]", "[*][*]") + "[*]");
    setWindowModified(m_session.active().isModified());
}

} // namespace sudoku::ui
