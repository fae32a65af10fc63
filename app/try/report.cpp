#include "app/try/report.h"

#include "app/try/pattern_words.h"
#include "core/words/board_words.h"
#include "core/words/read_words.h"

#include <QJsonArray>

#include <ranges>

namespace sudoku::trial {

namespace {

bool isFailure(const Run& run)
{
    return !run.isRight() && run.ending != Ending::NotTried;
}

/// Returns the last few lines of the output, without any characters that a terminal would obey.
QStringList linesOf(const Run& run)
{
    constexpr qsizetype mostBytes = 600;
    constexpr qsizetype mostLines = 6;
    const QByteArray output = (run.execution.output + run.execution.errors).right(mostBytes);
    QStringList lines = QString::fromUtf8(output).remove('\r').split('\n', Qt::SkipEmptyParts);
    lines = lines.mid(std::max<qsizetype>(0, lines.size() - mostLines));
    for (QString& line : lines)
        line = printable(line.left(200));
    return lines;
}

QString commaTextOf(const Protocol& protocol, const TrialBoard& board)
{
    return Protocol{protocol.question}.textOf(board);
}

QJsonObject failureJson(const Protocol& protocol, const Run& run)
{
    constexpr std::array endings{"yes", "no", "no_answer", "crash", "timeout", "flood"};
    return {{"name", QString::fromStdString(run.board.name)},
            {"board", commaTextOf(protocol, run.board)},
            {"expected", run.board.answer ? "yes" : "no"},
            {"result", endings[static_cast<std::size_t>(run.ending)]},
            {"output", linesOf(run).join('\n')}};
}

} // namespace

Report::Report(const Options& options, Protocol protocol, std::vector<Run> runs)
    : m_protocol(std::move(protocol))
    , m_wasDetected(options.detects)
    , m_timeout(options.timeout)
    , m_runs(std::move(runs))
{
    // For "solved?", a 0 is not an empty cell, so it does not make a board simpler.
    const auto digitsOf = [&](const Run& run) {
        return m_protocol.question == TrialQuestion::Valid ? run.board.filledCount() : cellCount;
    };
    std::vector<TrialAnswer> answers;
    for (const Run& run : m_runs) {
        if (isFailure(run) && (!m_simplest || digitsOf(run) < digitsOf(*m_simplest)))
            m_simplest = run;
        if (run.isAnswered())
            answers.push_back({run.board, run.ending == Ending::Yes});
    }
    // The report uses the program's own words.
    for (const Run& run : m_runs | std::views::reverse) {
        for (const PrintedAnswer& answer : m_protocol.takesPlainWords ? run.printed : QList<PrintedAnswer>())
            (answer.isYes ? m_protocol.yes : m_protocol.no) = answer.words;
    }
    if (count(Ending::NotTried) == 0)
        m_patterns = PatternWords::sentences(diagnose(m_protocol.question, answers));
    const QString objection = Fairness::objectionTo(m_runs, m_protocol, options, !m_patterns.isEmpty());
    if (printsNoThenYes(m_runs))
        m_patterns.prepend(
            tr("It prints \"%1\" and then \"%2\", and only on boards that deserve the first. Is a return missing?")
                .arg(printable(m_protocol.no), printable(m_protocol.yes)));
    else if (!m_wasDetected && !readsNothing() && (count(Ending::Yes) == 0 || count(Ending::No) == 0))
        m_patterns << tr(
            "Can it read this input? With --detect, other ways to read and to answer are tried.");
    if (objection.isEmpty())
        m_score = scoreOf(m_protocol.question, m_runs);
    else
        m_patterns.prepend(objection);
}

QString Report::text() const
{
    QStringList lines{m_score ? tr("Score: %1 of 100.").arg(*m_score) : tr("No score.")};
    if (const QString options = printable(m_protocol.optionsAsTyped()); m_wasDetected)
        lines << (options.isEmpty() ? tr("Detected: it needs no options.") : tr("Detected: %1").arg(options));
    lines << total();
    for (const QString& line : counts())
        lines << "  " + line;
    if (!m_patterns.isEmpty())
        lines << QString() << m_patterns;
    if (m_simplest)
        lines << QString() << simplestFailure();
    return lines.join('\n') + '\n';
}

QString Report::feedback() const
{
    QStringList sentences = m_score ? m_patterns : m_patterns.first(printsNoThenYes(m_runs) ? 2 : 1);
    if (m_score && (sentences.isEmpty() || !std::ranges::all_of(m_runs, &Run::isAnswered))) {
        sentences << total();
        for (const QString& line : counts())
            sentences << line + '.';
    }
    if (const QStringList output = m_simplest ? linesOf(*m_simplest) : QStringList();
        !output.isEmpty() && (!m_score || !m_simplest->isAnswered()))
        sentences << tr("It printed:") + " \"" + output.last().simplified() + "\".";
    return sentences.join(' ');
}

QJsonObject Report::json() const
{
    QJsonArray failures;
    for (const Run& run : m_runs) {
        if (isFailure(run))
            failures << failureJson(m_protocol, run);
    }
    QJsonObject report{{"score", m_score ? QJsonValue(*m_score) : QJsonValue()},
                       {"passed", isAllRight()},
                       {"boards", static_cast<qint64>(m_runs.size())},
                       {"right", static_cast<qint64>(std::ranges::count_if(m_runs, &Run::isRight))},
                       {"not_tried", count(Ending::NotTried)},
                       {"patterns", QJsonArray::fromStringList(m_patterns)},
                       {"failures", failures}};
    if (m_simplest)
        report["simplest"] = failureJson(m_protocol, *m_simplest);
    if (m_wasDetected)
        report["options"] = QJsonArray::fromStringList(m_protocol.options());
    return report;
}

qsizetype Report::count(Ending ending, std::optional<bool> rightAnswer) const
{
    return std::ranges::count_if(m_runs, [&](const Run& run) {
        return run.ending == ending && rightAnswer.value_or(run.board.answer) == run.board.answer;
    });
}

QString Report::total() const
{
    if (!m_simplest)
        return tr("Every answer is right: %1 of %1.").arg(m_runs.size());
    return tr("Right answers: %1 of %2.")
        .arg(std::ranges::count_if(m_runs, &Run::isRight))
        .arg(m_runs.size());
}

QStringList Report::counts() const
{
    const QString yes = printable(m_protocol.wordFor(true));
    const QString no = printable(m_protocol.wordFor(false));
    QStringList lines;
    const auto add = [&](const QString& what, qsizetype number) {
        if (number > 0)
            lines << what + ": " + QString::number(number);
    };
    const QString mistaken = tr("Said \"%1\" where \"%2\" is right");
    add(mistaken.arg(yes, no), count(Ending::Yes, false));
    add(mistaken.arg(no, yes), count(Ending::No, true));
    add(tr("Gave no clear answer; \"%1\" or \"%2\" was expected").arg(yes, no), count(Ending::NoAnswer));
    add(tr("Crashed"), count(Ending::Crashed));
    add(tr("Timed out after %L1 s, and was ended").arg(m_timeout), count(Ending::TimedOut));
    add(tr("Flooded its output, and was ended"), count(Ending::Flooded));
    add(tr("Not tried, since it had to be ended so often"), count(Ending::NotTried));
    return lines;
}

QStringList Report::simplestFailure() const
{
    const TrialBoard& board = m_simplest->board;
    QStringList lines{tr("The simplest board that it fails on, ready to paste into the window:"), QString(),
                      commaTextOf(m_protocol, board)};
    lines << tr("The right answer is \"%1\".").arg(printable(m_protocol.wordFor(board.answer)));
    if (const std::vector<Conflict> conflicts = findConflicts(board.board().value_or(Board()));
        !conflicts.empty())
        lines << BoardWords::conflict(conflicts.front()) + '.';
    if (m_simplest->ending == Ending::Crashed)
        lines << (m_simplest->execution.end == Execution::Signalled ? tr("It crashed with signal %1.")
                                                                    : tr("It ended with exit status %1."))
                     .arg(m_simplest->execution.code);
    const QStringList output = linesOf(*m_simplest);
    lines << (output.isEmpty() ? tr("It printed nothing.") : tr("It printed:"));
    for (const QString& line : output)
        lines << "  " + line;
    return lines;
}

} // namespace sudoku::trial
