#pragma once

#include "ui/print/worksheet_dialog.h"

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

    /// Shows the preview, and returns whether the user printed from it. It takes over `options`, and puts it
    /// under the pages.
    bool print(QWidget* parent, const PrintJob& job, QWidget* options = nullptr);
    /// Asks for a file, suggesting the PDF's `title` as its name. Returns its path, if it was written.
    QString exportPdf(const PrintJob& job, const QString& question, const QString& title);

private:
    BoardPicture picture() const;
    QList<BoardPicture> boardsAt(const QList<qsizetype>& indexes) const;
    /// The selected boards, if there are several, and then all that the list shows.
    QList<WorksheetDialog::OwnBoards> listedBoards() const;
    void makeWorksheet();
    void makeBooklet();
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
