#include "app/try/options.h"

namespace sudoku::trial {

void CommandLine::describe(Parser& parser)
{
    parser.setApplicationDescription(tr(
        "Runs a Sudoku validator once for each test board, with the board on standard input, and tells what it gets wrong."));
    parser.addPositionalArgument("COMMAND", tr("The validator and its arguments. No shell is involved."),
                                 "-- COMMAND [ARG...] | --each PATH...");
    parser.addOptions({
        {"solved", tr("Ask \"solved?\" of full boards, in place of \"valid?\".")},
        {"input", tr("How a board is written: comma (the default), spaces, digits or line."), "FORMAT",
         "comma"},
        {"file", tr("Give the board as a file, named in a last argument.")},
        {"yes", tr("The words that mean yes; by default true."), "TEXT", "true"},
        {"no", tr("The words that mean no; by default false."), "TEXT", "false"},
        {"status", tr("Take the exit status for the answer: 0 is yes, 1 is no.")},
        {"detect", tr("Find out how the validator reads and answers, where no option says so.")},
        {"each",
         tr("In place of a command, take pupils' programs or a class's folder. Build each, detect, and score it.")},
        {"csv", tr("With --each, print a CSV with one row for each pupil.")},
        {"thorough", tr("Try every pair of cells that share a row, a column or a box.")},
        {"write", tr("Write the boards and answers as NAME.in and NAME.out, and run nothing."), "DIR"},
        {"json", tr("Print the report as JSON.")},
        {"timeout", tr("The limit for one run; by default 2."), "SECONDS", "2"},
        {"no-sandbox", tr("Run the programs with all your rights, where no sandbox can be started.")},
    });
    parser.helpOnExitStatus = tr(
        "Exit status: 0 if every answer is right, 1 if not or if there is no score, 2 if a program, a compiler or the sandbox cannot be started.");
    parser.exclusive = {{"csv", "json"},   {"status", "yes"},   {"status", "no"},
                        {"write", "each"}, {"write", "detect"}, {"write", "status"}};

    // What follows a command is its own. Paths have no options, so with --each ours may follow them.
    parser.setOptionsAfterPositionalArgumentsMode(Parser::ParseAsPositionalArguments);
    parser.parse(QCoreApplication::arguments());
    if (parser.isSet("each"))
        parser.setOptionsAfterPositionalArgumentsMode(Parser::ParseAsOptions);
}

Options CommandLine::optionsOf(const Parser& parser)
{
    const bool detects = parser.isSet("detect") || parser.isSet("each");
    return {.protocol = {.question = parser.isSet("solved") ? TrialQuestion::Solved : TrialQuestion::Valid,
                         .input = static_cast<InputFormat>(inputFormatNames.indexOf(parser.value("input"))),
                         .usesFile = parser.isSet("file"),
                         .usesStatus = parser.isSet("status"),
                         .yes = parser.value("yes").simplified(),
                         .no = parser.value("no").simplified(),
                         .takesPlainWords = detects && !parser.isSet("status")
                                            && !(parser.isSet("yes") && parser.isSet("no"))},
            .namesInput = parser.isSet("input"),
            .namesWord = parser.isSet("yes") || parser.isSet("no"),
            .detects = detects,
            .thorough = parser.isSet("thorough"),
            .json = parser.isSet("json"),
            .csv = parser.isSet("csv"),
            .isSandboxed = !parser.isSet("no-sandbox"),
            .isClass = parser.isSet("each"),
            .timeout = parser.value("timeout").toDouble(),
            .folder = parser.value("write"),
            .operands = parser.positionalArguments()};
}

QString CommandLine::objectionTo(const Parser& parser)
{
    constexpr double longestTimeout = 3600;
    if (!inputFormatNames.contains(parser.value("input")))
        return tr("--input takes comma, spaces, digits or line, not \"%1\".").arg(parser.value("input"));
    const Options options = optionsOf(parser);
    const Protocol& protocol = options.protocol;
    if (protocol.yes.isEmpty() || protocol.no.isEmpty()
        || protocol.yes.compare(protocol.no, Qt::CaseInsensitive) == 0)
        return tr("--yes and --no take two different texts.");
    if (const bool isInRange = options.timeout > 0 && options.timeout <= longestTimeout; !isInRange)
        return tr("--timeout takes a number of seconds, above 0 and up to %1.").arg(longestTimeout);
    if (options.csv && !options.isClass)
        return tr("--csv needs --each.");
    if (options.operands.isEmpty() && options.isClass)
        return tr("Name the pupils' programs or their folder, as in: sudoku-try --each class/");
    if (options.operands.isEmpty() && options.folder.isEmpty())
        return tr("Name the validator after --, as in: sudoku-try -- python3 validator.py");
    return {};
}

} // namespace sudoku::trial
