#pragma once

#include "tests/support/boards.h"
#include "tests/support/files.h"
#include "ui/grid/grid_view.h"
#include "ui/window/main_window.h"

#include <QMessageBox>
#include <QQueue>

#include <functional>
#include <memory>

namespace sudoku::test {

/// Whether two pictures are the same but for the smoothing of edges, which in large text depends on what the
/// font engine drew before.
bool lookAlike(const QImage& one, const QImage& other);

void clickButtonIn(const QWidget& within, const QString& text);

/// The real window, with settings of its own, driven by key and mouse events as a person would drive it.
class WindowDriver : public QObject
{
public:
    WindowDriver();
    ~WindowDriver() override;

    /// Ends the window without asking, as a crash would, and opens another with the same settings.
    void restart(const QStringList& paths = {});
    QString recoveryFolder() const { return m_home.filePath("recovery"); }

    ui::MainWindow& window() { return *m_window; }
    ui::GridView& grid() { return *m_window->findChild<ui::GridView*>(); }
    ui::Session& session() { return m_window->session(); }
    /// The user's own document, and its board.
    ui::Document& document() { return session().userDocument(); }
    const Board& board() { return document().board(); }
    /// The digits that the grid shows, whichever document they are of.
    Board shownBoard();

    template <typename Part = QWidget>
    Part* part(const QString& name)
    {
        return m_window->findChild<Part*>(name);
    }

    /// Opens the paths, and waits until they are open or refused.
    void open(const QStringList& paths);

    /// Types into whatever has the focus. '\n' is Enter and '\b' is Backspace.
    void type(const QString& keys);
    void type(const Board& board) { type(QString::fromStdString(board.toLine())); }
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void click(Cell cell);
    void clickRow(const QString& list, int row, Qt::KeyboardModifiers modifiers = {});
    void clickButton(const QString& text);
    void trigger(const QString& action);

    /// All the text that the labels and lists within a part show, a line each.
    QString textOf(const QString& name);
    /// Of the list of boards; empty while that is hidden.
    QStringList columnOf(int column);
    QString totals() { return textOf("totals").replace(QChar::Nbsp, ' '); }
    QString status();
    /// The text of every label and button that has less room than it needs, or is not wholly in the window.
    QString clippedText();
    /// The cells that are painted as duplicates, judged from their pixels.
    CellSet markedCells();
    CellSet flaggedCells();
    /// What stands beside the board once no answer is on its way.
    QString solverSays();

    /// These say how to answer the dialogs that are about to open, in order. Any other dialog is a failure.
    void willAnswer(QMessageBox::StandardButton button);
    void willClick(const QString& buttonText);
    /// Clicks these in the dialog, which may open others, and then closes it.
    void willClickAndClose(const QStringList& buttonTexts);
    void willChooseFile(const QString& path);
    void willHandle(const std::function<void(QDialog&)>& handler);
    /// From now on, a dialog that was not expected is cancelled.
    void cancelOtherDialogs() { m_cancelsOthers = true; }
    bool expectsDialog() const { return !m_handlers.isEmpty(); }
    /// The text of the last dialog.
    const QString& lastMessage() const { return m_lastMessage; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void handle(QDialog& dialog);
    void activate();
    void waitForOpener();

    Folder m_home;
    std::unique_ptr<ui::MainWindow> m_window;
    QQueue<std::function<void(QDialog&)>> m_handlers;
    QString m_lastMessage;
    bool m_cancelsOthers = false;
};

} // namespace sudoku::test
