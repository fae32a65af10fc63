#include "ui/list/list_actions.h"

#include "ui/list/list_panel.h"
#include "ui/session/open_list.h"
#include "ui/session/opener.h"
#include "ui/session/saver.h"
#include "ui/session/session.h"
#include "ui/widgets/actions.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QScreen>

namespace sudoku::ui {

ListActions::ListActions(Session& session, Opener& opener, Saver& saver, QMainWindow* window)
    : QObject(window)
    , m_session(session)
    , m_opener(opener)
    , m_saver(saver)
    , m_window(window)
{
    connect(&session, &Session::listReplaced, this, &ListActions::followReplacement);
    for (const auto change : {&Session::listChanged, &Session::sourceChanged, &Session::modeChanged})
        connect(&session, change, this, &ListActions::refresh);
}

void ListActions::addTo(QMenu* fileMenu, QMenu* viewMenu)
{
    m_commands = {
        addCommand(fileMenu, "previousBoard", tr("Pre&vious Board"),
                   {Qt::ALT | Qt::Key_Up, Qt::CTRL | Qt::Key_PageUp}, this, [this] { step(-1); }),
        addCommand(fileMenu, "nextBoard", tr("Ne&xt Board"),
                   {Qt::ALT | Qt::Key_Down, Qt::CTRL | Qt::Key_PageDown}, this, [this] { step(1); }),
        addCommand(fileMenu, "exportList", tr("Export &List as CSV…"), {}, this, &ListActions::exportCsv),
    };
    const QStringList buttonTexts{tr("Previous"), tr("Next"), tr("Export…")};
    for (qsizetype index = 0; QAction * command : std::as_const(m_commands)) {
        command->setIconText(buttonTexts[index++]);
        command->setToolTip(command->shortcut().toString(QKeySequence::NativeText));
    }
    m_showList =
        addSwitch(viewMenu, "showList", tr("&List of Boards"), {Qt::Key_F9}, this, &ListActions::refresh);
    followReplacement();
}

void ListActions::createPanel()
{
    m_panel = new ListPanel(m_commands);
    m_dock = new QDockWidget(tr("Boards"));
    m_dock->setObjectName("list");
    m_dock->setFeatures(QDockWidget::DockWidgetClosable);
    m_dock->setWidget(m_panel);
    m_window->addDockWidget(Qt::LeftDockWidgetArea, m_dock);
    // The list takes new room where the screen has it, and not the board's.
    const int wanted = std::min(m_window->centralWidget()->sizeHint().width() + m_panel->sizeHint().width(),
                                m_window->screen()->availableSize().width());
    if (m_window->windowState() == Qt::WindowNoState && m_window->width() < wanted)
        m_window->resize(wanted, m_window->height());
    connect(m_dock->toggleViewAction(), &QAction::toggled, this, [this](bool shown) {
        if (!m_session.isPresenting() && m_window->isVisible())
            m_showList->setChecked(shown);
    });
    connect(m_panel, &ListPanel::recordRequested, this, &ListActions::request);
    connect(m_panel, &ListPanel::cancelRequested, this, [this] { m_session.list()->cancel(); });
}

void ListActions::followReplacement()
{
    OpenList* list = m_session.list();
    for (QAction* action : m_commands + QList{m_showList})
        action->setEnabled(list != nullptr);
    m_lastPlace.reset();
    if (list && !m_panel)
        createPanel();
    if (m_panel) {
        m_panel->setModel(list ? &list->model() : nullptr);
        m_showList->setChecked(list != nullptr);
    }
}

void ListActions::refresh()
{
    const OpenList* list = m_session.list();
    if (m_dock)
        m_dock->setVisible(list && m_showList->isChecked() && !m_session.isPresenting());
    if (!list)
        return;
    const std::optional<qsizetype> place = m_session.placeInList();
    if (place)
        m_lastPlace = place;
    m_panel->mark(place);
    m_panel->showProgress(list->state() == OpenList::State::Reading ? std::optional(list->percent())
                                                                    : std::nullopt);
    m_panel->setVerdictsShown(m_session.marksShown());
    m_panel->showTotals();
}

void ListActions::request(qsizetype index)
{
    m_opener.openRecord(index);
    refresh();
}

void ListActions::step(int rows)
{
    // By record and not by row, since the filter may hide the current one.
    const ListModel& model = m_session.list()->model();
    int row = 0;
    if (m_lastPlace)
        row = rows > 0 ? model.rowFrom(*m_lastPlace + 1) : model.rowFrom(*m_lastPlace) - 1;
    if (row >= 0 && row < model.rowCount())
        request(model.indexAt(row));
}

void ListActions::exportCsv()
{
    m_saver.exportFile(tr("Export List"), tr("results") + ".csv", tr("CSV files (*.csv)"),
                       [this] { return m_session.list()->model().toCsv(); });
}

} // namespace sudoku::ui
