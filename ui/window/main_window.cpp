#include "ui/window/main_window.h"

#include "ui/grid/digit_pad.h"
#include "ui/grid/grid_view.h"
#include "ui/verdict/verdict_panel.h"
#include "ui/window/actions.h"
#include "ui/window/edit_actions.h"
#include "ui/window/file_actions.h"
#include "ui/window/help_actions.h"
#include "ui/window/stage.h"
#include "ui/window/status_line.h"

#include <QApplication>
#include <QCloseEvent>
#include <QMenuBar>
#include <QScreen>
#include <QToolBar>

namespace sudoku::ui {

MainWindow::MainWindow()
    : m_grid(new GridView(m_model))
    , m_status(new StatusLine)
    , m_files(new FileActions(m_document, this))
{
    createStage();
    createMenus();
    createToolBar();
    setStatusBar(m_status);
    setContextMenuPolicy(Qt::NoContextMenu);

    connect(&m_document, &Document::stateChanged, this, &MainWindow::showTitle);
    connect(&m_document, &Document::opened, m_grid, qOverload<>(&QWidget::setFocus));
    connect(&m_document, &Document::opened, m_status, &QStatusBar::clearMessage);
    connect(m_files, &FileActions::notice, m_status, &StatusLine::notify);
    connect(m_grid, &GridView::cursorMoved, m_status, &StatusLine::showCursor);
    connect(m_grid, &GridView::cursorMoved, m_status, &QStatusBar::clearMessage);
    connect(m_grid, &GridView::typed, m_status, &QStatusBar::clearMessage);
    connect(m_grid, &GridView::ranOver, this, [this] {
        QApplication::beep();
        m_status->showMessage(tr("That is past the end of the board: some row was too long."));
    });

    showTitle();
    m_status->showCursor(m_grid->cursorCell());
    m_grid->setFocus();
    resize(sizeHint().boundedTo(screen()->availableSize() * 0.92));
}

MainWindow::~MainWindow()
{
    // The children refer to the document, which is a member and would go first.
    delete takeCentralWidget();
}

void MainWindow::open(const QString& path)
{
    m_files->open(path);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(m_files->mayReplaceBoard());
}

void MainWindow::createStage()
{
    auto* pad = new DigitPad;
    auto* panel = new VerdictPanel(m_document);
    setCentralWidget(new Stage(m_grid, pad, panel));

    connect(pad, &DigitPad::pressed, m_grid, [this](TypingKey key) {
        m_grid->type(key);
        m_grid->setFocus();
    });
    connect(panel, &VerdictPanel::conflictChosen, m_grid, [this](const Conflict& conflict) {
        m_grid->goTo(conflict);
        m_grid->setFocus();
    });
}

void MainWindow::createMenus()
{
    QMenu* file = menuBar()->addMenu(tr("&File"));
    m_files->addTo(file);
    file->addSeparator();
    addCommand(file, "quit", tr("&Quit"), keysFor(QKeySequence::Quit, Qt::CTRL | Qt::Key_Q), this,
               &QWidget::close)
        ->setMenuRole(QAction::QuitRole);

    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    (new EditActions(m_document, this))->addTo(edit);
    edit->addSeparator();
    const auto setMovesOn = [this](bool movesOn) {
        m_grid->setMovesOn(movesOn);
        m_status->showKeys(movesOn);
    };
    QAction* moveOn =
        addCommand(edit, "moveOnAfterTyping", tr("&Move On After Typing"), {}, this, setMovesOn);
    remember(moveOn, true);
    setMovesOn(moveOn->isChecked());

    QMenu* help = menuBar()->addMenu(tr("&Help"));
    (new HelpActions(this))->addTo(help);

    for (const QMenu* menu : {file, edit, help})
        addActions(menu->actions());
}

void MainWindow::createToolBar()
{
    QToolBar* bar = addToolBar(tr("Toolbar"));
    bar->setObjectName("toolBar");
    bar->setMovable(false);
    bar->setToolButtonStyle(Qt::ToolButtonTextOnly);
    for (const QStringList& group : {QStringList{"new", "open", "save"}, {"undo", "redo"}}) {
        if (!bar->actions().isEmpty())
            bar->addSeparator();
        for (const QString& name : group)
            bar->addAction(findChild<QAction*>(name));
    }
}

void MainWindow::showTitle()
{
    // A doubled placeholder is how Qt spells a literal "[*]".
    setWindowTitle(m_document.name().replace("[*]", "[*][*]") + "[*]");
    setWindowModified(m_document.isModified());
}

} // namespace sudoku::ui
