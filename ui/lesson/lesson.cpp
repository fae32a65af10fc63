#include "ui/lesson/lesson.h"

#include "core/io/method_words.h"

#include <algorithm>
#include <span>

namespace sudoku::ui {

using io::MethodWords;

namespace {

/// A method that goes in reading order works through rows, as far as the eye can tell.
Unit unitUnderWay(const Step& step)
{
    return step.unit ? *step.unit : unitsOf(*step.cell)[0];
}

} // namespace

Lesson::Lesson(QObject* parent)
    : QObject(parent)
{
    connect(&m_player, &QTimer::timeout, this, [this] {
        if (++m_position >= answerPosition())
            m_player.stop();
        emit changed();
    });
    setSpeed(1);
    restart();
}

void Lesson::setBoard(const Board& board)
{
    m_board = board;
    restart();
}

void Lesson::setMethod(Method method)
{
    m_method = method;
    restart();
}

int Lesson::lastPosition() const
{
    return answerPosition() + (m_trace.answer == rightAnswer(m_method, m_board) ? 0 : 1);
}

Lesson::Phase Lesson::phase() const
{
    if (m_position < answerPosition())
        return m_position == 0 ? Phase::Idea : Phase::Step;
    return m_position == answerPosition() ? Phase::Answer : Phase::Truth;
}

bool Lesson::stoppedForLackOfDigits() const
{
    return asksIfSolved(m_method) && m_board.filledCount() < cellCount && m_position >= answerPosition() - 1;
}

QString Lesson::sentence() const
{
    switch (phase()) {
    case Phase::Idea:
        return MethodWords::idea(m_method);
    case Phase::Step:
        return MethodWords::step(m_method, m_board, *step());
    case Phase::Answer:
        break;
    case Phase::Truth:
        return MethodWords::mistake(m_board);
    }
    const QString answer = MethodWords::answer(m_method, m_trace.answer);
    if (stoppedForLackOfDigits())
        return answer + ' ' + tr("It needs a full board, and this one has empty cells.");
    return lastPosition() > answerPosition() ? answer + ' ' + tr("But is it right? Take one more step.")
                                             : answer;
}

Highlights Lesson::spotlight() const
{
    Highlights highlights;
    if (phase() == Phase::Truth) {
        const std::vector<Conflict> conflicts = findConflicts(m_board);
        highlights.ringed = cellsOf(conflicts);
        highlights.broken = {conflicts.front().unit};
    }
    if (phase() == Phase::Idea || phase() == Phase::Truth || (phase() == Phase::Answer && m_trace.answer))
        return highlights;

    // Methods that go unit by unit read every cell three times, so "read" starts afresh with each pass.
    const Step& now = *step();
    const bool byUnit = m_method == Method::Passes || m_method == Method::Sort;
    for (const Step& done : std::span(m_trace.steps).first(stepsDone())) {
        if (done.cell && now.cell && (!byUnit || done.unit->kind == now.unit->kind))
            highlights.tints[done.cell->index()] = Tint::Read;
    }
    if (now.unit) {
        for (const Cell cell : now.unit->cells())
            highlights.tints[cell.index()] = Tint::Peer;
        (now.kind == Step::Repeat || now.kind == Step::Fail ? highlights.broken
                                                            : highlights.inHand) = {*now.unit};
    } else {
        const auto units = unitsOf(*now.cell);
        highlights.inHand.assign(units.begin(), units.end());
    }
    if (now.cell)
        highlights.tints[now.cell->index()] = Tint::Cursor;
    if (now.partner) {
        highlights.ringed.insert(*now.cell);
        highlights.ringed.insert(*now.partner);
    }
    highlights.pointer = now.cell;
    return highlights;
}

void Lesson::seek(int position)
{
    m_player.stop();
    m_position = std::clamp(position, 0, lastPosition());
    emit changed();
}

void Lesson::seekNextUnit()
{
    // It stops at the last step too, so that a duplicate is not jumped over.
    int next = m_position + 1;
    while (m_position > 0 && next < answerPosition() - 1
           && unitUnderWay(m_trace.steps[next - 1]) == unitUnderWay(*step()))
        ++next;
    seek(next);
}

void Lesson::setPlaying(bool playing)
{
    if (!playing) {
        seek(m_position);
        return;
    }
    m_position = m_position >= answerPosition() ? 1 : m_position + 1;
    if (m_position < answerPosition())
        m_player.start();
    emit changed();
}

void Lesson::setSpeed(int speed)
{
    m_speed = std::clamp(speed, 0, speedCount - 1);
    m_player.setInterval(qRound(1000 / stepsPerSecond(m_speed)));
    emit changed();
}

double Lesson::stepsPerSecond(int speed)
{
    return std::array<double, speedCount>{0.5, 1, 3, 10, 30}[speed];
}

void Lesson::restart()
{
    m_trace = run(m_method, m_board);
    seek(0);
}

} // namespace sudoku::ui
