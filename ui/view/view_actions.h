#pragma once

#include "ui/window/window_parts.h"

#include <QObject>

#include <functional>

class QMenu;
class QToolBar;

namespace sudoku::ui {

/// The choices of how the program looks, sounds and speaks. All are remembered.
class ViewActions : public QObject
{
    Q_OBJECT

public:
    explicit ViewActions(const WindowParts& parts);

    void addTo(QMenu* menu, QToolBar* toolBar);

    /// The language to install before any window is made.
    static QString chosenLanguage();

private:
    /// Each as its name in the settings, and its text. The first is the default.
    using Choices = QList<std::pair<QString, QString>>;

    void addChoice(QMenu* menu, const QString& key, const Choices& choices,
                   const std::function<void(const QString&)>& chosen);
    void setAppearance(const QString& name);

    WindowParts m_parts;
    QString m_systemStyle; ///< set once another has taken its place
};

} // namespace sudoku::ui
