#pragma once

#include "ui/session/diagnostic_notice.h"
#include "ui/session/disk_follower.h"
#include "ui/session/opener.h"
#include "ui/session/paster.h"
#include "ui/session/recovery.h"
#include "ui/session/saver.h"
#include "ui/session/session.h"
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
    Opener& opener() { return m_opener; }
    Paster& paster() { return m_paster; }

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
    void fillClassroomMenu(QMenu* menu, QMenu* copyAs);
    void fillToolBar();
    void fillContextMenu();
    /// An empty name gives a separator.
    QList<QAction*> actionsNamed(const QStringList& names);
    void restart();
    void rememberSize();
    void restoreSize();
    void showTitle();

    Session m_session;
    Dialogs m_dialogs{this};
    Saver m_saver{m_session, m_dialogs};
    Recovery m_recovery;
    DiagnosticNotice m_diagnostics{m_session, m_dialogs};
    Paster m_paster{m_session, m_dialogs, m_diagnostics};
    Opener m_opener{m_session, m_dialogs, m_saver, m_recovery, m_diagnostics, m_paster};
    DiskFollower m_follower{m_session, m_dialogs, m_opener};

    GridView* m_grid;
    BoardArea* m_area;
    VerdictPanel* m_panel;
    QToolBar* m_toolBar;
};

} // namespace sudoku::ui
