#include "ui/lesson/scene.h"

#include "core/solver/slips.h"
#include "core/words/method_words.h"
#include "ui/lesson/examples.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/tr.h"

#include <QWidget>

#include <span>

namespace sudoku::ui {

namespace {

int firstNumberIn(const Lesson& lesson)
{
    if (lesson.state().slide)
        return lesson.slide() ? lesson.slide()->firstNumber : 0;
    return lesson.settings().countsFromZero ? 0 : 1;
}

void outlineUnitsOf(Cell cell, Highlights& highlights)
{
    std::ranges::copy(unitsOf(cell), std::back_inserter(highlights.outlined));
}

Highlights spotlightOnStep(const Lesson& lesson)
{
    const Step& now = *lesson.step();
    Highlights highlights{.pointer = now.cell};
    // Methods that go unit by unit read every cell three times, so "read" starts afresh with each pass.
    for (const Step& done : std::span(lesson.trace().steps).first(lesson.stepsDone())) {
        if (done.cell
            && (goesUnitByUnit(lesson.state().method) ? done.unit->kind == now.unit->kind
                                                      : now.cell.has_value()))
            highlights.tints[done.cell->index()] = Tint::Read;
    }
    if (now.unit) {
        for (const Cell cell : now.unit->cells())
            highlights.tints[cell.index()] = Tint::Peer;
        (endsTheMethod(now) ? highlights.broken : highlights.outlined) = {*now.unit};
    } else {
        outlineUnitsOf(*now.cell, highlights);
    }
    if (now.partner) {
        highlights.ringed.insert(*now.cell);
        highlights.ringed.insert(*now.partner);
    }
    return highlights;
}

void markForSlide(const Slide& slide, const Step* step, Highlights& highlights)
{
    if (slide.view == Slide::DeadCell) {
        highlights.ringed = deadCells(slide.board);
        outlineUnitsOf(
            *std::ranges::find_if(allCells, [&](Cell cell) { return highlights.ringed.contains(cell); }),
            highlights);
    }
    if (slide.view == Slide::Input)
        highlights.pointer = slide.cellRead;
    highlights.numbersBoxes = slide.numbersBoxes;
    if (slide.numbersBoxes && step && step->unit && step->cell) {
        for (int k = 0; const Cell cell : step->unit->cells())
            highlights.captions[cell] = QString::number(k++);
    }
}

QStringList variablesOfUnit(Method method, const Step& step)
{
    if (!goesUnitByUnit(method))
        return {QString("k = %1  s[k] = %2").arg(slotOf(*step.unit)).arg(step.memory[slotOf(*step.unit)])};
    QStringList values{
        QString("%1 = %2").arg("ijb"[static_cast<int>(step.unit->kind)]).arg(step.unit->index)};
    const int k = comparedLast(step);
    if (step.kind == Step::Pass || step.kind == Step::Fail)
        values << QString("k = %1  copy[k] = %2  k + 1 = %3").arg(k).arg(step.memory[9 + k]).arg(k + 1);
    return values;
}

/// With `hidesBox`, the number of the box is a question mark, for the class to work out.
QStringList variablesOfCell(Method method, const Step& step, int digit, bool hidesBox)
{
    const auto [i, j, b] = std::tuple(step.cell->row(), step.cell->column(), step.cell->box());
    const auto sum = [](int first, int second) {
        return QString("%1 + %2 = %3").arg(first).arg(second).arg(first + second);
    };
    const QString d = method == Method::Sort ? QString() : QString("  d = %1").arg(digit);
    if (goesUnitByUnit(method) && step.unit->kind == UnitKind::Box) {
        const int k = i % 3 * 3 + j % 3;
        return {QString("b = %1  k = %2").arg(b).arg(k) + d,
                QString("i = %1 / 3 * 3 + %2 / 3 = ").arg(b).arg(k) + sum(b / 3 * 3, k / 3),
                QString("j = %1 % 3 * 3 + %2 % 3 = ").arg(b).arg(k) + sum(b % 3 * 3, k % 3)};
    }
    QString first = QString("i = %1  j = %2").arg(i).arg(j) + d;
    if (digit == 0 || goesUnitByUnit(method))
        return {first};
    if (method != Method::Sum)
        first += QString(method == Method::Bitmask ? "  bit = %1" : "  v = %1")
                     .arg(addend(Method::PowerSum, Digit(digit)));
    return {first,
            QString("b = %1 / 3 * 3 + %2 / 3 = ").arg(i).arg(j) + (hidesBox ? "?" : sum(i / 3 * 3, j / 3))};
}

} // namespace

QString sentenceOf(const Lesson& lesson)
{
    const Method method = lesson.state().method;
    if (lesson.slide())
        return inLanguage(lesson.slide()->text, lesson.settings().language);
    switch (lesson.phase()) {
    case Lesson::Phase::Idea:
        return MethodWords::idea(method);
    case Lesson::Phase::Step:
        return MethodWords::step(method, lesson.board(), *lesson.step(), firstNumberIn(lesson));
    case Lesson::Phase::Answer:
        break;
    case Lesson::Phase::Truth:
        return MethodWords::mistake(lesson.board(), firstNumberIn(lesson));
    }
    const QString answer = MethodWords::answer(method, lesson.trace().answer);
    if (lesson.stoppedForLackOfDigits())
        return answer + ' ' + Tr::tr("It needs a full board, and this one has empty cells.");
    return lesson.lastPosition() > lesson.answerPosition() ? answer + ' ' + Tr::tr("But is it right?")
                                                           : answer;
}

Highlights spotlightOf(const Lesson& lesson)
{
    const Board& board = lesson.board();
    const Slide* slide = lesson.slide();
    const bool mayTell = !lesson.session().isAnswerHidden();
    const bool isOnStep = lesson.phase() == Lesson::Phase::Step
                          || (lesson.phase() == Lesson::Phase::Answer && !lesson.trace().answer);
    Highlights highlights = isOnStep ? spotlightOnStep(lesson) : Highlights();
    highlights.firstNumber = firstNumberIn(lesson);
    const bool isRevealed =
        slide && (slide->view == Slide::Question || slide->view == Slide::Marks) && mayTell;
    if (const std::vector<Conflict> conflicts = findConflicts(board);
        !conflicts.empty() && (lesson.phase() == Lesson::Phase::Truth || isRevealed)) {
        highlights.ringed = cellsOf(conflicts);
        highlights.broken = {conflicts.front().unit};
    }
    if (slide)
        markForSlide(*slide, lesson.step(), highlights);
    if (highlights.pointer)
        highlights.tints[highlights.pointer->index()] = Tint::Cursor;

    const Board& solved = lesson.boardBeforeFooling();
    const CellSet changed =
        mayTell && Example::fooled(solved) == board ? differences(solved, board) : CellSet();
    for (const Cell cell : allCells) {
        if (changed.contains(cell)) {
            highlights.changes[cell] = board.at(cell) > solved.at(cell) ? "+1" : "−1";
            highlights.tints[cell.index()] = Tint::Changed;
        }
    }
    return highlights;
}

Code codeOf(const Lesson& lesson)
{
    const Method method = lesson.state().method;
    const Slide* slide = lesson.slide();
    const Step* step = lesson.step();
    const bool isReading = slide && slide->view == Slide::Input;
    Code code{Listing(method, lesson.settings().language, isReading ? Listing::Input : Listing::Check)};
    QStringList tags = slide ? slide->tags : QStringList();
    if (isReading) {
        const int n = slide->cellRead.index();
        const int digit = slide->board.values()[n];
        code.variables << QString("c = '%1'  n = %2").arg(slide->input[2 * n]).arg(n)
                       << QString("d = %1 - %2 = %3").arg('0' + digit).arg(int{'0'}).arg(digit);
    } else if (lesson.phase() >= Lesson::Phase::Answer && lesson.trace().answer) {
        tags = {"yes"};
    } else if (step) {
        if (tags.isEmpty())
            tags << tagOf(step->kind);
        code.variables = step->cell
                             ? variablesOfCell(method, *step, lesson.board().values()[step->cell->index()],
                                               slide && slide->hidesBox)
                             : variablesOfUnit(method, *step);
    }
    code.marked = code.listing.linesTagged(tags, step ? step->unit : std::nullopt);
    for (QString& line : code.variables)
        line = inLanguage(line, lesson.settings().language);
    return code;
}

int textSizeIn(const Lesson& lesson, const QWidget& widget)
{
    return lesson.session().isPresenting() ? (widget.window()->height() + 31) / 32
                                           : em(widget.font()) * 6 / 5;
}

} // namespace sudoku::ui
