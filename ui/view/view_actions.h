#pragma once

#include <QObject>

#include <functional>

class QMenu;
class QToolBar;

namespace sudoku::ui {

class GridView;
class Notices;

/// The choices of how the program looks, sounds and speaks. All are remembered.
class ViewActions : public QObject
{
    Q_OBJECT

public:
    ViewActions(Notices& notices, const GridView& grid, QObject* parent);

    void addTo(QMenu* menu, QToolBar* toolBar);

    /// The language to install before any window is made.
    static QString chosenLanguage();
    /// Call this before there is a window, which would otherwise load the icons of the system's style and
    /// then be styled again.
    static void applyChosenAppearance();

signals:
    /// The user wants a new window, in the chosen language.
    void restartRequested();
    /// addTo() also emits this once, with the remembered value.
    void padShownChanged(bool shown);

private:
    /// Each choice is its name in the settings and its text. The first is the default.
    using Choices = QList<std::pair<QString, QString>>;

    void addChoice(QMenu* menu, const QString& key, const Choices& choices,
                   const std::function<void(const QString&)>& chosen);
    static void setAppearance(const QString& name);

    Notices& m_notices;
    const GridView& m_grid;
};

} // namespace sudoku::ui
