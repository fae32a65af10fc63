#include "ui/lesson/lesson_commands.h"

#include "core/words/method_words.h"

#include <QAction>
#include <QActionGroup>

namespace sudoku::ui {

LessonCommands::LessonCommands(Lesson& lesson, Guide& guide, QObject* parent)
    : QObject(parent)
    , m_lesson(lesson)
    , m_guide(guide)
    , m_views(new QActionGroup(this))
{
    const auto command = [this](const QString& text, const QList<QKeySequence>& keys, auto slot) {
        auto* action = new QAction(text, this);
        action->setShortcuts(keys);
        connect(action, &QAction::triggered, this, slot);
        return action;
    };
    for (int index = 0; const Method method : allMethods) {
        m_views->addAction(command(MethodWords::name(method), {Qt::CTRL | Qt::Key(Qt::Key_1 + index++)},
                                   [this, method] { m_lesson.setMethod(method); }));
    }
    m_views->addAction(command(tr("Compare"), {Qt::CTRL | Qt::Key_6}, [this] { m_lesson.seek(0); }));
    for (QAction* view : views())
        view->setCheckable(true);
    views().constFirst()->setChecked(true);

    QAction* play =
        command(tr("Play"), {Qt::Key_Space}, [this] { m_lesson.setPlaying(!m_lesson.isPlaying()); });
    m_back = command(tr("Back"), {Qt::Key_PageUp}, &LessonCommands::back);
    m_step = command(tr("Step"), {Qt::Key_PageDown}, &LessonCommands::forward);
    m_transport = {
        command(tr("Start"), {Qt::Key_Home}, [this] { m_lesson.seek(0); }),
        m_back,
        play,
        m_step,
        command(tr("Next unit"), {Qt::Key_N, Qt::SHIFT | Qt::Key_PageDown},
                [this] { m_lesson.seekNextUnit(); }),
        command(tr("End"), {Qt::Key_End},
                [this] { m_lesson.seek(std::max(m_lesson.answerPosition(), m_lesson.position() + 1)); }),
    };
    m_speed = {
        command(tr("Slower"), {Qt::Key_Minus}, [this] { m_lesson.setSpeed(m_lesson.speed() - 1); }),
        command(tr("Faster"), {Qt::Key_Plus, Qt::Key_Equal},
                [this] { m_lesson.setSpeed(m_lesson.speed() + 1); }),
    };
    connect(&guide, &Guide::changed, this, [this] { setEnabled(isEnabled()); });
    connect(&lesson, &Lesson::changed, this, [this, play] {
        play->setText(m_lesson.isPlaying() ? tr("Pause") : tr("Play"));
        // Stepping away from the start leaves the comparison.
        if (!comparison()->isChecked() || m_lesson.position() > 0)
            views().at(static_cast<int>(m_lesson.method()))->setChecked(true);
    });
}

QList<QAction*> LessonCommands::views() const
{
    return m_views->actions();
}

void LessonCommands::setEnabled(bool enabled)
{
    for (QAction* action : views())
        action->setEnabled(enabled);
    // In the guided lesson, a stray Space or Home must not leave the slide.
    for (QAction* action : m_transport + m_speed)
        action->setEnabled(enabled && (!m_guide.slide() || isBackOrStep(action)));
}

bool LessonCommands::isEnabled() const
{
    return comparison()->isEnabled();
}

void LessonCommands::forward()
{
    // A clicker has only this key, so after the sum's mistake it goes on to the repaired method.
    if (m_guide.slide())
        m_guide.seek(m_guide.index() + 1);
    else if (m_lesson.phase() == Lesson::Phase::Truth)
        m_lesson.setMethod(Method::PowerSum);
    else
        m_lesson.seek(m_lesson.position() + 1);
}

void LessonCommands::back()
{
    if (m_guide.slide()) {
        m_guide.seek(m_guide.index() - (m_lesson.slide() ? 1 : 0));
        return;
    }
    const Board& board = m_lesson.board();
    const bool followsMistake = m_lesson.method() == Method::PowerSum && m_lesson.position() == 0
                                && run(Method::Sum, board).answer != rightAnswer(Method::Sum, board);
    if (followsMistake)
        m_lesson.setMethod(Method::Sum);
    m_lesson.seek(followsMistake ? m_lesson.lastPosition() : m_lesson.position() - 1);
}

} // namespace sudoku::ui
