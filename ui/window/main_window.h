#pragma once

#include "ui/model/board_model.h"
#include "ui/model/document.h"

#include <QMainWindow>

namespace sudoku::ui {

class FileActions;
class GridView;
class StatusLine;

/// Creates the parts of the program and connects them. Each feature brings its own actions.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Document& document() { return m_document; }
    void open(const QString& path);

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void createStage();
    void createMenus();
    void createToolBar();
    void showTitle();

    Document m_document;
    BoardModel m_model{m_document};
    GridView* m_grid;
    StatusLine* m_status;
    FileActions* m_files;
};

} // namespace sudoku::ui
