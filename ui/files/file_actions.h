#pragma once

#include <QObject>

class QMenu;

namespace sudoku::ui {

class Opener;
class Saver;

/// New, Open, the recent files, Restore and Save.
class FileActions : public QObject
{
    Q_OBJECT

public:
    FileActions(Opener& opener, Saver& saver, QWidget* window);

    void addTo(QMenu* menu);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void openFolder();
    void fillRecent(QMenu* menu);

    Opener& m_opener;
    Saver& m_saver;
    QWidget* m_window;
    QStringList m_pathsFromSystem; ///< those that are about to be opened together
};

} // namespace sudoku::ui
