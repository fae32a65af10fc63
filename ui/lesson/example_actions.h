#pragma once

#include <QObject>

class QMenu;

namespace sudoku::ui {

class Opener;
class Session;

/// Opens the boards that come with the program.
class ExampleActions : public QObject
{
    Q_OBJECT

public:
    /// The examples pop up over `area`, and in its font.
    ExampleActions(const Session& session, Opener& opener, QWidget* area);

    void addTo(QMenu* menu);

private:
    /// Pops the examples up, which works where there is no menu bar.
    void showMenu();

    const Session& m_session;
    Opener& m_opener;
    QWidget* m_area;
    QMenu* m_examples = nullptr;
};

} // namespace sudoku::ui
