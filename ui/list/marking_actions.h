#pragma once

#include "ui/model/item.h"

#include <QObject>

class QAction;
class QMenu;

namespace sudoku::ui {

class Opener;
class Prompter;
class Session;

/// Sets the puzzle that boards are marked against, and takes it away again.
class MarkingActions : public QObject
{
    Q_OBJECT

public:
    MarkingActions(Session& session, Opener& opener, Prompter& prompter, QWidget* window);

    void addTo(QMenu* menu);

private:
    void askForPuzzle();
    void markAgainst(const BoardState& state, const QString& name, const QList<io::Diagnostic>& warnings);
    void refuse(const QString& name, const QString& objection);

    Session& m_session;
    Opener& m_opener;
    Prompter& m_prompter;
    QWidget* m_window;
};

} // namespace sudoku::ui
