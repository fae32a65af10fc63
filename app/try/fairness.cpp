#include "app/try/fairness.h"

namespace sudoku::trial {

namespace {

/// Whether the answer is a word that means nothing without its question.
bool isBare(const Run& run)
{
    static const QRegularExpression bare(
        "^(?:true|false|yes|no|[01]|tak|nie|prawda|fałsz|참|거짓|예|네|아니.)$",
        QRegularExpression::CaseInsensitiveOption);
    return !run.printed.isEmpty() && run.printed.last().words.contains(bare);
}

/// Whether a yes or a no answers another question, as in "Duplicates: yes".
bool answersANoun(const Run& run)
{
    static const QRegularExpression noun(
        "duplica|error|conflict|repeat|mistake|invalid|중복|오류|충돌|duplika|powt[oó]r|bł[ąę]d|konflikt",
        QRegularExpression::CaseInsensitiveOption);
    return run.board.answer && isBare(run) && run.printed.last().lineBefore.section('.', -1).contains(noun);
}

/// Whether the last answer says the opposite of a stronger one before it, as a line for debugging may.
bool contradictsItself(const Run& run)
{
    const auto isStronger = [&](const PrintedAnswer& one) {
        const PrintedAnswer& last = run.printed.last();
        return QStringList{"true", "false"}.contains(one.words, Qt::CaseInsensitive)
               || (last.words[0].isDigit() && &one != &last && !last.lineBefore.contains(one.words));
    };
    const auto stronger = std::find_if(run.printed.rbegin(), run.printed.rend(), isStronger);
    return stronger != run.printed.rend() && stronger->isYes != run.printed.last().isYes;
}

/// Whether the words that nobody has named could mean the opposite of what they were taken for.
bool isAmbiguous(const std::vector<Run>& runs, const Protocol& protocol)
{
    const auto isBackwards = [&](const Run& run) {
        return run.isAnswered() && !run.isRight() && (protocol.usesStatus || isBare(run));
    };
    return printsNoThenYes(runs) || std::ranges::all_of(runs, isBackwards)
           || std::ranges::any_of(runs, [&](const Run& run) {
                  return answersANoun(run) || contradictsItself(run)
                         || (protocol.usesStatus && run.execution.output != runs[0].execution.output);
              });
}

} // namespace

bool Fairness::readsNothing(const std::vector<Run>& runs)
{
    return std::ranges::all_of(
        runs, [](const Run& run) { return run.execution.leftInputUnread || run.ending == Ending::NotTried; });
}

QString Fairness::objectionTo(const std::vector<Run>& runs, const Protocol& protocol, const Options& options,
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
    if (protocol.takesPlainWords && isAmbiguous(runs, protocol))
        return tr(
            "What it prints could mean yes as well as no: name its words with --yes and --no, or use --status.");
    if (options.given.input || !any(&Run::isRight))
        return {};
    if (std::ranges::count(runs, Ending::Yes, &Run::ending) == 0
        || std::ranges::count(runs, Ending::No, &Run::ending) == 0)
        return tr(
            "It gives every board the same answer, so it may expect another form of input: see --input and --file.");
    // Even a program that checks only the rows gets 33, if it can read the board.
    if (scoreOf(protocol.question, runs) < (hasPattern ? 30 : 50))
        return tr(
            "It is wrong so often that it may expect another form of input. If it should read this one, say so with --input.");
    return {};
}

} // namespace sudoku::trial
