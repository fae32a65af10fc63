#include "ui/window/main_window.h"

#include "ui/grid/digit_pad.h"
#include "ui/grid/grid_view.h"
#include "ui/help/help_actions.h"
#include "ui/lesson/classroom_actions.h"
#include "ui/print/print_actions.h"
#include "ui/print/worksheet_dialog.h"
#include "ui/solving/solving_actions.h"
#include "ui/verdict/verdict_panel.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/notice_bar.h"
#include "ui/window/board_area.h"
#include "ui/window/disk_follower.h"
#include "ui/window/edit_actions.h"
#include "ui/window/list_actions.h"
#include "ui/window/open_actions.h"
#include "ui/window/presenter.h"
#include "ui/window/save_actions.h"
#include "ui/window/status_line.h"
#include "ui/window/transfer_actions.h"
#include "ui/window/view_actions.h"

#include <QApplication>
#include <QCloseEvent>
#include <QMenuBar>
#include <QScreen>
#include <QSettings>
#include <QShortcut>
#include <QToolBar>
#include <QVBoxLayout>

namespace sudoku::ui {

constexpr auto geometryKey = "geometry";

MainWindow::MainWindow(const QString& recoveryFolder)
    : m_recovery(m_document, recoveryFolder)
    , m_parts{this,
              m_document,
              m_session,
              new GridView(m_session),
              new BoardArea(m_session, m_parts.grid),
              new StatusLine(m_session, *m_parts.grid),
              new NoticeBar}
    , m_toolBar(addToolBar(tr("Toolbar")))
    , m_panel(new VerdictPanel(m_session))
    , m_saving(new SaveActions(m_parts))
    , m_list(new ListActions(m_parts, m_saving))
    , m_opening(new OpenActions(m_parts, m_saving, m_list))
{
    new DiskFollower(m_parts);
    createStage();
    createMenus();
    fillToolBar();
    setStatusBar(m_parts.status);
    new Presenter(m_session, this);
    setContextMenuPolicy(Qt::NoContextMenu);

    connect(&m_session, &Session::titleChanged, this, &MainWindow::showTitle);
    connect(&m_document, &Document::opened, m_parts.notices, &QWidget::hide);
    connect(&m_document, &Document::written, m_parts.notices, &QWidget::hide);
    connect(&m_document, &Document::opened, this, [this] {
        // Someone who is going through the list with the arrow keys stays there.
        if (!qobject_cast<QTableView*>(focusWidget()))
            m_parts.grid->setFocus();
    });
    connect(&m_document, &Document::opened, m_parts.status, &QStatusBar::clearMessage);
    connect(&m_recovery, &Recovery::failed, this, [this](const QString& reason) {
        m_parts.notices->post(tr("Unsaved work is not protected against a crash: %1.").arg(reason));
    });
    showTitle();
    m_parts.grid->setFocus();
    if (!restoreGeometry(QSettings().value(geometryKey).toByteArray()))
        resize(sizeHint().boundedTo(screen()->availableSize() * 0.92));
}

MainWindow::~MainWindow()
{
    // The children refer to the document, which is a member and would go first.
    delete takeCentralWidget();
}

void MainWindow::open(const QStringList& paths)
{
    m_opening->open(paths);
}

void MainWindow::start(const QStringList& paths)
{
    if (paths.isEmpty()) {
        restoreWork();
        return;
    }
    const auto offerWork = [this] {
        if (m_recovery.hasWaitingWork())
            m_parts.notices->post(tr("Unsaved work from last time is waiting."), tr("Restore"),
                                  [this] { restoreWork(); });
    };
    connect(m_list, &ListActions::opened, this, offerWork, Qt::SingleShotConnection);
    open(paths);
    if (m_parts.notices->isHidden())
        offerWork();
}

void MainWindow::restoreWork()
{
    if (!m_saving->mayReplaceBoard() || !m_recovery.restore())
        return;
    if (m_recovery.hasWaitingWork())
        m_parts.notices->post(tr("Your unsaved work is restored. More is waiting."), tr("Restore"),
                              [this] { restoreWork(); });
    else
        m_parts.notices->post(tr("Your unsaved work is restored."));
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(m_saving->mayReplaceBoard());
    if (!event->isAccepted())
        return;
    m_recovery.discard();
    if (!isFullScreen())
        QSettings().setValue(geometryKey, saveGeometry());
}

void MainWindow::createStage()
{
    auto* pad = new DigitPad;
    m_parts.stage->setEditor({pad, m_panel});
    setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_parts.notices);
    column->addWidget(m_parts.stage, 1);

