#pragma once

#include "ui/print/print_dialog.h"

class QMenu;

namespace sudoku::ui {

/// The commands that open the print dialog, and the one that copies the board as an image.
class PrintActions : public QObject
{
    Q_OBJECT

public:
    PrintActions(Session& session, Saver& saver, Prompter& prompter, QWidget* window);

    /// During a lesson, the image that is copied is `lessonImage`.
    void addTo(QMenu* fileMenu, QMenu* copyAsMenu, const std::function<QImage()>& lessonImage);
    void addWorksheetsTo(QMenu* classroomMenu, QMenu* listMenu);

private:
    void open(PrintDialog::Kind start);

    Session& m_session;
    Saver& m_saver;
    Prompter& m_prompter;
    QWidget* m_window;
};

} // namespace sudoku::ui
