#include "app/try/trial.h"

#include "core/trial/diagnosis.h"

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
bool isAmbiguous(const Trial& trial)
{
    const bool usesStatus = trial.protocol.usesStatus;
    const auto isBackwards = [&](const Run& run) {
        return run.answer == !run.board.answer && (usesStatus || isBare(run));
    };
    return trial.printsNoThenYes() || trial.all(isBackwards) || trial.any(answersANoun)
           || trial.any(contradictsItself) || (usesStatus && !trial.printsNoAnswer());
}

} // namespace

bool Trial::printsNoThenYes() const
{
    return any([](const Run& run) { return run.printedNo() && run.answer == true; })
           && !any([](const Run& run) { return run.printedNo() && run.board.answer; });
}

bool Trial::printsNoAnswer() const
{
    // Python and Java end with status 1 after an exception too, which is a crash and no answer.
    return all([this](const Run& run) {
        const QByteArray& errors = run.execution.errors;
        return run.printed.isEmpty() && run.execution.output == runs[0].execution.output
               && !errors.contains("Traceback") && !errors.contains("Exception");
    });
}

bool Trial::givesBothAnswers() const
{
    return any([](const Run& run) { return run.answer == true; })
           && any([](const Run& run) { return run.answer == false; });
}

bool Trial::readsNothing() const
{
    return all([](const Run& run) { return run.execution.leftInputUnread || run.isSkipped(); });
}

int Trial::score() const
{
    std::vector<TrialAnswer> answers;
    std::ranges::transform(runs, std::back_inserter(answers), [](const Run& run) {
        return TrialAnswer{run.board, run.answer.value_or(!run.board.answer)};
    });
    return scoreOf(protocol.question, answers);
}

QString Trial::startFailure() const
{
    const auto failed = std::ranges::find_if(
        runs, [](const Run& run) { return run.isSkipped() && !run.execution.errors.isEmpty(); });
    return failed == runs.end() ? QString() : QString::fromUtf8(failed->execution.errors);
}

QString Fairness::objectionTo(const Trial& trial, const Options& options, bool hasPattern)
{
    if (trial.readsNothing())
        return tr(
            "It reads nothing: the board is on standard input, or with --file in a file that is named in its last argument.");
    if (trial.any([](const Run& run) { return run.execution.hadToBeEnded() && !run.printed.isEmpty(); }))
        return tr(
            "It answers, but does not end, as if it asked for another board: it must stop at the end of its input.");
    if (trial.any([](const Run& run) { return run.execution.hadToBeEnded() || run.isSkipped(); }))
        return tr("It had to be ended. If it is only slow, give it more time with --timeout.");
    if (trial.any(&Run::isSilent))
        return tr(
            "It does not always answer in words whose meaning is certain: name its words with --yes and --no, or use --status.");
    if (!trial.any(&Run::isAnswered))
        return tr("It fails on every board, and may expect another form of input: see --input and --file.");
    const auto saysSolved = [](const Run& run) {
        return run.answer == (run.board.answer && run.board.filledCount() == cellCount);
    };
    if (trial.protocol.question == TrialQuestion::Valid && trial.all(saysSolved))
        return tr("It answers the other question, “solved?”, and not “valid?”: use --solved to score that.");
    if (trial.protocol.takesPlainWords && isAmbiguous(trial))
        return tr(
            "What it prints could mean yes as well as no: name its words with --yes and --no, or use --status.");
    if (options.namesInput || !trial.any(&Run::isRight))
        return {};
    if (!trial.givesBothAnswers())
        return tr(
            "It gives every board the same answer, so it may expect another form of input: see --input and --file.");
    // Even a program that checks only the rows gets 33, if it can read the board.
    if (trial.score() < (hasPattern ? 30 : 50))
        return tr(
            "It is wrong so often that it may expect another form of input. If it should read this one, say so with --input.");
    return {};
}

} // namespace sudoku::trial
