#pragma once

#include "ui/model/list_model.h"
#include "ui/model/source.h"
#include "ui/session/list_loader.h"
#include "ui/window/window_parts.h"

#include <QPointer>

class QAction;
class QDockWidget;
class QMenu;

namespace sudoku::ui {

class ListPanel;
class SaveActions;

/// The list of boards beside the grid: reads it, moves through it and exports it.
class ListActions : public QObject
{
    Q_OBJECT

public:
    ListActions(const WindowParts& parts, SaveActions* saving);

    void addTo(QMenu* fileMenu, QMenu* viewMenu);

    /// The open list and board stay until there is something to replace them with.
    void open(const QStringList& paths);
    void close();

    /// Null while no list is open.
    const ListModel* model() const { return m_model.get(); }

signals:
    void opened(const QString& path);
    /// A single file turned out to hold only one record, or no board at all.
    void foundNoList(const sudoku::io::Record& record, const sudoku::ui::Source& source);

private:
    void take(const BoardList& more, int percent);
    void finish(ListLoader::Ending ending);
    void adoptIncoming();
    void stopLoading();
    void createPanel();
    void request(qsizetype index);
    void step(int rows);
    void showRecord(qsizetype index);
    void followDocument();
    void exportCsv();
    void updateActions();

    WindowParts m_parts;
    SaveActions* m_saving;
    QStringList m_paths;
    QPointer<ListLoader> m_loader;
    std::unique_ptr<ListModel> m_incoming; ///< being read, and not shown yet
    std::unique_ptr<ListModel> m_model;
    std::optional<qsizetype> m_current;
    bool m_asking = false;
    QList<QAction*> m_commands;
    QAction* m_showList = nullptr;
    QDockWidget* m_dock = nullptr;
    ListPanel* m_panel = nullptr;
};

} // namespace sudoku::ui
