#include "ui/lesson/lesson.h"

#include "core/words/language.h"
#include "ui/lesson/examples.h"

namespace sudoku::ui {

namespace {

/// Returns the step's unit. For a method that goes in reading order, that is the cell's row.
Unit unitUnderWay(const Step& step)
{
    return step.unit ? *step.unit : unitsOf(*step.cell)[0];
}

Lesson::View viewOf(const Slide& slide)
{
    return slide.view == Slide::Comparison ? Lesson::View::Comparison : Lesson::View::Steps;
}

} // namespace

Lesson::Lesson(Session& session)
    : QObject(&session)
    , m_session(session)
{
    m_controls.setSingleShot(true);
    m_controls.setInterval(std::chrono::seconds(3));
    connect(&m_controls, &QTimer::timeout, this, &Lesson::controlsChanged);
    connect(&m_player, &QTimer::timeout, this, [this] { setPlaying(true); });
    connect(&session, &Session::modeChanged, this, &Lesson::onModeChanged);
    connect(&session, &Session::boardChanged, this, &Lesson::onBoardChanged);
    for (const auto change : {&Session::answerHiddenChanged, &Session::presentingChanged})
        connect(&session, change, this, &Lesson::changed);
    onSettingsChanged();
}

const Slide* Lesson::slide() const
{
    const Slide* slide = m_state.slide ? &m_slides[*m_state.slide] : nullptr;
    const bool isThere = slide && board() == slide->board && m_state.method == slide->method
                         && m_state.position == slide->position && m_state.view == viewOf(*slide);
    return isThere ? slide : nullptr;
}

int Lesson::lastPosition() const
{
    return answerPosition() + (m_trace.answer == rightAnswer(m_state.method, board()) ? 0 : 1);
}

Lesson::Phase Lesson::phase() const
{
    if (m_state.position < answerPosition())
        return m_state.position == 0 ? Phase::Idea : Phase::Step;
    return m_state.position == answerPosition() ? Phase::Answer : Phase::Truth;
}

bool Lesson::stoppedForLackOfDigits() const
{
    return asksIfSolved(m_state.method) && board().filledCount() < cellCount
           && stepsDone() == answerPosition() - 1;
}

void Lesson::startGuide()
{
    m_slides = slidesIn(installedLanguage());
    showSlide(m_slideToResume);
}

void Lesson::startByHand()
{
    m_session.setMode(Mode::Lesson);
    go({m_state.method, m_state.position, m_state.view});
}

void Lesson::showSlide(int index)
{
    const int last = static_cast<int>(m_slides.size()) - 1;
    index = std::clamp(index, 0, last);
    const Slide& slide = m_slides[index];
    m_slideToResume = index == last ? 0 : index;
    m_boardBeforeFooling = Example::boardOf("solved");
    // A screen reader is not to hear of the states on the way.
    QSignalBlocker blocker(this);
    m_session.showLessonCopy(slide.board);
    m_session.setAnswerHidden(slide.hidesAnswer);
    blocker.unblock();
    go({slide.method, slide.position, viewOf(slide), index});
}

void Lesson::choose(Method method, View view)
{
    go({method, 0, view, m_state.slide});
}

void Lesson::foolTheSum()
{
    m_boardBeforeFooling = verdictOf(board()) == Verdict::Solved ? board() : Example::boardOf("solved");
    m_session.showLessonCopy(Example::fooled(m_boardBeforeFooling).value_or(m_boardBeforeFooling));
    choose(Method::Sum);
}

void Lesson::seek(int position)
{
    go({m_state.method, position, position > 0 ? View::Steps : m_state.view, m_state.slide});
}

void Lesson::seekNextUnit()
{
    // It stops at the last step too, so that a duplicate is not jumped over.
    int next = m_state.position + 1;
    while (step() && next < answerPosition() - 1
           && unitUnderWay(m_trace.steps[next - 1]) == unitUnderWay(*step()))
        ++next;
    seek(next);
}

void Lesson::forward()
{
    if (m_state.slide)
        showSlide(*m_state.slide + 1);
    else if (phase() == Phase::Truth) // after the sum's mistake comes the repaired method
        choose(Method::PowerSum);
    else
        seek(m_state.position + 1);
}

void Lesson::back()
{
    const bool followsMistake = m_state.method == Method::PowerSum && m_state.position == 0
                                && run(Method::Sum, board()).answer != rightAnswer(Method::Sum, board());
    if (m_state.slide)
        showSlide(*m_state.slide - (slide() ? 1 : 0));
    else if (followsMistake)
        go({Method::Sum, std::numeric_limits<int>::max()});
    else
        seek(m_state.position - 1);
}

void Lesson::setPlaying(bool playing)
{
    const int next = m_state.position < answerPosition() ? m_state.position + 1 : 1;
    go(playing ? State{m_state.method, next} : m_state, playing && next < answerPosition());
}

void Lesson::showControlsForAWhile()
{
    const bool wereHidden = !showsControls();
    m_controls.start();
    if (wereHidden)
        emit controlsChanged();
}

void Lesson::go(State state, bool plays)
{
    m_state = state;
    m_trace = run(state.method, board());
    m_state.position = std::clamp(state.position, 0, lastPosition());
    if (!plays)
        m_player.stop();
    else if (!m_player.isActive())
        m_player.start();
    emit changed();
}

void Lesson::onModeChanged()
{
    if (isOn()) {
        onBoardChanged();
        return;
    }
    const bool wasGuided = m_state.slide.has_value();
    go({m_state.method});
    if (wasGuided)
        m_session.setAnswerHidden(false);
    m_session.notices().withdraw(Topic::LessonInDoubt);
}

void Lesson::onBoardChanged()
{
    if (!isOn())
        return;
    seek(0);
    if (m_session.active().state().hasDoubt())
        m_session.notices().post(
            {Topic::LessonInDoubt,
             tr("This board is in doubt. The method’s answer is only about the digits as they were read.")});
    else
        m_session.notices().withdraw(Topic::LessonInDoubt);
}

void Lesson::onSettingsChanged()
{
    m_settings.speed = std::clamp(m_settings.speed, 0, static_cast<int>(stepsPerSecond.size()) - 1);
    m_player.setInterval(qRound(1000 / stepsPerSecond[m_settings.speed]));
    emit changed();
}

} // namespace sudoku::ui
