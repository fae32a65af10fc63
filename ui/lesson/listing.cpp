#include "ui/lesson/listing.h"

namespace sudoku::ui {

namespace {

/// A line, and the kinds of step that it carries out.
struct CodeLine {
    QString text;
    QList<Step::Kind> kinds;
};

QList<CodeLine> codeOf(Method method)
{
    switch (method) {
    case Method::Passes:
        return {
            {"for each row, column and box {"},          {"  bool seen[10] = {false};"},
            {"  for each cell (i, j) in it {"},          {"    d = board[i][j];"},
            {"    if (d == 0) continue;", {Step::Skip}}, {"    if (seen[d]) return false;", {Step::Repeat}},
            {"    seen[d] = true; } }", {Step::Take}},   {"return true;"}};
    case Method::Bitmask:
        return {{"for each cell (i, j) {"},
                {"  d = board[i][j]; if (d == 0) continue;", {Step::Skip}},
                {"  b = (i / 3) * 3 + j / 3;"},
                {"  bit = 1 << (d - 1);"},
                {"  if ((row[i] | col[j] | box[b]) & bit)"},
                {"    return false;", {Step::Repeat}},
                {"  row[i] |= bit; col[j] |= bit; box[b] |= bit; }", {Step::Take}},
                {"return true;"}};
    case Method::Sort:
        return {{"for each row, column and box {"},
                {"  for each cell (i, j) in it"},
                {"    copy[n++] = board[i][j];", {Step::Take}},
                {"  sort(copy, 9);", {Step::Order}},
                {"  for (k = 0; k < 9; k++)"},
                {"    if (copy[k] != k + 1)", {Step::Pass}},
                {"      return false; }", {Step::Fail}},
                {"return true;"}};
    case Method::Sum:
    case Method::PowerSum:
        break;
    }
    const QString value = method == Method::Sum ? "d" : "v";
    return {{"for each cell (i, j) {"},
            {"  d = board[i][j];"},
            {"  if (d < 1 || d > 9) return false;", {Step::Empty}},
            {QString("  b = (i / 3) * 3 + j / 3;") + (method == Method::Sum ? "" : " v = 1 << (d - 1);")},
            {QString("  s[i] += %1; s[9 + j] += %1; s[18 + b] += %1; }").arg(value), {Step::Take}},
            {"for (k = 0; k < 27; k++)"},
            {QString("  if (s[k] != %1) return false;").arg(expectedSum(method)), {Step::Pass, Step::Fail}},
            {"return true;"}};
}

QStringList valuesAt(const Lesson& lesson, const Step& step)
{
    if (step.cell) {
        const int i = step.cell->row();
        const int j = step.cell->column();
        return {QString("i = %1  j = %2  d = %3   box = (i / 3) * 3 + j / 3")
                    .arg(i)
                    .arg(j)
                    .arg(lesson.board().values()[step.cell->index()]),
                QString("  = (%1 / 3) * 3 + %2 / 3 = %3 * 3 + %4 = %5")
                    .arg(i)
                    .arg(j)
                    .arg(i / 3)
                    .arg(j / 3)
                    .arg(step.cell->box())};
    }
    if (lesson.method() != Method::Sort)
        return {QString("k = %1  s[k] = %2").arg(slotOf(*step.unit)).arg(step.memory[slotOf(*step.unit)]),
                {}};
    int k = 0;
    while (k < 9 && step.memory[9 + k] == k + 1)
        ++k;
    if (step.kind == Step::Fail)
        return {QString("k = %1  copy[k] = %2  k + 1 = %3").arg(k).arg(step.memory[9 + k]).arg(k + 1), {}};
    return {step.kind == Step::Pass ? "k = 0 … 8" : "n = 9", {}};
}

} // namespace

Listing Listing::of(const Lesson& lesson)
{
    const Step* step = lesson.step();
    const bool returnedTrue = lesson.phase() >= Lesson::Phase::Answer && lesson.trace().answer;
    Listing listing{.values = {{}, {}}};
    for (const CodeLine& line : codeOf(lesson.method())) {
        if (step && line.kinds.contains(step->kind))
            listing.current = static_cast<int>(listing.lines.size());
        listing.lines << line.text;
    }
    if (returnedTrue)
        listing.current = static_cast<int>(listing.lines.size()) - 1;
    else if (step)
        listing.values = valuesAt(lesson, *step);
    return listing;
}

} // namespace sudoku::ui
