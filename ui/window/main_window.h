#pragma once

#include "ui/session/workspace.h"
#include "ui/widgets/dialogs.h"

#include <QMainWindow>

namespace sudoku::ui {

class BoardArea;
class GridView;
class VerdictPanel;

/// Makes the session and the features, and lays out their menus and panels.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    /// Unsaved work is kept in `recoveryFolder`.
    explicit MainWindow(const QString& recoveryFolder);
    ~MainWindow() override;

    Session& session() { return m_session; }
    Opener& opener() { return m_workspace.opener; }
    Workspace& workspace() { return m_workspace; }

signals:
    /// This window is to be replaced by one that takes over `work`.
    void restartRequested(const sudoku::ui::OpenWork& work);

protected:
    void closeEvent(QCloseEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void createMiddle();
    void createMenus();
    void fillBoardMenu(QMenu* menu);
    /// An empty name gives a separator.
    QList<QAction*> actionsNamed(const QStringList& names);
    /// Makes the window full screen, with nothing but its middle, or puts it back.
    void onPresentingChanged();
    void restart();
    void rememberSize();
    void showTitle();

    Dialogs m_dialogs{this};
    Workspace m_workspace;
    Session& m_session = m_workspace.session;
    GridView* m_grid;
    VerdictPanel* m_panel;
    BoardArea* m_area = nullptr;
    QToolBar* m_toolBar;
    QWidgetList m_hiddenToPresent;
};

} // namespace sudoku::ui
