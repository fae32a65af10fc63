#pragma once

#include "ui/lesson/lesson_commands.h"

#include <QWidget>

namespace sudoku::ui {

class Comparison;
class FlatButton;
class Label;
class Session;

/// The panel beside the board in a lesson: the methods, and the current step's sentence, code and memory.
class LessonPanel : public QWidget
{
    Q_OBJECT

public:
    /// Each of `codeCommands` gets a button under the code, except while presenting.
    LessonPanel(const Session& session, Lesson& lesson, const Guide& guide, const LessonCommands& commands,
                const QList<QAction*>& codeCommands, QWidget* parent = nullptr);

    /// Its width is the least that it needs for what it now shows.
    QSize sizeHint() const override;

signals:
    void solvedExampleRequested();
    void foolingRequested();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    enum class Offer { None, SolvedExample, FoolTheSum, Repair };

    void refresh();
    void refreshSteps();
    void reserveRoom();
    Offer offer() const;
    void takeOffer();

    const Session& m_session;
    Lesson& m_lesson;
    const Guide& m_guide;
    const LessonCommands& m_commands;
    QWidget* m_views;
    Label* m_caption; ///< the text of a slide that shows no method
    QList<QWidget*> m_codeButtons;
    QWidget* m_steps;
    Label* m_sentence;
    Label* m_cellsRead;
    Label* m_progress;
    FlatButton* m_offer;
    Comparison* m_comparison;
};

} // namespace sudoku::ui
