#include "ui/files/file_actions.h"

#include "core/words/read_words.h"
#include "ui/session/recent_files.h"
#include "ui/session/workspace.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/flat_button.h"
#include "ui/widgets/label.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QFileOpenEvent>

namespace sudoku::ui {

namespace {

/// macOS sends an event for each file that is to be opened, where other systems use the command line.
void openWhatTheSystemSends(Opener& opener)
{
    const auto paths = std::make_shared<QStringList>();
    filterEvents(QCoreApplication::instance(), [&opener, paths](QEvent& event) {
        if (event.type() != QEvent::FileOpen)
            return false;
        paths->append(static_cast<QFileOpenEvent&>(event).file());
        QTimer::singleShot(0, &opener, [&opener, paths] { opener.open(std::exchange(*paths, {})); });
        return true;
    })->setParent(&opener);
}

void fillRecent(QMenu* menu, Opener& opener)
{
    menu->clear();
    for (const QString& path : recentFiles()) {
        QString shown =
            menu->fontMetrics().elidedText(printable(QDir::toNativeSeparators(path)), Qt::ElideMiddle, 500);
        const QString text = QString("&%1  ").arg(menu->actions().size() + 1) + shown.replace('&', "&&");
        menu->addAction(text, [&opener, path] { opener.open({path}); });
    }
    if (menu->isEmpty()) {
        menu->addAction(Tr::tr("No recent files"))->setEnabled(false);
        return;
    }
    menu->addSeparator();
    menu->addAction(Tr::tr("&Clear This List"), &clearRecentFiles);
}

} // namespace

void addFileActions(QMenu* menu, Workspace& workspace, QWidget* window)
{
    Opener& opener = workspace.opener;
    openWhatTheSystemSends(opener);
    addCommand(menu, "new", Tr::tr("&Blank Board"), {QKeySequence::New}, [&] { opener.openBoard({}, {}); });
    addCommand(menu, "open", Tr::tr("&Open…"), {QKeySequence::Open}, [&opener, window] {
        opener.open(QFileDialog::getOpenFileNames(window, Tr::tr("Open"), lastFolder()));
    });
    addCommand(menu, "openFolder", Tr::tr("Open &Folder…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_O},
               [&opener, window] {
                   const QString folder =
                       QFileDialog::getExistingDirectory(window, Tr::tr("Open Folder"), lastFolder());
                   if (!folder.isEmpty())
                       opener.open({folder});
               });
    QMenu* recent = menu->addMenu(Tr::tr("Open &Recent"));
    recent->setObjectName("recent");
    QObject::connect(recent, &QMenu::aboutToShow, [&opener, recent] { fillRecent(recent, opener); });
    QAction* restore =
        addCommand(menu, "restore", Tr::tr("Restore &Unsaved Work"), {}, &opener, &Opener::restore);
    QObject::connect(menu, &QMenu::aboutToShow,
                     [&opener, restore] { restore->setVisible(opener.canRestore()); });

    menu->addSeparator();
    addCommand(menu, "save", Tr::tr("&Save"), {QKeySequence::Save}, [&] { workspace.saver.save(); });
    addCommand(menu, "saveAs", Tr::tr("Save &As…"),
               keysFor(QKeySequence::SaveAs, Qt::CTRL | Qt::SHIFT | Qt::Key_S),
               [&] { workspace.saver.saveAs(); });
}

QWidget* createWelcome(Workspace& workspace, const QList<QAction*>& commands)
{
    Opener& opener = workspace.opener;
    auto* welcome = new QWidget;
    welcome->setObjectName("welcome");
    auto* text = new Label(welcome, &Theme::quietInk);
    text->setText(
        Tr::tr("Type a puzzle row by row. Or paste or open one: a text, a spreadsheet or a picture."));
    auto* column = new QVBoxLayout(welcome);
    column->setContentsMargins(0, 4, 0, 0);
    column->addWidget(text);
    for (QAction* command : commands) {
        auto* button = new FlatButton(plainName(command->text()));
        column->addWidget(button);
        QObject::connect(button, &QAbstractButton::clicked, command, [button, command] {
            if (QMenu* menu = command->menu<QMenu*>())
                menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
            else
                command->trigger();
        });
    }

    auto* recent = new FlatButton({});
    column->addWidget(recent);
    recent->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QObject::connect(recent, &QAbstractButton::clicked,
                     [&opener, recent] { opener.open({recent->accessibleDescription()}); });
    filterEvents(welcome, [welcome, recent](const QEvent& event) {
        if (event.type() != QEvent::Show && event.type() != QEvent::Resize)
            return false;
        const QString path = recentFiles().value(0);
        const QString name = Tr::tr("Open “%1”").arg(printable(QFileInfo(path).fileName()));
        recent->setVisible(!path.isEmpty());
        recent->setText(recent->fontMetrics().elidedText(name, Qt::ElideMiddle,
                                                         welcome->width() - 2 * em(welcome->font())));
        recent->setAccessibleDescription(path);
        return false;
    });
    // A collection gets no welcome: its empty board is for typing, and opening would replace all boards.
    QObject::connect(&workspace.session, &Session::shownChanged, welcome,
                     [&session = workspace.session, welcome] {
                         const Document& shown = session.active();
                         welcome->setVisible(shown.board() == Board() && !shown.isUnreadable()
                                             && shown.picture().page.isEmpty() && !session.hasList()
                                             && !session.isPresenting());
                     });
    return welcome;
}

} // namespace sudoku::ui
