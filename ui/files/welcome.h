#pragma once

#include <QWidget>

class QAction;

namespace sudoku::ui {

class FlatButton;
class Opener;

/// Beside an empty board: the ways in.
class Welcome : public QWidget
{
    Q_OBJECT

public:
    /// Each of `commands` gets a button, and so does the last file.
    Welcome(Opener& opener, const QList<QAction*>& commands, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void showRecent();

    FlatButton* m_recent;
};

} // namespace sudoku::ui
