#include "ui/window/open_actions.h"

#include "core/io/read_words.h"
#include "core/io/solver_words.h"
#include "core/solver/generator.h"
#include "ui/lesson/examples.h"
#include "ui/model/board_file.h"
#include "ui/session/session.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/notice_bar.h"
#include "ui/widgets/read_error_dialog.h"
#include "ui/window/board_area.h"
#include "ui/window/list_actions.h"
#include "ui/window/save_actions.h"

#include <QFileDialog>
#include <QMainWindow>
#include <QRandomGenerator>
#include <QSettings>

namespace sudoku::ui {

namespace {

constexpr auto recentKey = "recentFiles";

void noteRecent(const QString& path)
{
    QSettings settings;
    QStringList recent = settings.value(recentKey).toStringList();
    recent.removeAll(path);
    recent.prepend(path);
    settings.setValue(recentKey, recent.mid(0, 9));
    setLastFolder(QFileInfo(path).path());
}

} // namespace

OpenActions::OpenActions(const WindowParts& parts, SaveActions* saving, ListActions* list)
    : QObject(parts.window)
    , m_parts(parts)
    , m_saving(saving)
    , m_list(list)
{
    connect(&parts.document, &Document::written, this, &noteRecent);
    connect(list, &ListActions::opened, this, &noteRecent);
    connect(
        list, &ListActions::foundNoList, this,
        [this](const io::Record& record, const Source& source) { openAlone(record, record.board, source); },
        Qt::QueuedConnection);
}

void OpenActions::addTo(QMenu* menu)
{
    addCommand(menu, "new", tr("&New"), {QKeySequence::New}, this, [this] { openFresh({}, {}); });
    addCommand(menu, "open", tr("&Open…"), {QKeySequence::Open}, this,
               [this] { open(QFileDialog::getOpenFileNames(m_parts.window, tr("Open"), lastFolder())); });
    addCommand(menu, "openFolder", tr("Open &Folder…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_O}, this, [this] {
        const QString folder =
            QFileDialog::getExistingDirectory(m_parts.window, tr("Open Folder"), lastFolder());
        if (!folder.isEmpty())
            open({folder});
    });
    QMenu* recent = menu->addMenu(tr("Open &Recent"));
    recent->setObjectName("recent");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecent(recent); });
}

void OpenActions::addNewPuzzleTo(QMenu* menu)
{
    QMenu* puzzles = menu->addMenu(tr("New &Puzzle"));
    const auto add = [&](const char* name, Difficulty difficulty) {
        const QString text = io::SolverWords::difficulty(difficulty);
        addCommand(puzzles, name, text, {}, this, [=, this] {
            std::mt19937 random(QRandomGenerator::global()->generate());
            openFresh(Sheet::locked(newPuzzle(difficulty, random)), text);
        });
    };
    add("easy", Difficulty::Easy);
    add("medium", Difficulty::Medium);
    add("hard", Difficulty::Hard);
}

void OpenActions::addExamplesTo(QMenu* menu)
{
    m_examples = menu->addMenu(tr("&Examples"));
    for (int number = 1; const Example& example : Example::all()) {
        // What an example is called would give a hidden answer away, so the title bar never says it.
        QAction* action =
            addCommand(m_examples, qPrintable(example.id), {}, {}, this,
                       [this, id = example.id] { openFresh(Example::boardOf(id), tr("Example")); });
        const auto label = [=, this] {
            action->setText(
                QString("&%1  ").arg(number)
                + (m_parts.session.isAnswerHidden() ? tr("Example") : example.name + " — " + example.lesson));
        };
        connect(&m_parts.session, &Session::modeChanged, action, label);
        label();
        ++number;
    }
    addCommand(menu, "examples", tr("Ch&oose an Example"), {Qt::CTRL | Qt::Key_E}, this,
               &OpenActions::offerExamples);
}

void OpenActions::offerExamples()
{
    auto* menu = new QMenu(m_parts.window);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setFont(m_parts.stage->font());
    menu->addActions(m_examples->actions());
    menu->setMinimumWidth(menu->sizeHint().width() * 11 / 10); // styles measure large text too narrowly
    menu->popup(
        m_parts.stage->mapToGlobal(m_parts.stage->rect().center() - QRect({}, menu->sizeHint()).center()));
}

void OpenActions::open(const QStringList& paths)
{
    if (paths.isEmpty())
        return;
    const std::optional<BoardFile> file = paths.size() == 1 ? BoardFile::read(paths[0]) : std::nullopt;
    if (!file || file->records.size() > 1)
        m_list->open(paths);
    else if (openAlone(file->records[0], file->sheetOf(0).sheet, file->sourceOf(0))
             && !file->warnings.isEmpty())
        m_parts.notices->post(io::ReadWords::placeAndCause(file->warnings[0]));
}

void OpenActions::openFresh(const Sheet& sheet, const QString& name)
{
    if (!m_saving->mayReplaceBoard())
        return;
    m_list->close();
    m_parts.document.open(sheet, {.name = name});
}

bool OpenActions::openAlone(const io::Record& record, const Sheet& sheet, const Source& source)
{
    if (record.error && !ReadErrorDialog::askAboutFile(m_parts.window, source.path, *record.error))
        return false;
    const QByteArray digestBefore = m_parts.document.source().digest;
    if (!m_saving->mayReplaceBoard())
        return false;
    m_list->close();
    // The answer may have been to save over the very file that was just read.
    const Source& current = m_parts.document.source();
    if (current.path == source.path && current.digest != digestBefore)
        return true;
    m_parts.document.open(sheet, source);
    noteRecent(source.path);
    return true;
}

void OpenActions::fillRecent(QMenu* menu)
{
    menu->clear();
    for (const QString& path : QSettings().value(recentKey).toStringList()) {
        const QString shown = menu->fontMetrics().elidedText(io::printable(QDir::toNativeSeparators(path)),
                                                             Qt::ElideMiddle, 500);
        const QString text =
            QString("&%1  ").arg(menu->actions().size() + 1) + QString(shown).replace('&', "&&");
        connect(menu->addAction(text), &QAction::triggered, this, [this, path] { open({path}); });
    }
    if (menu->isEmpty()) {
        menu->addAction(tr("No recent files"))->setEnabled(false);
        return;
    }
    menu->addSeparator();
    menu->addAction(tr("&Clear This List"), this, [] { QSettings().remove(recentKey); });
}

} // namespace sudoku::ui
