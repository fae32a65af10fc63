#pragma once

#include "ui/print/board_picture.h"
#include "ui/print/page.h"

#include <QObject>

class QAction;
class QMenu;

namespace sudoku::ui {

class Session;

/// Print, export as PDF or PNG, and copy as an image: each of the board that is on show.
class PrintActions : public QObject
{
    Q_OBJECT

public:
    PrintActions(Session& session, QWidget* window);

    void addTo(QMenu* fileMenu, QMenu* copyAsMenu);

    /// Shows the preview, from which the user prints.
    static void print(QWidget* parent, const PrintJob& job);
    /// Asks for a file, suggesting `name`.
    static void exportPdf(QWidget* parent, const PrintJob& job, const QString& name);

private:
    BoardPicture picture() const;
    PrintJob job() const;
    QString fileName() const;
    void exportPng();

    Session& m_session;
    QWidget* m_window;
    QAction* m_withMarks = nullptr;
};

} // namespace sudoku::ui
