#pragma once

#include "ui/session/loader.h"

#include <QObject>

class QAction;
class QMenu;

namespace sudoku::ui {

class Prompter;
class Session;

/// Sets the puzzles that boards are marked against, and takes them away again.
class MarkingActions : public QObject
{
    Q_OBJECT

public:
    MarkingActions(Session& session, Prompter& prompter, QWidget* window);

    void addTo(QMenu* menu);

private:
    void askForPuzzle();
    void markAgainst(const QList<io::Record>& records, const QString& name, const QString& path);

    Session& m_session;
    Prompter& m_prompter;
    QWidget* m_window;
    Loader m_loader;
};

} // namespace sudoku::ui
