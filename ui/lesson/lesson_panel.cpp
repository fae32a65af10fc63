#include "ui/lesson/lesson_panel.h"

#include "core/rules/verdict.h"
#include "ui/lesson/code_view.h"
#include "ui/lesson/comparison.h"
#include "ui/lesson/input_view.h"
#include "ui/lesson/memory_view.h"
#include "ui/lesson/narration.h"
#include "ui/lesson/projector.h"
#include "ui/session/session.h"
#include "ui/widgets/flat_button.h"
#include "ui/widgets/label.h"

#include <QBoxLayout>

namespace sudoku::ui {

LessonPanel::LessonPanel(const Session& session, const Projector& projector, Lesson& lesson,
                         const Guide& guide, const LessonCommands& commands,
                         const QList<QAction*>& codeCommands, QWidget* parent)
    : QWidget(parent)
    , m_session(session)
    , m_projector(projector)
    , m_lesson(lesson)
    , m_guide(guide)
    , m_commands(commands)
    , m_caption(new Narration(this))
    , m_steps(new QWidget(this))
    , m_input(new InputView(projector, lesson))
    , m_memory(new MemoryView(projector, lesson))
    , m_cellsRead(new Label(m_steps, &Theme::ink, 1, QFont::Bold))
    , m_progress(new Label(m_steps, &Theme::quietInk))
    , m_offer(new FlatButton({}))
    , m_comparison(new Comparison(this))
{
    setObjectName("lessonPanel");
    m_caption->setObjectName("caption");
    m_cellsRead->setWordWrap(false);
    m_progress->setWordWrap(false);

    auto* counts = new QHBoxLayout;
    counts->addWidget(m_cellsRead);
    counts->addStretch();
    counts->addWidget(m_progress);
    counts->addWidget(m_offer);
    for (QAction* command : codeCommands) {
        FlatButton* button = buttonFor(command);
        counts->addWidget(button);
        m_codeButtons << button;
    }

    auto* steps = new QVBoxLayout(m_steps);
    steps->setContentsMargins({});
    steps->addWidget(m_input);
    steps->addWidget(new CodeView(projector, lesson), 1);
    steps->addWidget(m_memory);
    steps->addLayout(counts);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_caption, 1, Qt::AlignVCenter);
    column->addWidget(m_steps, 1);
    column->addWidget(m_comparison, 1);

    connect(m_offer, &QAbstractButton::clicked, this, &LessonPanel::takeOffer);
    connect(&lesson, &Lesson::changed, this, &LessonPanel::refresh);
    connect(&projector, &Projector::changed, this, &LessonPanel::refresh);
    refresh();
}

QSize LessonPanel::sizeHint() const
{
    return {m_caption->isHidden() ? m_memory->wantedWidth() : 17 * m_projector.textSize(*this), 0};
}

void LessonPanel::resizeEvent(QResizeEvent* /*event*/)
{
    refresh();
}

void LessonPanel::refresh()
{
    const Slide* slide = m_lesson.slide();
    const bool comparing = m_commands.comparison()->isChecked();
    const bool onlyBoard = slide && slide->showsOnlyBoard() && !comparing;
    m_caption->setVisible(onlyBoard);
    m_steps->setVisible(!comparing && !onlyBoard);
    m_comparison->setVisible(comparing);
    if (comparing) {
        // On a projector, the column for the board on show fits only with smaller text.
        const qreal size = m_projector.textSize(*this) * (slide || !m_projector.isOn() ? 1 : 0.85);
        m_comparison->setFont(scaled(font(), size / em(font())));
        m_comparison->compare(slide ? std::nullopt : std::optional(m_lesson.board()),
                              m_session.isAnswerHidden());
    } else if (onlyBoard) {
        m_caption->say(m_lesson.sentence(), m_projector.textSize(*this) * 6 / 5);
    } else {
        refreshSteps();
    }
    updateGeometry();
}

void LessonPanel::refreshSteps()
{
    const bool isReading = m_lesson.reading() != nullptr;
    m_input->setVisible(isReading);
    m_memory->setVisible(!isReading);
    m_cellsRead->setVisible(!isReading);
    m_cellsRead->setFixedHeight(m_offer->sizeHint().height()); // so that nothing jumps when there is an offer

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
