#include "ui/window/list_actions.h"

#include "core/io/read_words.h"
#include "ui/grid/grid_view.h"
#include "ui/list/list_panel.h"
#include "ui/model/board_file.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/notice_bar.h"
#include "ui/widgets/read_error_dialog.h"
#include "ui/window/board_area.h"
#include "ui/window/save_actions.h"

#include <QDockWidget>
#include <QFileInfo>
#include <QMainWindow>
#include <QScopedValueRollback>
#include <QScreen>

namespace sudoku::ui {

namespace {

bool isOneFile(const QStringList& paths)
{
    return paths.size() == 1 && !QFileInfo(paths[0]).isDir();
}

std::optional<qsizetype> firstBoardOf(const BoardList& collection)
{
    for (qsizetype index = 0; index < collection.size(); ++index) {
        if (collection.outcome(index) != Outcome::Unreadable)
            return index;
    }
    return std::nullopt;
}

} // namespace

ListActions::ListActions(const WindowParts& parts, SaveActions* saving)
    : QObject(parts.window)
    , m_parts(parts)
    , m_saving(saving)
{
    connect(&parts.document, &Document::written, this, &ListActions::followDocument);
    connect(&parts.session, &Session::modeChanged, this, &ListActions::updateActions);
    connect(&parts.document, &Document::reloaded, this, &ListActions::followDocument);
    connect(&parts.document, &Document::opened, this, [this] {
        m_current.reset();
        updateActions();
    });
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
    m_showList = addCommand(viewMenu, "showList", tr("&List of Boards"), {Qt::Key_F9}, this,
                            [this](bool on) { m_dock->setVisible(on); });
    m_showList->setCheckable(true);
    updateActions();
}

void ListActions::open(const QStringList& paths)
{
    stopLoading();
    m_paths = paths;
    m_incoming = std::make_unique<ListModel>();
    m_loader = new ListLoader(paths, this);
    connect(m_loader, &ListLoader::loaded, this, &ListActions::take);
    connect(m_loader, &ListLoader::finished, this, &ListActions::finish);
    // Among several files, each one's warning comes when its board is shown.
    if (isOneFile(paths)) {
        connect(m_loader, &ListLoader::warned, this, [this](const io::ReadError& warning) {
            m_parts.notices->post(io::ReadWords::placeAndCause(warning));
        });
    }
    m_parts.notices->post(tr("Reading…"), tr("Cancel"), [this] { stopLoading(); });
}

void ListActions::close()
{
    stopLoading();
    if (m_panel) {
        m_panel->setModel(nullptr);
        m_dock->hide();
    }
    m_model.reset();
    m_current.reset();
    updateActions();
}

void ListActions::take(const BoardList& more, int percent)
{
    (m_incoming ? m_incoming : m_model)->append(more);
    if (m_incoming && m_incoming->rowCount() > 1 && firstBoardOf(more))
        adoptIncoming();
    if (m_loader && !m_incoming) {
        m_panel->showProgress(percent);
        m_panel->showTotals();
    }
}

void ListActions::finish(ListLoader::Ending ending)
{
    std::exchange(m_loader, nullptr)->deleteLater();
    if (m_incoming && !m_asking) {
        m_parts.notices->hide();
        const BoardList& found = m_incoming->boards();
        if (found.size() == 0) {
            m_incoming.reset();
            showProblem(m_parts.window, tr("There is nothing to open."), tr("The folder holds no files."));
        } else if (isOneFile(m_paths)
                   && (found.size() == 1 || (!firstBoardOf(found) && !found.record(0).error->onlyCells()))) {
            emit foundNoList(found.record(0), sourceOf(found.fileOf(0).path, found.record(0), 0, true));
            m_incoming.reset();
        } else {
            adoptIncoming();
        }
    }
    if (m_panel)
        m_panel->showProgress(std::nullopt);
    if (ending == ListLoader::Ending::Full)
        m_parts.notices->post(
            tr("The window holds at most %L1 boards; the rest were not read. sudoku-check has no such limit.")
                .arg(BoardList::mostRecords));
    else if (ending == ListLoader::Ending::Cancelled)
        m_parts.notices->post(tr("Reading was cancelled, so the list is incomplete."));
}

void ListActions::adoptIncoming()
{
    // Records go on arriving while the question is open.
    if (m_asking)
        return;
    if (const QScopedValueRollback asking(m_asking, true); !m_saving->mayReplaceBoard() || !m_incoming) {
        stopLoading();
        return;
    }
    if (!m_panel)
        createPanel();
    m_panel->setModel(m_incoming.get());
    m_panel->showProgress(m_loader ? std::optional(0) : std::nullopt);
    m_model = std::move(m_incoming);
    m_dock->setVisible(!m_parts.window->isFullScreen());
    showRecord(firstBoardOf(m_model->boards()).value_or(0));
    if (m_paths.size() == 1)
        emit opened(QFileInfo(m_paths[0]).absoluteFilePath());
}

void ListActions::stopLoading()
{
    if (m_loader) {
        m_loader->disconnect(this);
        m_loader->cancel();
        std::exchange(m_loader, nullptr)->deleteLater();
    }
    if (std::exchange(m_incoming, nullptr))
        m_parts.notices->hide();
    if (m_panel)
        m_panel->showProgress(std::nullopt);
}

void ListActions::createPanel()
{
    m_panel = new ListPanel(m_commands);
    m_dock = new QDockWidget(tr("Boards"));
    m_dock->setObjectName("list");
    m_dock->setFeatures(QDockWidget::DockWidgetClosable);
    m_dock->setWidget(m_panel);
    m_parts.window->addDockWidget(Qt::LeftDockWidgetArea, m_dock);
    // The list takes new room where the screen has it, and not the board's.
    QMainWindow* window = m_parts.window;
    const int wanted = std::min(m_parts.stage->sizeHint().width() + m_panel->sizeHint().width(),
                                window->screen()->availableSize().width());
    if (window->windowState() == Qt::WindowNoState && window->width() < wanted)
        window->resize(wanted, window->height());
    connect(m_dock->toggleViewAction(), &QAction::toggled, m_showList, &QAction::setChecked);
    connect(m_panel, &ListPanel::recordRequested, this, &ListActions::request);
    connect(m_panel, &ListPanel::cancelRequested, this, [this] {
        if (m_loader)
            m_loader->cancel();
    });
}

void ListActions::request(qsizetype index)
{
    const QPointer<ListModel> asked = m_model.get();
    if (m_saving->mayReplaceBoard() && asked)
        showRecord(index);
    updateActions();
}

void ListActions::step(int rows)
{
    // By record and not by row, since the filter may hide the current one.
    int row = 0;
    if (m_current)
        row = rows > 0 ? m_model->rowFrom(*m_current + 1) : m_model->rowFrom(*m_current) - 1;
    if (row >= 0 && row < m_model->rowCount())
        request(m_model->indexAt(row));
}

void ListActions::showRecord(qsizetype index)
{
    const BoardList& collection = m_model->boards();
    const BoardList::File& entry = collection.fileOf(index);
    const qsizetype inFile = index - entry.firstRecord;
    Source source =
        sourceOf(entry.path, collection.record(index), inFile, collection.isAloneInItsFile(index));
    Sheet sheet = collection.record(index).board;
    QList<io::ReadError> warnings;
    // A small file is read again, so that the board is today's and can be saved in place.
    if (const auto file = BoardFile::read(entry.path);
        file && !file->bytes.isEmpty() && inFile < file->records.size()) {
        m_model->replace(index, file->records[inFile]);
        source = file->sourceOf(inFile);
        sheet = file->sheetOf(inFile).sheet;
        warnings = file->warnings;
    }
    const auto present = [this, index, source](const std::optional<Sheet>& shown) {
        Source described = source;
        described.gaveNoBoard = !shown;
        m_parts.document.open(shown.value_or(Sheet()), described);
        m_current = index;
        updateActions();
    };

    const io::Record record = collection.record(index);
    present(record.error ? std::nullopt : std::optional(sheet));
    if (!record.error) {
        if (!warnings.isEmpty())
            m_parts.notices->post(io::ReadWords::placeAndCause(warnings.constFirst()));
        return;
    }
    m_parts.notices->post(io::ReadWords::placeAndCause(*record.error), tr("Show the Line"), [=, this] {
        if (ReadErrorDialog::askAboutFile(m_parts.window, source.path, *record.error)
            && m_saving->mayReplaceBoard())
            present(record.board);
    });
}

void ListActions::followDocument()
{
    const Source& source = m_parts.document.source();
    if (m_current && source.path == m_model->boards().fileOf(*m_current).path) {
        io::Record record = m_model->boards().record(*m_current);
        record.board = m_parts.document.saved().board;
        record.error.reset();
        m_model->replace(*m_current, record);
        updateActions();
    }
}

void ListActions::exportCsv()
{
    const QString path =
        chooseFileToWrite(m_parts.window, tr("Export List"), lastFolder() + '/' + tr("results") + ".csv",
                          tr("CSV files (*.csv)"));
    if (!path.isEmpty() && m_model)
        writeFile(m_parts.window, path, m_model->toCsv());
}

void ListActions::updateActions()
{
    for (QAction* action : m_commands + QList{m_showList})
        action->setEnabled(m_model != nullptr);
    if (m_model) {
        m_panel->mark(m_current);
        m_panel->setVerdictsShown(m_parts.session.marksShown());
        m_panel->showTotals();
    }
}

} // namespace sudoku::ui
