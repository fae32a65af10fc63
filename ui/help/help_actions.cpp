#include "ui/help/help_actions.h"

#include "ui/help/manual.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/theme.h"

#include <QApplication>
#include <QDialog>
#include <QMessageBox>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace sudoku::ui {

namespace {

using KeyTable = QList<std::pair<QString, QString>>;

QString section(const QString& title, const KeyTable& keys)
{
    QString html = "<h3>" + title.toHtmlEscaped() + "</h3><table cellpadding=3 width='100%'>";
    for (const auto& [key, meaning] : keys)
        html += "<tr><td width='30%'><b>" + key.toHtmlEscaped() + "</b></td><td>" + meaning.toHtmlEscaped()
                + "</td></tr>";
    return html + "</table>";
}

KeyTable typingKeys()
{
    return {
        {"1–9", Tr::tr("Fills the cell and moves on.")},
        {Tr::tr(".  0  Space"), Tr::tr("Empties the cell and moves on.")},
        {Tr::tr("Comma"), Tr::tr("Nothing, so the comma format can be typed as it stands.")},
        {Tr::tr("Enter"),
         Tr::tr(
             "Goes to the next row, unless typing column 9 has just taken the cursor there. On a doubtful cell or board, confirms it.")},
        {Tr::tr("Backspace"),
         Tr::tr("Takes back the last key, again and again. After a click or an arrow, empties the cell.")},
        {Tr::tr("Delete"), Tr::tr("Empties the cell and stays.")},
        {"Ctrl+1–9", Tr::tr("Adds or removes a note.")},
        {Tr::tr("Shift+Arrows"), Tr::tr("Select several cells, which take notes together.")},
        {Tr::tr("Insert, Shift+Delete"),
         Tr::tr("Push the rest of the board one cell on; pull it one cell back.")},
        {Tr::tr("Arrows, Home, End"), Tr::tr("Move the cursor.")},
        {Tr::tr("Tab"), Tr::tr("Leaves the grid.")},
    };
}

/// Lists the shortcuts from the actions themselves, so that the table cannot fall out of date.
KeyTable shortcutsOf(const QWidget& window)
{
    KeyTable keys;
    for (const QAction* action : window.actions()) {
        if (!action->shortcut().isEmpty())
            keys.append({action->shortcut().toString(QKeySequence::NativeText), plainName(action->text())});
    }
    return keys;
}

void showKeys(QWidget* window)
{
    QDialog dialog(window);
    dialog.setWindowTitle(Tr::tr("Keys"));
    auto* text = new QTextBrowser;
    text->setHtml(section(Tr::tr("Typing"), typingKeys())
                  + section(Tr::tr("Commands"), shortcutsOf(*window)));
    (new QVBoxLayout(&dialog))->addWidget(text);
    addButtons(dialog, QDialogButtonBox::Close);
    dialog.resize(QSize(50, 42) * em(dialog.font()));
    dialog.exec();
}

} // namespace

void addHelpActions(QMenu* menu, QWidget* window)
{
    addCommand(menu, "manual", Tr::tr("&Manual"), {Qt::SHIFT | Qt::Key_F1}, [window] { showManual(window); });
    addCommand(menu, "keys", Tr::tr("&Keys"), {Qt::Key_F1}, [window] { showKeys(window); });
    addCommand(menu, "about", Tr::tr("&About Sudoku Validator"), {}, [window] {
        QMessageBox::about(window, Tr::tr("About Sudoku Validator"),
                           Tr::tr("Sudoku Validator %1\n\nChecks Sudoku boards as you type.\nRuns on Qt %2.")
                               .arg(QApplication::applicationVersion(), qVersion()));
    })->setMenuRole(QAction::AboutRole);
}

} // namespace sudoku::ui
