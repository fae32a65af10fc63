#pragma once

#include "ui/model/document.h"

class QMenu;

namespace sudoku::ui {

/// New, Open, Save and Save As, with the questions and messages that go with them.
class FileActions : public QObject
{
    Q_OBJECT

public:
    FileActions(Document& document, QWidget* window);

    void addTo(QMenu* menu);
    void open(const QString& path);

    /// Asks what to do with unsaved work, if there is any. True if the board may now be replaced.
    bool mayReplaceBoard();

signals:
    void notice(const QString& message);

private:
    void newBoard();
    void chooseAndOpen();
    bool save();
    bool saveAs();
    bool saveTo(const QString& path);

    Document& m_document;
    QWidget* m_window;
};

} // namespace sudoku::ui
