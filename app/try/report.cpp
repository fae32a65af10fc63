#include "app/try/report.h"

#include "core/trial/diagnosis.h"
#include "core/words/board_words.h"
#include "core/words/read_words.h"

#include <QJsonArray>

#include <ranges>

namespace sudoku::trial {

namespace {

bool isFailure(const Run& run)
{
    return !run.isRight() && !run.isSkipped();
}

/// Returns the last few lines of the output, without any characters that a terminal would obey.
QStringList linesOf(const Run& run)
{
    constexpr qsizetype mostBytes = 600;
    constexpr qsizetype mostLines = 6;
    const QByteArray output = (run.execution.output + run.execution.errors).right(mostBytes);
    QStringList lines = QString::fromUtf8(output).remove('\r').split('\n', Qt::SkipEmptyParts);
    lines = lines.last(std::min(lines.size(), mostLines));
    for (QString& line : lines)
        line = printable(line.left(200));
    return lines;
}

const char* endingOf(const Run& run)
{
    if (run.answer)
        return *run.answer ? "yes" : "no";
    if (run.execution.hadToBeEnded())
        return run.execution.end == Execution::TimedOut ? "timeout" : "flood";
    return run.hasCrashed() ? "crash" : "no_answer";
}

/// Returns the failure with the fewest digits, or null if there is none.
const Run* simplestFailureIn(const Trial& trial)
{
    // For "solved?", a 0 is not an empty cell, so it does not make a board simpler.
    const bool hasEmptyCells = trial.protocol.question == TrialQuestion::Valid;
    const auto simplest = std::ranges::min_element(trial.runs, {}, [&](const Run& run) {
        return std::pair(!isFailure(run), hasEmptyCells ? run.board.filledCount() : cellCount);
    });
    return isFailure(*simplest) ? &*simplest : nullptr;
}

/// Puts a trial in words.
struct Report {
    Q_DECLARE_TR_FUNCTIONS(sudoku::trial::Report)

public:
    const Trial& trial;
    const Options& options;
    const QString yes = printable(trial.protocol.wordFor(true));
    const QString no = printable(trial.protocol.wordFor(false));
    const Run* const simplest = simplestFailureIn(trial);

    Result result() const
    {
        std::vector<TrialAnswer> answers;
        for (const Run& run : trial.runs) {
            if (run.answer)
                answers.push_back({run.board, *run.answer});
        }
        QStringList patterns;
        if (!trial.any(&Run::isSkipped))
            patterns = diagnose(trial.protocol.question, answers);
        const QString objection = Fairness::objectionTo(trial, options, !patterns.isEmpty());
        if (trial.printsNoThenYes())
            patterns.prepend(
                tr("It prints \"%1\" and then \"%2\", and only on boards that deserve the first. Is a return missing?")
                    .arg(printable(trial.protocol.no), printable(trial.protocol.yes)));
        else if (!options.detects && !trial.readsNothing() && !trial.givesBothAnswers())
            patterns << tr(
                "Can it read this input? With --detect, other ways to read and to answer are tried.");
        std::optional<int> score;
        if (objection.isEmpty())
            score = trial.score();
        else
            patterns.prepend(objection);
        return {.score = score,
                .feedback = feedback(score, patterns),
                .report = text(score, patterns),
                .json = json(score, patterns),
                .options = trial.protocol.optionsAsTyped(),
                .readsNothing = trial.readsNothing()};
    }

    QString text(std::optional<int> score, const QStringList& patterns) const
    {
        QStringList lines{score ? tr("Score: %1 of 100.").arg(*score) : tr("No score.")};
        if (const QString typed = printable(trial.protocol.optionsAsTyped()); options.detects)
            lines << (typed.isEmpty() ? tr("Detected: it needs no options.") : tr("Detected: %1").arg(typed));
        lines << total();
        for (const QString& line : counts())
            lines << "  " + line;
        if (!patterns.isEmpty())
            lines << QString() << patterns;
        if (simplest)
            lines << QString() << failureText(*simplest);
        return lines.join('\n') + '\n';
    }