    connect(pad, &DigitPad::pressed, m_parts.grid, [this](TypingKey key) {
        m_parts.grid->type(key);
        m_parts.grid->setFocus();
    });
    connect(m_panel, &VerdictPanel::examplesRequested, m_opening, &OpenActions::offerExamples);
    connect(m_panel, &VerdictPanel::conflictChosen, m_parts.grid, [this](const Conflict& conflict) {
        m_parts.grid->goTo(conflict);
        m_parts.grid->setFocus();
    });
}

void MainWindow::createMenus()
{
    QMenu* file = menuBar()->addMenu(tr("&File"));
    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    QMenu* board = menuBar()->addMenu(tr("&Board"));
    QMenu* classroom = menuBar()->addMenu(tr("&Classroom"));
    QMenu* view = menuBar()->addMenu(tr("&View"));
    QMenu* help = menuBar()->addMenu(tr("&Help"));

    auto* editing = new EditActions(m_parts);
    auto* transfer = new TransferActions(m_parts);
    editing->addUndoTo(edit);
    QMenu* copyAs = transfer->addTo(edit);
    editing->addRestTo(edit);
    connect(transfer, &TransferActions::filesReceived, m_opening, &OpenActions::open);

    m_opening->addTo(file);
    QAction* restore =
        addCommand(file, "restore", tr("Restore &Unsaved Work"), {}, this, &MainWindow::restoreWork);
    connect(file, &QMenu::aboutToShow, this,
            [this, restore] { restore->setVisible(m_recovery.hasWaitingWork()); });
    file->addSeparator();
    m_saving->addTo(file);
    file->addSeparator();
    m_list->addTo(file, view);
    file->addSeparator();
    (new PrintActions(m_session, this))->addTo(file, copyAs);
    file->addSeparator();
    addCommand(file, "quit", tr("&Quit"), keysFor(QKeySequence::Quit, Qt::CTRL | Qt::Key_Q), this,
               &QWidget::close)
        ->setMenuRole(QAction::QuitRole);

    m_opening->addNewPuzzleTo(board);
    board->addSeparator();
    auto* solving = new SolvingActions(m_session, *m_parts.grid, this);
    solving->addTo(board);
    m_panel->addSolving(solving->solutionLine(), solving->slipList());

    auto* teaching = new ClassroomActions(m_session, *m_parts.grid, this);
    connect(&m_session, &Session::modeChanged, this, [this, teaching] {
        if (m_session.mode() == Mode::Lesson)
            m_parts.stage->setLesson({teaching->footer(m_parts.stage), teaching->panel(m_parts.stage)});
    });
    m_opening->addExamplesTo(classroom);
    classroom->addSeparator();
    teaching->addTo(classroom);
    classroom->addSeparator();
    addCommand(classroom, "worksheets", tr("&Worksheets…"), {}, this,
               [this] { WorksheetDialog(this, m_list->model()).exec(); });

    (new ViewActions(m_parts))->addTo(view, m_toolBar);
    (new HelpActions(this))->addTo(help);

    // On the window too, so that the keys work while the menu bar is hidden.
    for (const QMenu* menu : menuBar()->findChildren<QMenu*>()) {
        for (QAction* action : menu->actions()) {
            if (!action->shortcut().isEmpty())
                addAction(action);
        }
    }
}

void MainWindow::fillToolBar()
{
    m_toolBar->setMovable(false);
    m_toolBar->setToolButtonStyle(Qt::ToolButtonTextOnly);
    for (const QStringList& group :
         {QStringList{"new", "open", "save"}, {"undo", "redo"}, {"lockClues", "notes"}, {"lesson"}}) {
        if (!m_toolBar->actions().isEmpty())
            m_toolBar->addSeparator();
        for (const QString& name : group)
            m_toolBar->addAction(findChild<QAction*>(name));
    }
}

void MainWindow::showTitle()
{
    // A doubled placeholder is how Qt spells a literal "[*]".
    setWindowTitle(m_session.active().name().replace("[*]", "[*][*]") + "[*]");
    setWindowModified(m_session.active().isModified());
}

} // namespace sudoku::ui
