#include "ui/lesson/lesson_panel.h"

#include "core/rules/verdict.h"
#include "ui/lesson/code_view.h"
#include "ui/lesson/comparison.h"
#include "ui/lesson/memory_view.h"
#include "ui/session/session.h"
#include "ui/widgets/action_button.h"
#include "ui/widgets/label.h"

#include <QBoxLayout>

namespace sudoku::ui {

LessonPanel::LessonPanel(const Session& session, Lesson& lesson, const Guide& guide,
                         const LessonCommands& commands, const QList<QAction*>& codeCommands, QWidget* parent)
    : QWidget(parent)
    , m_session(session)
    , m_lesson(lesson)
    , m_guide(guide)
    , m_commands(commands)
    , m_views(new QWidget(this))
    , m_caption(new Label(this, &Theme::ink, 1.5))
    , m_steps(new QWidget(this))
    , m_sentence(new Label(this, &Theme::ink, 1.2))
    , m_cellsRead(new Label(m_steps, &Theme::ink, 1, QFont::Bold))
    , m_progress(new Label(m_steps, &Theme::quietInk))
    , m_offer(new FlatButton({}))
    , m_comparison(new Comparison(this))
{
    setObjectName("lessonPanel");
    m_sentence->setObjectName("sentence");
    m_sentence->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_cellsRead->setWordWrap(false);
    m_progress->setWordWrap(false);

    auto* views = new QGridLayout(m_views);
    views->setContentsMargins({});
    views->setSpacing(4);
    for (int index = 0; QAction * view : commands.views()) {
        FlatButton* button = buttonFor(view);
        button->setCompact();
        views->addWidget(button, index / 3, index % 3);
        ++index;
    }
    m_offer->setCompact();
    auto* counts = new QHBoxLayout;
    counts->addWidget(m_cellsRead);
    counts->addStretch();
    counts->addWidget(m_progress);
    counts->addWidget(m_offer);
    for (QAction* command : codeCommands) {
        FlatButton* button = buttonFor(command);
        button->setCompact();
        counts->addWidget(button);
        m_codeButtons << button;
    }

    auto* steps = new QVBoxLayout(m_steps);
    steps->setContentsMargins({});
    steps->addWidget(new CodeView(session, lesson), 1);
    steps->addWidget(new MemoryView(session, lesson));
    steps->addLayout(counts);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_views);
    column->addWidget(m_caption, 1);
    column->addWidget(m_sentence);
    column->addWidget(m_steps, 1);
    column->addWidget(m_comparison, 1);

    connect(m_offer, &QAbstractButton::clicked, this, &LessonPanel::takeOffer);
    connect(&lesson, &Lesson::changed, this, &LessonPanel::refresh);
    connect(&session, &Session::modeChanged, this, &LessonPanel::refresh);
    refresh();
}

QSize LessonPanel::sizeHint() const
{
    if (m_session.isPresenting() && m_caption->isHidden())
        return {26 * legibleSize(*this), 0};
    return {(m_caption->isHidden() ? 26 : 22) * em(font()), 0};
}

void LessonPanel::resizeEvent(QResizeEvent* /*event*/)
{
    refresh();
}

void LessonPanel::reserveRoom()
{
    // Keep room for the longest sentence and for the offer, so that nothing jumps from step to step.
    m_sentence->setFixedHeight((m_guide.slide() ? 4 : 3) * m_sentence->fontMetrics().lineSpacing() + 2);
    m_cellsRead->setFixedHeight(m_offer->sizeHint().height());
}

void LessonPanel::refresh()
{
    const Slide* slide = m_lesson.slide();
    const bool comparing = m_commands.comparison()->isChecked();
    const bool onlyBoard = slide && slide->view < Slide::Steps && !comparing;
    const bool changesWidth = m_caption->isHidden() == onlyBoard;
    m_views->setVisible(!m_guide.slide());
    m_caption->setVisible(onlyBoard);
    m_sentence->setVisible(comparing ? slide && slide->view == Slide::Comparison : !onlyBoard);
    m_steps->setVisible(!comparing && !onlyBoard);
    m_comparison->setVisible(comparing);
    (onlyBoard ? m_caption : m_sentence)->announce(m_lesson.sentence());
    m_sentence->setInk(m_lesson.phase() == Lesson::Phase::Truth ? &Theme::bad : &Theme::ink);
    m_comparison->setFont(scaled(font(), m_session.isPresenting() ? 1.25 : 1));
    if (comparing)
        m_comparison->compare(m_lesson.board(), m_session.isAnswerHidden());
    else
        refreshSteps();
    reserveRoom();
    if (changesWidth)
        updateGeometry();
}

void LessonPanel::refreshSteps()
{
    const bool atIdea = m_lesson.phase() == Lesson::Phase::Idea;
    const int done = m_lesson.stepsDone();
    m_cellsRead->setText(tr("Cells read: %1").arg(m_lesson.trace().cellsReadBy(done)));
    if (atIdea && m_session.showsLessonCopy())
        m_progress->setText(tr("On a copy"));
    else
        m_progress->setText(m_session.isAnswerHidden()
                                ? tr("Step %1").arg(done)
                                : tr("Step %1 of %2").arg(done).arg(m_lesson.trace().steps.size()));

    m_offer->setText(
        QStringList{{}, tr("Use the solved example"), tr("Fool the sum"), tr("Repair it: sum to 511")}.at(
            static_cast<int>(offer())));
    m_offer->setVisible(offer() != Offer::None);
    m_progress->setVisible(offer() == Offer::None && !m_guide.slide());
    for (QWidget* button : std::as_const(m_codeButtons))
        button->setVisible(offer() == Offer::None && !m_session.isPresenting() && width() >= 30 * em(font()));
}

LessonPanel::Offer LessonPanel::offer() const
{
    if (m_guide.slide())
        return Offer::None;
    if (m_lesson.stoppedForLackOfDigits())
        return Offer::SolvedExample;
    if (m_lesson.phase() == Lesson::Phase::Truth)
        return Offer::Repair;
    const bool sumWasRight = m_lesson.method() == Method::Sum && m_lesson.phase() == Lesson::Phase::Answer
                             && verdictOf(m_lesson.board()) == Verdict::Solved;
    return sumWasRight ? Offer::FoolTheSum : Offer::None;
}

void LessonPanel::takeOffer()
{
    if (offer() == Offer::SolvedExample)
        emit solvedExampleRequested();
    else if (offer() == Offer::FoolTheSum)
        emit foolingRequested();
    else
        m_lesson.setMethod(Method::PowerSum);
}

} // namespace sudoku::ui
