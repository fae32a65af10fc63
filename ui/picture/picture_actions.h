#pragma once

#include "core/io/pictures/picture.h"

#include <QObject>

class QAction;
class QMenu;

namespace sudoku::ui {

class GridView;
class Opener;
class Paster;
class Session;
struct Workspace;

/// The commands that settle a board's doubts, and those for the picture that it was read from.
class PictureActions : public QObject
{
    Q_OBJECT

public:
    PictureActions(QMenu* menu, Workspace& workspace, GridView& grid);

    /// Lets the user point out the grid, and reads it onto the board on show.
    void askForCorners(const io::Picture& picture);

    /// Makes the buttons that belong under the verdict. Each shows only while it is of use.
    QWidget* createButtons() const;

signals:
    void pictureHiddenChanged(bool hidden);

private:
    void confirmDoubt();
    void goToFirstDoubt();
    /// After the last doubt of a board, it goes on to the next board that has one.
    void goToNextDoubt();
    std::optional<qsizetype> nextRowWithDoubts() const;
    void refresh();

    Session& m_session;
    Opener& m_opener;
    Paster& m_paster;
    GridView& m_grid;
    QAction* m_nextDoubt = nullptr;
    QAction* m_confirm = nullptr;
    QAction* m_corners = nullptr;
    QAction* m_hide = nullptr;
    bool m_isHidden = false;
    QByteArray m_page; ///< of the picture on show
    bool m_hadDoubt = false;
};

} // namespace sudoku::ui
