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

LessonPanel::LessonPanel(const Session& session, Lesson& lesson, const LessonCommands& commands,
                         QWidget* parent)
    : QWidget(parent)
    , m_session(session)
    , m_lesson(lesson)
    , m_commands(commands)
    , m_steps(new QWidget(this))
    , m_sentence(new Label(m_steps, &Theme::ink, 1.1))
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

    auto* views = new QGridLayout;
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

    auto* steps = new QVBoxLayout(m_steps);
    steps->setContentsMargins({});
    steps->addWidget(m_sentence);
    steps->addWidget(new CodeView(lesson), 10);
    steps->addWidget(new MemoryView(lesson), 11);
    steps->addLayout(counts);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(views);
    column->addWidget(m_steps, 1);
    column->addWidget(m_comparison, 1);

    connect(m_offer, &QAbstractButton::clicked, this, &LessonPanel::takeOffer);
    connect(&lesson, &Lesson::changed, this, &LessonPanel::follow);
    connect(&session, &Session::modeChanged, this, &LessonPanel::follow);
    follow();
}

void LessonPanel::resizeEvent(QResizeEvent* /*event*/)
{
    // Room for the longest sentence and for the offer, so that nothing below them jumps from step to step.
    m_sentence->setFixedHeight(3 * m_sentence->fontMetrics().lineSpacing() + 2);
    m_cellsRead->setFixedHeight(m_offer->sizeHint().height());
}

void LessonPanel::follow()
{
    const bool comparing = m_commands.comparison()->isChecked();
    m_steps->setVisible(!comparing);
    m_comparison->setVisible(comparing);
    if (comparing) {
        m_comparison->compare(m_lesson.board(), m_session.isAnswerHidden());
        return;
    }

    const bool atIdea = m_lesson.phase() == Lesson::Phase::Idea;
    const int done = m_lesson.stepsDone();
    m_sentence->announce(m_lesson.sentence());
    m_sentence->setInk(m_lesson.phase() == Lesson::Phase::Truth ? &Theme::bad : &Theme::ink);
    m_cellsRead->setText(tr("Cells read: %1").arg(m_lesson.trace().cellsReadBy(done)));
    if (atIdea && m_session.showsCopy())
        m_progress->setText(tr("On a copy; your board is kept"));
    else
        m_progress->setText(m_session.isAnswerHidden()
                                ? tr("Step %1").arg(done)
                                : tr("Step %1 of %2").arg(done).arg(m_lesson.trace().steps.size()));

    m_offer->setText(
        QStringList{{}, tr("Use the solved example"), tr("Fool the sum"), tr("Repair it: sum to 511")}.at(
            static_cast<int>(offer())));
    m_offer->setVisible(offer() != Offer::None);
    m_progress->setVisible(offer() == Offer::None);
}

LessonPanel::Offer LessonPanel::offer() const
{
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
