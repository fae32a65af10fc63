#pragma once

#include <QObject>

class QMenu;

namespace sudoku::ui {

/// The Help menu's commands: the manual, the table of keys, and About.
class HelpActions : public QObject
{
    Q_OBJECT

public:
    explicit HelpActions(QWidget* window);

    void addTo(QMenu* menu);

private:
    void showKeys();
    void showAbout();

    QWidget* m_window;
};

} // namespace sudoku::ui
