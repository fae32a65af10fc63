#include "app/try/report.h"

#include "app/try/pattern_words.h"
#include "core/words/board_words.h"
#include "core/words/read_words.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace sudoku::trial {

namespace {

bool isFailure(const Run& run)
{
    return !run.isRight() && run.ending != Ending::NotTried;
}

/// Returns the last few lines of the output, without any characters that a terminal would obey.
QStringList linesOf(const QByteArray& output)
{
    constexpr qsizetype mostLines = 6;
    QStringList lines = QString::fromUtf8(output).remove('\r').split('\n', Qt::SkipEmptyParts);
    lines = lines.mid(std::max<qsizetype>(0, lines.size() - mostLines));
    for (QString& line : lines)
        line = printable(line.left(200));
    return lines;
}

QString commaTextOf(const Options& options, const TrialBoard& board)
{
    return Options{.question = options.question}.textOf(board);
}

QJsonObject failureJson(const Options& options, const Run& run)
{
    constexpr std::array endings{"yes", "no", "no_answer", "crash", "timeout", "flood"};
    return {{"name", QString::fromStdString(run.board.name)},
            {"board", commaTextOf(options, run.board)},
            {"expected", run.board.answer ? "yes" : "no"},
            {"result", endings[static_cast<std::size_t>(run.ending)]},
            {"output", linesOf(run.output).join('\n')}};
}

} // namespace

Report::Report(const Options& options, const std::vector<Run>& runs)
    : m_options(options)
    , m_runs(runs)
{
    // For "solved?", a 0 is not an empty cell, so it does not make a board simpler.
    const auto digitsOf = [&](const Run& run) {
        return options.question == TrialQuestion::Valid ? run.board.filledCount() : cellCount;
    };
    for (const Run& run : runs) {
        if (isFailure(run) && (!m_simplest || digitsOf(run) < digitsOf(*m_simplest)))
            m_simplest = &run;
    }
}

QString Report::text() const
{
    if (isAllRight())
        return tr("Every answer is right: %1 of %1.").arg(m_runs.size()) + '\n';
    QStringList lines{tr("Right answers: %1 of %2.").arg(rightCount()).arg(m_runs.size())};
    lines += counts();
    if (const QStringList found = patterns(); !found.isEmpty())
        lines << QString() << found;
    return (lines << QString() << simplestFailure()).join('\n') + '\n';
}

QByteArray Report::json() const
{
    QJsonArray failures;
    for (const Run& run : m_runs) {
        if (isFailure(run))
            failures << failureJson(m_options, run);
    }
    QJsonObject report{{"passed", isAllRight()},
                       {"boards", static_cast<qint64>(m_runs.size())},
                       {"right", rightCount()},
                       {"not_tried", count(Ending::NotTried)},
                       {"patterns", QJsonArray::fromStringList(patterns())},
                       {"failures", failures}};
    if (m_simplest)
        report["simplest"] = failureJson(m_options, *m_simplest);
    return QJsonDocument(report).toJson(QJsonDocument::Compact) + '\n';
}

qsizetype Report::count(Ending ending, std::optional<bool> rightAnswer) const
{
    return std::ranges::count_if(m_runs, [&](const Run& run) {
        return run.ending == ending && rightAnswer.value_or(run.board.answer) == run.board.answer;
    });
}

qsizetype Report::rightCount() const
{
    return std::ranges::count_if(m_runs, &Run::isRight);
}

QStringList Report::counts() const
{
    const QString yes = printable(m_options.yes);
    const QString no = printable(m_options.no);
    QStringList lines;
    const auto add = [&](const QString& what, qsizetype number) {
        if (number > 0)
            lines << "  " + what + ": " + QString::number(number);
    };
    const QString mistaken = tr("Said \"%1\" where \"%2\" is right");
    add(mistaken.arg(yes, no), count(Ending::Yes, false));
    add(mistaken.arg(no, yes), count(Ending::No, true));
    add(tr("Gave no clear answer; \"%1\" or \"%2\" was expected (see --yes and --no)").arg(yes, no),
        count(Ending::NoAnswer));
    add(tr("Crashed"), count(Ending::Crashed));
    add(tr("Timed out after %L1 s, and was ended").arg(m_options.timeout), count(Ending::TimedOut));
    add(tr("Flooded its output, and was ended"), count(Ending::Flooded));
    add(tr("Not tried, since it had to be ended so often"), count(Ending::NotTried));
    return lines;
}

QStringList Report::patterns() const
{
    std::vector<TrialAnswer> answers;
    for (const Run& run : m_runs) {
        if (run.isAnswered())
            answers.push_back({run.board, run.ending == Ending::Yes});
    }
    QStringList lines = count(Ending::NotTried) == 0
                            ? PatternWords::sentences(diagnose(m_options.question, answers))
                            : QStringList();
    if (std::ranges::all_of(
            m_runs, [](const Run& run) { return run.leftInputUnread || run.ending == Ending::NotTried; }))
        lines.prepend(tr("It reads nothing: the board is on standard input."));
    else if (m_options.input == InputFormat::Comma && (count(Ending::Yes) == 0 || count(Ending::No) == 0))
        lines << tr("Can it read the commas and dots? If it expects plain numbers, use --input spaces.");
    return lines;
}

QStringList Report::simplestFailure() const
{
    const TrialBoard& board = m_simplest->board;
    QStringList lines{tr("The simplest board that it fails on, ready to paste into the window:"), QString(),
                      commaTextOf(m_options, board)};
    lines << tr("The right answer is \"%1\".").arg(printable(m_options.wordFor(board.answer)));
    if (const std::vector<Conflict> conflicts = findConflicts(board.board().value_or(Board()));
        !conflicts.empty())
        lines << BoardWords::conflict(conflicts.front()) + '.';
    if (m_simplest->ending == Ending::Crashed)
        lines << (m_simplest->wasSignalled ? tr("It crashed with signal %1.")
                                           : tr("It ended with exit status %1."))
                     .arg(m_simplest->exitCode);
    const QStringList output = linesOf(m_simplest->output);
    lines << (output.isEmpty() ? tr("It printed nothing.") : tr("It printed:"));
    for (const QString& line : output)
        lines << "  " + line;
    return lines;
}

} // namespace sudoku::trial
