#include "ui/help/help_actions.h"

#include "ui/help/manual.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/theme.h"

#include <QApplication>
#include <QDialog>
#include <QDialogButtonBox>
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
        {"1–9", HelpActions::tr("Fills the cell and moves on.")},
        {HelpActions::tr(".  0  Space"), HelpActions::tr("Empties the cell and moves on.")},
        {HelpActions::tr("Comma"),
         HelpActions::tr("Nothing, so the comma format can be typed as it stands.")},
        {HelpActions::tr("Enter"),
         HelpActions::tr(
             "Goes to the next row, unless typing column 9 has just taken the cursor there. On a doubtful cell or board, confirms it.")},
        {HelpActions::tr("Backspace"),
         HelpActions::tr(
             "Takes back the last key, again and again. After a click or an arrow, empties the cell.")},
        {HelpActions::tr("Delete"), HelpActions::tr("Empties the cell and stays.")},
        {HelpActions::tr("Insert, Shift+Delete"),
         HelpActions::tr("Push the rest of the board one cell on; pull it one cell back.")},
        {HelpActions::tr("Arrows, Home, End"), HelpActions::tr("Move the cursor.")},
        {HelpActions::tr("Tab"), HelpActions::tr("Leaves the grid.")},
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

} // namespace

HelpActions::HelpActions(QWidget* window)
    : QObject(window)
    , m_window(window)
{
}

void HelpActions::addTo(QMenu* menu)
{
    addCommand(menu, "manual", tr("&Manual"), {Qt::SHIFT | Qt::Key_F1}, this, [this] {
        Manual* manual = m_window->findChild<Manual*>();
        manual = manual ? manual : new Manual(m_window);
        manual->setAttribute(Qt::WA_DeleteOnClose);
        manual->show();
        manual->activateWindow();
    });
    addCommand(menu, "keys", tr("&Keys"), {Qt::Key_F1}, this, &HelpActions::showKeys);
    addCommand(menu, "about", tr("&About Sudoku Validator"), {}, this, &HelpActions::showAbout)
        ->setMenuRole(QAction::AboutRole);
}

void HelpActions::showKeys()
{
    QDialog dialog(m_window);
    dialog.setWindowTitle(tr("Keys"));
    auto* text = new QTextBrowser;
    text->setHtml(section(tr("Typing"), typingKeys()) + section(tr("Commands"), shortcutsOf(*m_window)));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(text);
    column->addWidget(buttons);
    dialog.resize(QSize(50, 42) * em(dialog.font()));
    dialog.exec();
}

void HelpActions::showAbout()
{
    QMessageBox::about(m_window, tr("About Sudoku Validator"),
                       tr("Sudoku Validator %1\n\nChecks Sudoku boards as you type.\nRuns on Qt %2.")
                           .arg(QApplication::applicationVersion(), qVersion()));
}

} // namespace sudoku::ui
