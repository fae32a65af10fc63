#pragma once

#include "ui/session/loader.h"

#include <QObject>

class QAction;
class QMenu;

namespace sudoku::ui {

class Prompter;
class Session;

/// Sets the puzzle that boards are marked against, and takes it away again.
class MarkingActions : public QObject
{
    Q_OBJECT

public:
    MarkingActions(Session& session, Prompter& prompter, QWidget* window);

    void addTo(QMenu* menu);

private:
    void askForPuzzle();
    void markAgainst(const BoardState& state, const QString& name, const QList<io::Diagnostic>& warnings);
    void refuse(const QString& name, const QString& objection);

    Session& m_session;
    Prompter& m_prompter;
    QWidget* m_window;
    Loader m_loader;
};

} // namespace sudoku::ui
