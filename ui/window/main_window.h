#pragma once

#include "ui/model/document.h"
#include "ui/session/recovery.h"
#include "ui/session/session.h"
#include "ui/window/window_parts.h"

#include <QMainWindow>

namespace sudoku::ui {

class ListActions;
class OpenActions;
class SaveActions;
class VerdictPanel;

/// Creates the parts of the program and connects them. Each feature brings its own actions.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    /// Unsaved work is kept in `recoveryFolder`.
    explicit MainWindow(const QString& recoveryFolder);
    ~MainWindow() override;

    Session& session() { return m_session; }
    void open(const QStringList& paths);

    /// Opens the files of the command line; with none, restores work that a crash left.
    void start(const QStringList& paths);

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void createStage();
    void createMenus();
    void fillToolBar();
    void showTitle();
    void restoreWork();

    Session m_session;
    Document& m_document = m_session.own();
    Recovery m_recovery;
    WindowParts m_parts;
    QToolBar* m_toolBar;
    VerdictPanel* m_panel;
    SaveActions* m_saving;
    ListActions* m_list;
    OpenActions* m_opening;
};

} // namespace sudoku::ui
