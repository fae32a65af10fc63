#include "ui/list/list_actions.h"

#include "ui/grid/grid_view.h"
#include "ui/list/board_table.h"
#include "ui/list/collection_actions.h"
#include "ui/list/list_export.h"
#include "ui/list/list_panel.h"
#include "ui/list/marking_actions.h"
#include "ui/session/workspace.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/tr.h"
#include "ui/widgets/window_size.h"

#include <QDockWidget>
#include <QMainWindow>

namespace sudoku::ui {

namespace {

class ListActions : public QObject
{
public:
    ListActions(QMenu* listMenu, QMenu* viewMenu, Workspace& workspace, GridView& grid, QMainWindow* window,
                std::function<QList<QAction*>()> contextMenu)
        : QObject(window)
        , m_session(workspace.session)
        , m_opener(workspace.opener)
        , m_grid(grid)
        , m_window(window)
        , m_contextMenu(std::move(contextMenu))
        , m_showList(addSwitch(viewMenu, "showList", Tr::tr("&List of Boards"), {Qt::Key_F9}, this,
                               &ListActions::refresh))
        , m_editing(addCollectionActions(listMenu, workspace, m_showList, window))
    {
        m_openFile = addCommand(listMenu, "openRowFile", Tr::tr("&Open This File"), {}, this, [this] {
            m_opener.open({fileOfRow()}, m_session.active().currentItem().origin->number - 1);
        });
        m_openFile->setEnabled(false);
        listMenu->addSeparator();
        m_commands << addCommand(listMenu, "previousBoard", Tr::tr("Pre&vious Board"),
                                 {Qt::ALT | Qt::Key_Up, Qt::CTRL | Qt::Key_PageUp}, this,
                                 [this] { step(-1); });
        m_commands << addCommand(listMenu, "nextBoard", Tr::tr("Ne&xt Board"),
                                 {Qt::ALT | Qt::Key_Down, Qt::CTRL | Qt::Key_PageDown}, this,
                                 [this] { step(1); });
        m_commands << addCommand(listMenu, "findBoard", Tr::tr("&Find by Name"), {QKeySequence::Find}, this,
                                 [this] {
                                     m_showList->setChecked(true);
                                     refresh();
                                     m_panel->focusSearch();
                                 });
        listMenu->addSeparator();
        addMarkingActions(listMenu, workspace, window);
        m_exports = addExportActions(listMenu, workspace);
        m_commands << m_exports[0];

        connect(&m_session, &Session::listReplaced, this, &ListActions::onListReplaced);
        for (const auto change :
             {&Session::listChanged, &Session::boardReplaced, &Session::sourceReplaced, &Session::modeChanged,
              &Session::answerHiddenChanged, &Session::presentingChanged, &Session::assignmentChanged})
            connect(&m_session, change, this, &ListActions::refresh);
        onListReplaced();
    }

private:
    void createPanel()
    {
        for (QAction* command : std::as_const(m_editing))
            command->setToolTip(plainName(command->text()) + " ("
                                + command->shortcut().toString(QKeySequence::NativeText) + ')');
        m_panel = new ListPanel(m_session.listModel(), m_editing, m_exports);
        m_dock = new QDockWidget(Tr::tr("Boards"));
        m_dock->setObjectName("list");
        m_dock->setFeatures(QDockWidget::DockWidgetClosable);
        m_dock->setWidget(m_panel);
        m_window->addDockWidget(Qt::LeftDockWidgetArea, m_dock);
        // The list takes new room where the screen has it, and not the board's.
        const int wanted = m_window->centralWidget()->sizeHint().width() + m_panel->sizeHint().width();
        resizeWithinScreen(m_window, m_window->size().expandedTo({wanted, 0}));
        connect(m_dock->toggleViewAction(), &QAction::toggled, this, [this](bool shown) {
            if (!m_session.isPresenting() && m_window->isVisible())
                m_showList->setChecked(shown);
        });
        BoardTable* table = &m_panel->table();
        table->addActions(m_contextMenu());
        connect(table, &BoardTable::recordChosen, this, &ListActions::showRecord);
        connect(table, &BoardTable::doubleClicked, m_window->findChild<QAction*>("titleBoard"),
                &QAction::trigger);
        connect(table, &BoardTable::selectionDropped, this,
                [this](int row) { moveBoardsBefore(m_session, row); });
        connect(table, &BoardTable::typingStarted, this, [this](TypingKey key) {
            m_grid.setFocus();
            if (key.kind != TypingKey::Enter)
                m_grid.type(key);
        });
    }

    void onListReplaced()
    {
        const bool hasList = m_session.hasList();
        for (QAction* action : m_commands + QList{m_showList})
            action->setEnabled(hasList);
        if (hasList && !m_panel)
            createPanel();
        m_showList->setChecked(hasList);
    }

    void refresh()
    {
        m_openFile->setEnabled(!fileOfRow().isEmpty());
        if (!m_dock)
            return;
        m_dock->setVisible(m_session.hasList() && m_showList->isChecked() && !m_session.isPresenting());
        if (!m_session.hasList())
            return;
        m_panel->mark(m_session.showsLessonCopy() ? std::nullopt : std::optional(m_session.currentRow()));
        m_panel->setVerdictsShown(m_session.marksShown());
    }

    /// The file that the board on show came from, unless that is all that is open.
    QString fileOfRow() const
    {
        const std::shared_ptr<const Origin>& origin = m_session.active().currentItem().origin;
        return origin && m_session.source().paths != QStringList{origin->path} ? origin->path : QString();
    }

    void showRecord(qsizetype index)
    {
        if (index != m_session.currentRow() || m_session.showsLessonCopy())
            m_opener.showRow(index);
        refresh();
    }

    void step(int rows)
    {
        if (const auto index = m_session.listModel().neighbourOf(m_session.currentRow(), rows))
            showRecord(*index);
    }

    Session& m_session;
    Opener& m_opener;
    GridView& m_grid;
    QMainWindow* m_window;
    std::function<QList<QAction*>()> m_contextMenu;
    QAction* m_showList;
    QList<QAction*> m_editing;
    QAction* m_openFile = nullptr;
    QList<QAction*> m_exports;
    QList<QAction*> m_commands;    ///< those that need a list
    QDockWidget* m_dock = nullptr; ///< made for the first list, as is the panel
    ListPanel* m_panel = nullptr;
};

} // namespace

void addListActions(QMenu* listMenu, QMenu* viewMenu, Workspace& workspace, GridView& grid,
                    QMainWindow* window, const std::function<QList<QAction*>()>& contextMenu)
{
    new ListActions(listMenu, viewMenu, workspace, grid, window, contextMenu);
}

} // namespace sudoku::ui