    /// With no score, the first of `patterns` says why.
    QString feedback(std::optional<int> score, const QStringList& patterns) const
    {
        QStringList sentences = score ? patterns : patterns.first(trial.printsNoThenYes() ? 2 : 1);
        if (score && (sentences.isEmpty() || !trial.all(&Run::isAnswered))) {
            sentences << total();
            for (const QString& line : counts())
                sentences << line + '.';
        }
        if (simplest && (!score || !simplest->answer) && !linesOf(*simplest).isEmpty())
            sentences << tr("It printed:") + " \"" + linesOf(*simplest).constLast().simplified() + "\".";
        return sentences.join(' ');
    }

    QJsonObject json(std::optional<int> score, const QStringList& patterns) const
    {
        QJsonArray failures;
        for (const Run& run : trial.runs | std::views::filter(isFailure))
            failures << failureJson(run);
        QJsonObject report{{"score", score ? QJsonValue(*score) : QJsonValue()},
                           {"passed", score == 100},
                           {"boards", static_cast<qint64>(trial.runs.size())},
                           {"right", trial.count(&Run::isRight)},
                           {"not_tried", trial.count(&Run::isSkipped)},
                           {"patterns", QJsonArray::fromStringList(patterns)},
                           {"failures", failures}};
        if (simplest)
            report["simplest"] = failureJson(*simplest);
        if (options.detects)
            report["options"] = QJsonArray::fromStringList(trial.protocol.options());
        return report;
    }

    QString total() const
    {
        return simplest
                   ? tr("Right answers: %1 of %2.").arg(trial.count(&Run::isRight)).arg(trial.runs.size())
                   : tr("Every answer is right: %1 of %1.").arg(trial.runs.size());
    }

    QStringList counts() const
    {
        QStringList lines;
        const auto add = [&](const QString& what, const auto& test) {
            if (trial.any(test))
                lines << what + ": " + QString::number(trial.count(test));
        };
        const QString mistaken = tr("Said \"%1\" where \"%2\" is right");
        add(mistaken.arg(yes, no), [](const Run& run) { return run.answer == true && !run.isRight(); });
        add(mistaken.arg(no, yes), [](const Run& run) { return run.answer == false && !run.isRight(); });
        add(tr("Gave no clear answer; \"%1\" or \"%2\" was expected").arg(yes, no), &Run::isSilent);
        add(tr("Crashed"), &Run::hasCrashed);
        add(tr("Timed out after %L1 s, and was ended").arg(options.timeout),
            [](const Run& run) { return run.execution.end == Execution::TimedOut; });
        add(tr("Flooded its output, and was ended"),
            [](const Run& run) { return run.execution.end == Execution::Flooded; });
        add(tr("Not tried, since it had to be ended so often"), &Run::isSkipped);
        return lines;
    }

    QString inCommaFormat(const TrialBoard& board) const
    {
        return Protocol{trial.protocol.question}.textOf(board);
    }

    QJsonObject failureJson(const Run& run) const
    {
        return {{"name", QString::fromStdString(run.board.name)},
                {"board", inCommaFormat(run.board)},
                {"expected", run.board.answer ? "yes" : "no"},
                {"result", endingOf(run)},
                {"output", linesOf(run).join('\n')}};
    }

    QStringList failureText(const Run& run) const
    {
        QStringList lines{tr("The simplest board that it fails on, ready to paste into the window:"),
                          QString(), inCommaFormat(run.board),
                          tr("The right answer is \"%1\".").arg(run.board.answer ? yes : no)};
        if (const auto conflicts = findConflicts(run.board.board().value_or(Board())); !conflicts.empty())
            lines << BoardWords::conflict(conflicts.front()) + '.';
        if (run.execution.end == Execution::Signalled)
            lines << tr("It crashed with signal %1.").arg(run.execution.code);
        else if (run.hasCrashed())
            lines << tr("It ended with exit status %1.").arg(run.execution.code);
        const QStringList output = linesOf(run);
        lines << (output.isEmpty() ? tr("It printed nothing.") : tr("It printed:"));
        for (const QString& line : output)
            lines << "  " + line;
        return lines;
    }
};

} // namespace

Result resultOf(Trial trial, const Options& options)
{
    // The report uses the program's own words.
    Protocol& protocol = trial.protocol;
    for (const Run& run : trial.runs | std::views::reverse) {
        for (const PrintedAnswer& answer : protocol.takesPlainWords ? run.printed : QList<PrintedAnswer>())
            (answer.isYes ? protocol.yes : protocol.no) = answer.words;
    }
    return Report{trial, options}.result();
}

} // namespace sudoku::trial
