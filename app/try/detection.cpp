#include "app/try/detection.h"

#include "core/trial/score.h"

namespace sudoku::trial {

namespace {

/// Even a validator with bugs gets the first few plain boards right, if it can read them.
constexpr std::size_t obviousCount = 4;

/// Returns the few boards on which a validator shows how it reads and answers. Among the obvious ones, yes
/// and no take turns, and the first two are full. The rest break only one kind of unit, and show up a
/// validator that sees only a part of the board.
std::vector<TrialBoard> plainBoards(TrialQuestion question)
{
    const std::vector<TrialBoard> all = trialBoards(question); // the first ones are solved
    std::vector<TrialBoard> boards{all[0], {"smeared"}, all[1], {"smeared"}};
    for (const Cell cell : allCells) {
        for (const int smeared : {1, 3})
            boards[smeared].numbers[cell.index()] =
                boards[smeared - 1].at({cell.row() / 2 * 2, cell.column() / 2 * 2});
    }
    // The first cell is emptied too, so that a program that stops reading at an empty cell sees nothing.
    for (int index = 0; question == TrialQuestion::Valid && index < cellCount; index += 4)
        boards[2].numbers[index] = boards[3].numbers[index] = 0;
    for (const Fault fault : {Fault::Rows, Fault::Columns, Fault::Boxes}) {
        std::vector<TrialBoard> faulty;
        std::ranges::copy_if(all, std::back_inserter(faulty),
                             [&](const TrialBoard& board) { return faultOf(question, board) == fault; });
        boards.insert(boards.end(), {faulty.front(), faulty[faulty.size() / 2], faulty.back()});
    }
    return boards;
}

/// How well a protocol explains what a validator did with the plain boards.
struct Fit {
    Protocol protocol;
    /// How many obvious boards were answered rightly or, if those are more, wrongly. A validator that has yes
    /// and no the wrong way round has still read the board, and should be told of its real fault.
    std::size_t obvious = 0;
    std::size_t byKind = 0; ///< how many of the other boards were answered rightly
};

/// Stops early if the validator hangs, or does the same with a solved board as with a very wrong one.
std::vector<Run> runPlainBoards(Runner& runner, const Protocol& protocol,
                                const std::vector<TrialBoard>& boards)
{
    const AnswerFinder finder(protocol);
    std::vector<Run> runs;
    for (const TrialBoard& board : boards) {
        const Execution& last = runs.emplace_back(runner.run(protocol, finder, board)).execution;
        const Execution& first = runs.front().execution;
        if (last.hadToBeEnded()
            || (runs.size() == 2 && first.output == last.output && first.code == last.code))
            break;
    }
    return runs;
}

/// Python and Java also end with status 1 after an exception, which is a crash and no answer.
bool answersByStatus(const std::vector<Run>& runs)
{
    return runs.size() > 2 && runs[0].execution.code + runs[1].execution.code == 1
           && std::ranges::all_of(runs, [&](const Run& run) {
                  const Execution& execution = run.execution;
                  return run.printed.isEmpty() && execution.output == runs[0].execution.output
                         && !execution.errors.contains("Traceback")
                         && !execution.errors.contains("Exception");
              });
}

Fit fitOf(Runner& runner, const Protocol& protocol, const std::vector<TrialBoard>& boards,
          const Options::Given& given)
{
    Fit fit{protocol};
    std::vector<Run> runs = runPlainBoards(runner, protocol, boards);
    if (!protocol.usesStatus && !given.yes && !given.no && answersByStatus(runs)) {
        fit.protocol.usesStatus = true;
        runs = runPlainBoards(runner, fit.protocol, boards);
    }
    // Without this, a forgotten return would hide which input the validator reads.
    const bool countsFirstNo = printsNoThenYes(runs);
    std::size_t wrong = 0;
    for (std::size_t index = 0; const Run& run : runs) {
        const bool isObvious = index++ < obviousCount;
        if (run.isRight() || (countsFirstNo && run.printedNo()))
            ++(isObvious ? fit.obvious : fit.byKind);
        else if (isObvious && run.isAnswered())
            ++wrong;
    }
    fit.obvious = std::max(fit.obvious, wrong);
    return fit;
}

} // namespace

Protocol detectProtocol(Runner& runner, const Options& options)
{
    const std::vector<TrialBoard> boards = plainBoards(options.protocol.question);
    Fit best{options.protocol};
    best.protocol.takesPlainWords = !options.given.yes || !options.given.no;
    Protocol protocol = best.protocol;
    for (const bool usesFile : {false, true}) {
        for (const InputFormat input :
             {InputFormat::Comma, InputFormat::Spaces, InputFormat::Digits, InputFormat::Line}) {
            const bool isPerfect = best.obvious + best.byKind == boards.size();
            if (isPerfect || runner.hasGivenUp() || (options.protocol.usesFile && !usesFile)
                || (options.given.input && input != options.protocol.input))
                continue;
            protocol.input = input;
            protocol.usesFile = usesFile;
            if (const Fit fit = fitOf(runner, protocol, boards, options.given);
                std::tie(fit.obvious, fit.byKind) > std::tie(best.obvious, best.byKind))
                best = fit;
        }
    }
    return best.protocol;
}

} // namespace sudoku::trial
