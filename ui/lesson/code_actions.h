#pragma once

#include "ui/lesson/lesson.h"

class QAction;
class QMenu;

namespace sudoku::ui {

class Session;

/// The commands that set and remember how the code is shown, and that copy the code or the board as an array.
class CodeActions : public QObject
{
    Q_OBJECT

public:
    CodeActions(Session& session, Lesson& lesson, QObject* parent);

    void addTo(QMenu* classroomMenu, QMenu* copyAsMenu);
    /// This action switches to the next language, and is named after the current one. addTo() creates it.
    QAction* nextLanguage() const { return m_nextLanguage; }
    QAction* copyCode() const { return m_copyCode; }

private:
    void setLanguage(CodeLanguage language);
    void copy(const QString& text, const QString& message);

    Session& m_session;
    Lesson& m_lesson;
    QList<QAction*> m_languages;
    QAction* m_nextLanguage = nullptr;
    QAction* m_copyCode = nullptr;
    QAction* m_copyArray = nullptr;
};

} // namespace sudoku::ui
