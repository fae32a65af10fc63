#include "ui/files/file_actions.h"

#include "core/words/read_words.h"
#include "ui/session/opener.h"
#include "ui/session/recent_files.h"
#include "ui/session/saver.h"
#include "ui/widgets/actions.h"

#include <QFileDialog>
#include <QFileOpenEvent>
#include <QTimer>

namespace sudoku::ui {

FileActions::FileActions(Opener& opener, Saver& saver, QWidget* window)
    : QObject(window)
    , m_opener(opener)
    , m_saver(saver)
    , m_window(window)
{
    QCoreApplication::instance()->installEventFilter(this);
}

bool FileActions::eventFilter(QObject* /*watched*/, QEvent* event)
{
    // macOS sends an event for each file that is to be opened, where other systems use the command line.
    if (event->type() != QEvent::FileOpen)
        return false;
    m_pathsFromSystem << static_cast<QFileOpenEvent*>(event)->file();
    QTimer::singleShot(0, this, [this] { m_opener.open(std::exchange(m_pathsFromSystem, {})); });
    return true;
}

void FileActions::addTo(QMenu* menu)
{
    addCommand(menu, "new", tr("&Blank Board"), {QKeySequence::New}, this,
               [this] { m_opener.openBoard({}, {}); });
    addCommand(menu, "open", tr("&Open…"), {QKeySequence::Open}, this,
               [this] { m_opener.open(QFileDialog::getOpenFileNames(m_window, tr("Open"), lastFolder())); });
    addCommand(menu, "openFolder", tr("Open &Folder…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_O}, this,
               &FileActions::openFolder);
    QMenu* recent = menu->addMenu(tr("Open &Recent"));
    recent->setObjectName("recent");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecent(recent); });
    QAction* restore =
        addCommand(menu, "restore", tr("Restore &Unsaved Work"), {}, &m_opener, &Opener::restore);
    connect(menu, &QMenu::aboutToShow, this, [this, restore] { restore->setVisible(m_opener.canRestore()); });

    menu->addSeparator();
    addCommand(menu, "save", tr("&Save"), {QKeySequence::Save}, this, [this] { m_saver.save(); });
    addCommand(menu, "saveAs", tr("Save &As…"),
               keysFor(QKeySequence::SaveAs, Qt::CTRL | Qt::SHIFT | Qt::Key_S), this,
               [this] { m_saver.saveAs(); });
}

void FileActions::openFolder()
{
    const QString folder = QFileDialog::getExistingDirectory(m_window, tr("Open Folder"), lastFolder());
    if (!folder.isEmpty())
        m_opener.open({folder});
}

void FileActions::fillRecent(QMenu* menu)
{
    menu->clear();
    for (const QString& path : recentFiles()) {
        QString shown =
            menu->fontMetrics().elidedText(printable(QDir::toNativeSeparators(path)), Qt::ElideMiddle, 500);
        const QString text = QString("&%1  ").arg(menu->actions().size() + 1) + shown.replace('&', "&&");
        connect(menu->addAction(text), &QAction::triggered, this, [this, path] { m_opener.open({path}); });
    }
    if (menu->isEmpty()) {
        menu->addAction(tr("No recent files"))->setEnabled(false);
        return;
    }
    menu->addSeparator();
    menu->addAction(tr("&Clear This List"), this, &clearRecentFiles);
}

} // namespace sudoku::ui
