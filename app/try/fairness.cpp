#include "app/try/fairness.h"

namespace sudoku::trial {

namespace {

/// Whether a yes or a no answers another question, as in "Duplicates: yes".
bool answersANoun(const Run& run)
{
    static const QRegularExpression noun(
        "duplica|error|conflict|repeat|mistake|invalid|중복|오류|충돌|duplika|powt[oó]r|bł[ąę]d|konflikt",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression bare(
        "^(?:true|false|yes|no|[01]|tak|nie|prawda|fałsz|참|거짓|예|네|아니.)$",
        QRegularExpression::CaseInsensitiveOption);
    return run.board.answer && !run.printed.isEmpty() && run.printed.last().words.contains(bare)
           && run.printed.last().lineBefore.section('.', -1).contains(noun);
}

/// Whether another word after the last "true" or "false" says the opposite, as a line for debugging may.
bool contradictsItself(const Run& run)
{
    const auto isTrueOrFalse = [](const PrintedAnswer& one) {
        return QStringList{"true", "false"}.contains(one.words, Qt::CaseInsensitive);
    };
    const auto last = std::find_if(run.printed.rbegin(), run.printed.rend(), isTrueOrFalse);
    return last != run.printed.rend() && last->isYes != run.printed.last().isYes;
}

} // namespace

bool Fairness::readsNothing(const std::vector<Run>& runs)
{
    return std::ranges::all_of(
        runs, [](const Run& run) { return run.execution.leftInputUnread || run.ending == Ending::NotTried; });
}

QString Fairness::objectionTo(const std::vector<Run>& runs, const Protocol& protocol, bool wasDetected,
                              bool hasPattern)
{
    const auto any = [&](const auto& test) { return std::ranges::any_of(runs, test); };
    if (readsNothing(runs))
        return tr(
            "It reads nothing: the board is on standard input, or with --file in a file that is named in its last argument.");
    if (any([](const Run& run) { return run.execution.hadToBeEnded() && !run.printed.isEmpty(); }))
        return tr(
            "It answers, but does not end, as if it asked for another board: it must stop at the end of its input.");
    if (any([](const Run& run) { return run.execution.hadToBeEnded(); }))
        return tr("It had to be ended. If it is only slow, give it more time with --timeout.");
    if (any([](const Run& run) { return run.ending == Ending::NoAnswer; }))
        return tr(
            "It does not always answer in words whose meaning is certain: name its words with --yes and --no, or use --status.");
    if (!any(&Run::isAnswered))
        return tr("It fails on every board, and may expect another form of input: see --input and --file.");
    const auto saysSolved = [](const Run& run) {
        return run.ending
               == (run.board.answer && run.board.filledCount() == cellCount ? Ending::Yes : Ending::No);
    };
    if (protocol.question == TrialQuestion::Valid && std::ranges::all_of(runs, saysSolved))
        return tr("It answers the other question, “solved?”, and not “valid?”: use --solved to score that.");
    return wasDetected ? objectionToDetected(runs, protocol, hasPattern) : QString();
}

QString Fairness::objectionToDetected(const std::vector<Run>& runs, const Protocol& protocol, bool hasPattern)
{
    const auto any = [&](const auto& test) { return std::ranges::any_of(runs, test); };
    const auto says = [&](Ending ending) { return std::ranges::count(runs, ending, &Run::ending) > 0; };
    // A status or a digit may count duplicates, as well as say yes.
    const auto isBackwardNumber = [&](const Run& run) {
        return run.isAnswered() && !run.isRight()
               && (protocol.usesStatus || run.printed.last().words[0].isDigit());
    };
    const auto printsMore = [&](const Run& run) { return run.execution.output != runs[0].execution.output; };
    if (protocol.takesPlainWords
        && (any(answersANoun) || any(contradictsItself) || std::ranges::all_of(runs, isBackwardNumber)
            || (protocol.usesStatus && any(printsMore))))
        return tr(
            "What it prints could mean yes as well as no: name its words with --yes and --no, or use --status.");
    if (printsNoThenYes(runs))
        return {};
    if (!says(Ending::Yes) || !says(Ending::No))
        return tr(
            "It gives every board the same answer, so it may expect another form of input: see --input and --file.");
    // A program that misreads the mark for an empty cell is still right about full boards.
    std::vector<Run> full = runs;
    std::erase_if(full, [](const Run& run) { return run.board.filledCount() < cellCount; });
    if (const int score = scoreOf(protocol.question, runs);
        !hasPattern && score < 50 && scoreOf(protocol.question, full) > score)
        return tr("It seems to misread empty cells, and may expect another mark for them: see --input.");
    return {};
}

} // namespace sudoku::trial
