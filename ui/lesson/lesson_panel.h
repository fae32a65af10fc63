#pragma once

#include "ui/lesson/lesson_commands.h"

#include <QWidget>

namespace sudoku::ui {

class Comparison;
class FlatButton;
class Label;
class Session;

/// Beside the board in a lesson: the methods, and for the current step its sentence, code and memory.
class LessonPanel : public QWidget
{
    Q_OBJECT

public:
    LessonPanel(const Session& session, Lesson& lesson, const LessonCommands& commands,
                QWidget* parent = nullptr);

signals:
    void solvedExampleRequested();
    void foolingRequested();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    enum class Offer { None, SolvedExample, FoolTheSum, Repair };

    void follow();
    Offer offer() const;
    void takeOffer();

    const Session& m_session;
    Lesson& m_lesson;
    const LessonCommands& m_commands;
    QWidget* m_steps;
    Label* m_sentence;
    Label* m_cellsRead;
    Label* m_progress;
    FlatButton* m_offer;
    Comparison* m_comparison;
};

} // namespace sudoku::ui
