#include "ui/window/main_window.h"

#include "ui/edit/edit_actions.h"
#include "ui/files/file_actions.h"
#include "ui/grid/digit_pad.h"
#include "ui/grid/grid_view.h"
#include "ui/help/help_actions.h"
#include "ui/lesson/classroom_actions.h"
#include "ui/list/list_actions.h"
#include "ui/picture/picture_actions.h"
#include "ui/picture/picture_view.h"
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
#include "ui/window/status_line.h"

#include <QCloseEvent>
#include <QMenuBar>
#include <QSettings>
#include <QStatusBar>
#include <QToolBar>
#include <QVBoxLayout>

namespace sudoku::ui {

constexpr auto geometryKey = "geometry";

MainWindow::MainWindow(const QString& recoveryFolder)
    : m_workspace(m_dialogs, recoveryFolder)
    , m_grid(new GridView(m_session))
    , m_panel(new VerdictPanel(m_session, *m_grid))
    , m_toolBar(addToolBar(tr("Toolbar")))
{
    createMiddle();
    createMenus();
    m_toolBar->setMovable(false);
    m_toolBar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_toolBar->setIconSize(QSize(4, 4) * em(font()) / 3);
    m_toolBar->addActions(actionsNamed({"new", "open", "save", "", "undo", "redo", "", "lockClues", "notes",
                                        "hint", "", "guidedLesson", "present"}));
    m_grid->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_grid->addActions(actionsNamed({"erase", "undo", "copy", "paste", "", "pushRest", "pullRest", "",
                                     "correctClue", "notes", "fillInNotes", "hint"}));
    setStatusBar(createStatusLine(m_session, *m_grid));
    setContextMenuPolicy(Qt::NoContextMenu);

    for (const auto change : {&Session::titleChanged, &Session::listReplaced})
        connect(&m_session, change, this, &MainWindow::showTitle);
    connect(&m_session, &Session::currentBoardChanged, this, [this] {
        // Someone who is going through the list with the arrow keys stays there.
        if (!qobject_cast<QTableView*>(focusWidget()))
            m_grid->setFocus();
    });
    connect(&m_session, &Session::presentingChanged, this, &MainWindow::onPresentingChanged);
    // With no status line, its messages go above the board.
    connect(statusBar(), &QStatusBar::messageChanged, &m_session, [this](const QString& message) {
        if (m_session.isPresenting() && !message.isEmpty())
            m_session.notices().post({Topic::Passing, message});
        else
            m_session.notices().withdraw(Topic::Passing);
    });
    showTitle();
    m_grid->setFocus();
    // The size may have been remembered on a larger screen.
    const bool isRemembered = restoreGeometry(QSettings().value(geometryKey).toByteArray());
    resizeWithinScreen(this, isRemembered ? size() : sizeHint());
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
    event->setAccepted(m_workspace.saver.mayReplaceWork());
    if (!event->isAccepted())
        return;
    m_workspace.recovery.discard();
    rememberSize();
}

void MainWindow::restart()
{
    m_workspace.recovery.discard(); // the next window keeps the work safe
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
        m_workspace.follower.checkSoon();
    QMainWindow::changeEvent(event);
}

void MainWindow::createMiddle()
{
    m_area = new BoardArea(m_session, m_grid, {createDigitPad(m_session, *m_grid), m_panel},
                           createPictureView(m_session, *m_grid));
    setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(createNoticeBar(m_session));
    column->addWidget(m_area, 1);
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

    QMenu* copyAs = fillEditMenu(edit, m_workspace, *m_grid, this);
    addFileActions(file, m_workspace, this);
    file->addSeparator();
    addPrintActions(file, copyAs, m_workspace, this, [this] { return m_area->lessonImage(); });
    file->addSeparator();
    addCommand(file, "quit", tr("&Quit"), keysFor(QKeySequence::Quit, Qt::CTRL | Qt::Key_Q), this,
               &QWidget::close)
        ->setMenuRole(QAction::QuitRole);

    fillBoardMenu(board);
    addClassroomActions(classroom, copyAs, m_workspace, *m_grid,
                        [this](QWidget* header, QWidget* panel, QWidget* footer) {
                            m_area->setLesson({footer, panel, header});
                        });
    classroom->addSeparator();
    addListActions(list, view, m_workspace, *m_grid, this, [this] {
        return actionsNamed({"titleBoard", "openRowFile", "", "copy", "saveBoardAlone", "booklet", "",
                             "moveBoardUp", "moveBoardDown", "removeBoard"});
    });
    addWorksheetActions(classroom, list, m_workspace, this);

    addSetting(view, "showToolBar", tr("&Toolbar"), true, [this](bool on) { m_toolBar->setVisible(on); });
    addSetting(view, "showDigitPad", tr("&Digit Pad"), true, [this](bool on) { m_area->setPadShown(on); });
    view->addSeparator();
    addViewActions(view, m_session.notices(), *m_grid, [this] { restart(); });
    addHelpActions(help, this);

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
    QWidget* solving =
        addSolvingActions(menu, m_workspace, *m_grid, std::bind_front(&VerdictPanel::setBadNews, m_panel));
    menu->addSeparator();
    QWidget* doubts = addDoubtActions(menu, m_workspace, *m_grid);
    QWidget* picture = addPictureActions(menu, m_workspace, *m_grid,
                                         [this](bool hidden) { m_area->setPictureHidden(hidden); });
    const QList<QAction*> waysIn = actionsNamed({"paste", "open"})
                                   << findChild<QMenu*>("newPuzzle")->menuAction();
    m_panel->addParts({doubts, picture, solving},
                      {new SlipList(m_session, *m_grid), createWelcome(m_workspace, waysIn)});
}

void MainWindow::onPresentingChanged()
{
    // A dock is hidden by the feature that owns it.
    const bool presenting = m_session.isPresenting();
    if (presenting) {
        m_hiddenToPresent = {menuBar(), m_toolBar, statusBar()};
        m_hiddenToPresent.removeIf(std::mem_fn(&QWidget::isHidden));
    }
    for (QWidget* part : std::as_const(m_hiddenToPresent))
        part->setVisible(!presenting);
    m_session.notices().withdraw(Topic::Passing);
    setWindowState(windowState().setFlag(Qt::WindowFullScreen, presenting));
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

void MainWindow::showTitle()
{
    // A doubled placeholder is how Qt spells a literal "[*]".
    setWindowTitle(m_session.shownName().replace("[*]", "[*][*]") + "[*]");
    setWindowModified(m_session.active().isModified());
}

} // namespace sudoku::ui
