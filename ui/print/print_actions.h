#pragma once

#include "ui/print/board_picture.h"
#include "ui/print/page.h"

#include <QObject>

class QMenu;

namespace sudoku::ui {

class Prompter;
class Saver;
class Session;

/// Print, export as PDF or PNG, and copy as an image: each of the board that is on show.
class PrintActions : public QObject
{
    Q_OBJECT

public:
    PrintActions(Session& session, Saver& saver, Prompter& prompter, QWidget* window);

    /// During a lesson, the image that is copied is `lessonImage`.
    void addTo(QMenu* fileMenu, QMenu* copyAsMenu, const std::function<QImage()>& lessonImage);
    void addWorksheetsTo(QMenu* classroomMenu, QMenu* listMenu);

    /// Asks whether to print puzzles that have not exactly one solution, if there are any: a line for each.
    bool goesOnDespite(QStringList objections);

    /// Shows the preview, from which the user prints. It takes `options`, to stand under the pages.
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
