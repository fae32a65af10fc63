#pragma once

#include "ui/lesson/lesson_commands.h"

#include <QWidget>

namespace sudoku::ui {

class Comparison;
class FlatButton;
class InputView;
class Label;
class MemoryView;
class Narration;
class Projector;
class Session;

/// The panel beside the board in a lesson: the current step's code and memory, the comparison, or a slide's
/// text.
class LessonPanel : public QWidget
{
    Q_OBJECT

public:
    /// Each of `codeCommands` gets a button under the code, except while presenting.
    LessonPanel(const Session& session, const Projector& projector, Lesson& lesson, const Guide& guide,
                const LessonCommands& commands, const QList<QAction*>& codeCommands,
                QWidget* parent = nullptr);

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
    Offer offer() const;
    void takeOffer();

    const Session& m_session;
    const Projector& m_projector;
    Lesson& m_lesson;
    const Guide& m_guide;
    const LessonCommands& m_commands;
    Narration* m_caption; ///< the text of a slide that shows only the board
    QList<QWidget*> m_codeButtons;
    QWidget* m_steps;
    InputView* m_input;
    MemoryView* m_memory;
    Label* m_cellsRead;
    Label* m_progress;
    FlatButton* m_offer;
    Comparison* m_comparison;
};

} // namespace sudoku::ui
