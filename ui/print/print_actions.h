#pragma once

#include "ui/print/board_picture.h"
#include "ui/print/page.h"

#include <QObject>

class QMenu;

namespace sudoku::ui {

class Prompter;
class Saver;
class Session;

/// The commands that print the board on show, export it as PDF or PNG, and copy it as an image.
class PrintActions : public QObject
{
    Q_OBJECT

public:
    PrintActions(Session& session, Saver& saver, Prompter& prompter, QWidget* window);

    /// During a lesson, the image that is copied is `lessonImage`.
    void addTo(QMenu* fileMenu, QMenu* copyAsMenu, const std::function<QImage()>& lessonImage);
    void addWorksheetsTo(QMenu* classroomMenu, QMenu* listMenu);

    /// Asks whether to print despite `objections`, a line for each puzzle. Returns true if there are none.
    bool confirmPrinting(QStringList objections);

    /// Shows the preview, from which the user prints. It takes over `options`, and puts it under the pages.
    void print(QWidget* parent, const PrintJob& job, QWidget* options = nullptr);
    /// Asks for a file, suggesting `name`.
    void exportPdf(const PrintJob& job, const QString& name);

private:
    BoardPicture picture() const;
    QList<BoardPicture> listedBoards() const;
    bool mayPrintBoard();
    void printBoard();
    QString fileName() const;
    void exportPng();

    Session& m_session;
    Saver& m_saver;
    Prompter& m_prompter;
    QWidget* m_window;
};

} // namespace sudoku::ui
