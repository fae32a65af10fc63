#include "app/try/detection.h"

#include "app/try/answer_words.h"
#include "core/trial/plain_boards.h"

namespace sudoku::trial {

namespace {

/// How well a protocol explains what a validator did with the plain boards.
struct Fit {
    Protocol protocol;
    /// How many obvious boards were answered rightly or, if those are more, wrongly. A validator that has yes
    /// and no the wrong way round has still read the board, and should be told of its real fault.
    int obvious = 0;
    int byKind = 0; ///< how many of the other boards were answered rightly
};

void keepBetter(const Fit& fit, Fit& best)
{
    if (std::tie(fit.obvious, fit.byKind) > std::tie(best.obvious, best.byKind))
        best = fit;
}

class Detector
{
public:
    Detector(Runner& runner, const Options& options)
        : m_runner(runner)
        , m_given(options.given)
        , m_boards(options.protocol.question)
    {
    }

    /// Runs the validator with the protocol's input, and finds the best way to take its answers.
    Fit fitOfInput(const Protocol& protocol)
    {
        runBoards(protocol);
        Fit best = fitOf(protocol);
        if (protocol.usesStatus)
            return best;
        tryWords(knownWords(), best);
        if (!explainsObvious(best) && m_runs.size() > 2)
            tryWords(AnswerWords::learntFrom(outputOf(m_runs[0]), outputOf(m_runs[1])), best);
        if (!explainsObvious(best) && !m_given.yes && !m_given.no && mayAnswerByStatus()) {
            Protocol byStatus = protocol;
            byStatus.usesStatus = true;
            keepBetter(fitOf(byStatus), best);
        }
        return best;
    }

    bool isPerfect(const Fit& fit) const
    {
        return explainsObvious(fit) && fit.byKind == std::ssize(m_boards.byKind);
    }

private:
    bool explainsObvious(const Fit& fit) const { return fit.obvious == std::ssize(m_boards.obvious); }
    static QString outputOf(const Run& run) { return plainTextOf(run.execution.output); }

    /// Stops early if the validator hangs, or does the same with a solved board as with a very wrong one.
    void runBoards(const Protocol& protocol)
    {
        m_runs.clear();
        for (const auto* boards : {&m_boards.obvious, &m_boards.byKind}) {
            for (const TrialBoard& board : *boards) {
                m_runs.push_back(m_runner.run(protocol, board));
                const Execution& first = m_runs.front().execution;
                const Execution& last = m_runs.back().execution;
                if (last.hadToBeEnded()
                    || (m_runs.size() == 2 && first.output == last.output && first.code == last.code))
                    return;
            }
        }
    }

    Fit fitOf(const Protocol& protocol)
    {
        const AnswerFinder finder(protocol);
        for (Run& run : m_runs)
            run.judge(protocol, finder);
        // Without this, a forgotten return would hide which words and which input the validator has.
        const bool countsFirstNo = takesBackItsNo(m_runs);
        Fit fit{protocol};
        int wrong = 0;
        for (std::size_t index = 0; const Run& run : m_runs) {
            const bool isObvious = index++ < m_boards.obvious.size();
            if (run.isRight() || (countsFirstNo && run.printedNo))
                ++(isObvious ? fit.obvious : fit.byKind);
            else if (isObvious && run.isAnswered())
                ++wrong;
        }
        fit.obvious = std::max(fit.obvious, wrong);
        return fit;
    }

    AnswerWords knownWords() const
    {
        AnswerWords all;
        for (const Run& run : m_runs) {
            const AnswerWords words = AnswerWords::knownIn(outputOf(run));
            all.yes += words.yes;
            all.no += words.no;
        }
        return all;
    }

    void tryWords(AnswerWords words, Fit& best)
    {
        Protocol protocol = best.protocol;
        words.yes = (m_given.yes ? QStringList() : words.yes) << protocol.yes;
        words.no = (m_given.no ? QStringList() : words.no) << protocol.no;
        words.yes.removeDuplicates();
        words.no.removeDuplicates();
        for (const QString& yes : std::as_const(words.yes)) {
            for (const QString& no : std::as_const(words.no)) {
                protocol.yes = yes;
                protocol.no = no;
                if (yes.compare(no, Qt::CaseInsensitive) != 0)
                    keepBetter(fitOf(protocol), best);
            }
        }
    }

    /// Python and Java also end with status 1 after an exception, which is a crash and no answer.
    bool mayAnswerByStatus() const
    {
        const auto hasThrown = [](const Run& run) {
            return run.execution.errors.contains("Traceback") || run.execution.errors.contains("Exception");
        };
        return m_runs.size() > 2 && m_runs[0].execution.code + m_runs[1].execution.code == 1
               && std::ranges::none_of(m_runs, hasThrown) && knownAnswerIn(outputOf(m_runs[0])) != false;
    }

    Runner& m_runner;
    Options::Given m_given;
    PlainBoards m_boards;
    std::vector<Run> m_runs; ///< with the input that is being tried, in the order of `m_boards`
};

/// Returns the ways to give a board that the options leave open, the usual ones first.
std::vector<Protocol> inputsToTry(const Options& options)
{
    std::vector<Protocol> protocols;
    for (const bool usesFile : {false, true}) {
        for (const InputFormat input :
             {InputFormat::Comma, InputFormat::Spaces, InputFormat::Digits, InputFormat::Line}) {
            Protocol protocol = options.protocol;
            if ((protocol.usesFile && !usesFile) || (options.given.input && input != protocol.input))
                continue;
            protocol.input = input;
            protocol.usesFile = usesFile;
            protocols.push_back(protocol);
        }
    }
    return protocols;
}

} // namespace

Protocol detectProtocol(Runner& runner, const Options& options)
{
    Detector detector(runner, options);
    Fit best{options.protocol};
    for (const Protocol& protocol : inputsToTry(options)) {
        keepBetter(detector.fitOfInput(protocol), best);
        if (detector.isPerfect(best) || runner.hasGivenUp())
            break;
    }
    return best.protocol;
}

} // namespace sudoku::trial
