#pragma once

#include "core/io/pictures/picture.h"

#include <QObject>

class QAction;
class QMenu;

namespace sudoku::ui {

class GridView;
class Opener;
class Session;

/// The commands for a board that was read from a picture, and the widgets that show the picture.
class PictureActions : public QObject
{
    Q_OBJECT

public:
    PictureActions(Session& session, Opener& opener, GridView& grid, QWidget* window);

    void addTo(QMenu* menu);

    // Each makes a new widget, which has no parent yet.
    QWidget* createView() const;
    QWidget* createButtons() const;

private:
    void goToNextDoubt();
    void askForCorners(const io::Picture& picture);
    void refresh();

    Session& m_session;
    Opener& m_opener;
    GridView& m_grid;
    QWidget* m_window;
    QAction* m_nextDoubt = nullptr;
    QAction* m_corners = nullptr;
};

} // namespace sudoku::ui
