#include "ui/lesson/lesson.h"

#include "core/solver/slips.h"
#include "core/words/method_words.h"
#include "ui/lesson/examples.h"

#include <algorithm>
#include <span>

namespace sudoku::ui {

namespace {

/// Returns the step's unit. For a method that goes in reading order, that is the cell's row.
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
    m_listings = {};
    restart();
}

void Lesson::setLanguage(CodeLanguage language)
{
    m_language = language;
    m_listings = {};
    emit changed();
}

void Lesson::setCountsFromZero(bool fromZero)
{
    m_countsFromZero = fromZero;
    emit changed();
}

void Lesson::setSlide(const std::optional<Slide>& slide)
{
    m_slide = slide;
    m_boardOfSlide = m_board;
    seek(slide ? slide->position : m_position);
}

const Slide* Lesson::slide() const
{
    const bool isThere = m_slide && m_board == m_boardOfSlide && m_method == m_slide->method
                         && m_position == m_slide->position;
    return isThere ? &*m_slide : nullptr;
}

const Listing& Lesson::listing() const
{
    const Listing::Part part = reading() ? Listing::Input : Listing::Check;
    return m_listings[part] ? *m_listings[part] : m_listings[part].emplace(m_method, m_language, part);
}

QList<int> Lesson::currentLines() const
{
    if (reading())
        return listing().linesMatching(reading()->linePattern());
    if (hasAnsweredYes())
        return {listing().linesMatching("return [Tt]rue").constLast()};
    return step() ? listing().linesOf(*step(), slide() ? slide()->linePattern : QString()) : QList<int>();
}

QStringList Lesson::values() const
{
    if (reading())
        return reading()->values();
    return step() && !hasAnsweredYes() ? listing().valuesAt(*step(), m_board, hidesBox()) : QStringList();
}

int Lesson::firstNumber() const
{
    // The guided lesson counts from 0 wherever it shows code, and on a board that it is about to run code on.
    const bool fromZero =
        m_slide ? !slide() || !slide()->showsOnlyBoard() || slide()->isFooled : m_countsFromZero;
    return fromZero ? 0 : 1;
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
    if (slide())
        return inLanguage(slide()->text, m_language);
    switch (phase()) {
    case Phase::Idea:
        return MethodWords::idea(m_method);
    case Phase::Step:
        return MethodWords::step(m_method, m_board, *step(), firstNumber());
    case Phase::Answer:
        break;
    case Phase::Truth:
        return MethodWords::mistake(m_board, firstNumber());
    }
    const QString answer = MethodWords::answer(m_method, m_trace.answer);
    if (stoppedForLackOfDigits())
        return answer + ' ' + tr("It needs a full board, and this one has empty cells.");
    return lastPosition() > answerPosition() ? answer + ' ' + tr("But is it right? Take one more step.")
                                             : answer;
}

Highlights Lesson::spotlight(bool answerHidden) const
{
    const bool isOnStep = phase() == Phase::Step || (phase() == Phase::Answer && !m_trace.answer);
    Highlights highlights = isOnStep ? spotlightOnStep() : Highlights();
    highlights.firstNumber = firstNumber();
    const Slide::View view = slide() ? slide()->view : Slide::Steps;
    if (phase() == Phase::Truth || (view <= Slide::Marks && !answerHidden))
        markDuplicates(highlights);
    const bool isFooled = !answerHidden && Example::fooled(m_boardBeforeFooling) == m_board;
    for (const Cell cell : allCells) {
        if (isFooled && m_board.at(cell) != m_boardBeforeFooling.at(cell)) {
            highlights.changes[cell] = m_board.at(cell) > m_boardBeforeFooling.at(cell) ? "+1" : "−1";
            highlights.tints[cell.index()] = Tint::Changed;
        }
    }
    if (slide())
        markForSlide(highlights);
    return highlights;
}

void Lesson::markForSlide(Highlights& highlights) const
{
    const CellSet dead = slide()->view == Slide::DeadCell ? deadCells(m_board) : CellSet();
    for (const Cell cell : allCells) {
        if (dead.contains(cell)) {
            const auto units = unitsOf(cell);
            highlights.outlined.assign(units.begin(), units.end());
            highlights.ringed.insert(cell);
        }
    }
    if (reading() && reading()->cell()) {
        highlights.pointer = reading()->cell();
        highlights.tints[highlights.pointer->index()] = Tint::Cursor;
    }
    highlights.numbersBoxes = slide()->numbersBoxes;
    if (highlights.numbersBoxes && step() && step()->unit && step()->cell) {
        for (int k = 0; const Cell cell : step()->unit->cells())
            highlights.captions[cell] = QString::number(k++);
    }
}

void Lesson::markDuplicates(Highlights& highlights) const
{
    const std::vector<Conflict> conflicts = findConflicts(m_board);
    highlights.ringed = cellsOf(conflicts);
    if (!conflicts.empty())
        highlights.broken = {conflicts.front().unit};
}

Highlights Lesson::spotlightOnStep() const
{
    Highlights highlights;
    // Methods that go unit by unit read every cell three times, so "read" starts afresh with each pass.
    const Step& now = *step();
    for (const Step& done : std::span(m_trace.steps).first(stepsDone())) {
        if (done.cell
            && (goesUnitByUnit(m_method) ? done.unit->kind == now.unit->kind : now.cell.has_value()))
            highlights.tints[done.cell->index()] = Tint::Read;
    }
    if (now.unit) {
        for (const Cell cell : now.unit->cells())
            highlights.tints[cell.index()] = Tint::Peer;
        (now.kind == Step::Repeat || now.kind == Step::Fail ? highlights.broken
                                                            : highlights.outlined) = {*now.unit};
    } else {
        const auto units = unitsOf(*now.cell);
        highlights.outlined.assign(units.begin(), units.end());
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
