#include "app/try/options.h"

#include "core/words/read_words.h"

#include <QCommandLineParser>

namespace sudoku::trial {

namespace {

constexpr double longestTimeout = 3600;

Reply mistake(const QString& what)
{
    return {"sudoku-try: " + printable(what) + '\n' + CommandLine::tr("Try sudoku-try --help."), true};
}

void describe(QCommandLineParser& parser)
{
    parser.setApplicationDescription(CommandLine::tr(
        "Runs a Sudoku validator once for each test board, with the board on standard input, and tells what it gets wrong."));
    parser.addPositionalArgument("COMMAND",
                                 CommandLine::tr("The validator and its arguments. No shell is involved."),
                                 "-- COMMAND [ARG...] | --each PATH...");
    parser.setOptionsAfterPositionalArgumentsMode(QCommandLineParser::ParseAsPositionalArguments);
    parser.addOptions({
        {"solved", CommandLine::tr("Ask \"solved?\" of full boards, in place of \"valid?\".")},
        {"input", CommandLine::tr("How a board is written: comma (the default), spaces, digits or line."),
         "FORMAT", "comma"},
        {"file", CommandLine::tr("Give the board as a file, named in a last argument.")},
        {"yes", CommandLine::tr("The words that mean yes; by default true."), "TEXT", "true"},
        {"no", CommandLine::tr("The words that mean no; by default false."), "TEXT", "false"},
        {"status", CommandLine::tr("Take the exit status for the answer: 0 is yes, 1 is no.")},
        {"detect", CommandLine::tr("Find out how the validator reads and answers, where no option says so.")},
        {"each",
         CommandLine::tr(
             "In place of a command, take pupils' programs or a class's folder. Build each, detect, and score it.")},
        {"csv", CommandLine::tr("With --each, print a CSV with one row for each pupil.")},
        {"thorough", CommandLine::tr("Try every pair of cells that share a row, a column or a box.")},
        {"write", CommandLine::tr("Write the boards and answers as NAME.in and NAME.out, and run nothing."),
         "DIR"},
        {"json", CommandLine::tr("Print the report as JSON.")},
        {"timeout", CommandLine::tr("The limit for one run; by default 2."), "SECONDS", "2"},
        {"no-sandbox",
         CommandLine::tr("Run the programs with all your rights, where no sandbox can be started.")},
        {{"h", "help"}, CommandLine::tr("Show this help.")},
        {"version", CommandLine::tr("Show the version.")},
    });
}

Options optionsOf(const QCommandLineParser& parser)
{
    return {.protocol = {.question = parser.isSet("solved") ? TrialQuestion::Solved : TrialQuestion::Valid,
                         .input = static_cast<InputFormat>(inputFormatNames().indexOf(parser.value("input"))),
                         .usesFile = parser.isSet("file"),
                         .usesStatus = parser.isSet("status"),
                         .yes = parser.value("yes").simplified(),
                         .no = parser.value("no").simplified()},
            .given = {parser.isSet("input"), parser.isSet("yes"), parser.isSet("no")},
            .detects = parser.isSet("detect") || parser.isSet("each"),
            .thorough = parser.isSet("thorough"),
            .json = parser.isSet("json"),
            .csv = parser.isSet("csv"),
            .isSandboxed = !parser.isSet("no-sandbox"),
            .isClass = parser.isSet("each"),
            .timeout = parser.value("timeout").toDouble(),
            .folder = parser.value("write"),
            .operands = parser.positionalArguments()};
}

/// Returns what is wrong with the options, or an empty text.
QString objectionTo(const Options& options)
{
    const Protocol& protocol = options.protocol;
    if (protocol.yes.isEmpty() || protocol.no.isEmpty()
        || protocol.yes.compare(protocol.no, Qt::CaseInsensitive) == 0)
        return CommandLine::tr("--yes and --no take two different texts.");
    if (const bool isInRange = options.timeout > 0 && options.timeout <= longestTimeout; !isInRange)
        return CommandLine::tr("--timeout takes a number of seconds, above 0 and up to %1.")
            .arg(longestTimeout);
    if (options.csv && !options.isClass)
        return CommandLine::tr("--csv needs --each.");
    if (options.operands.isEmpty() && options.isClass)
        return CommandLine::tr("Name the pupils' programs or their folder, as in: sudoku-try --each class/");
    if (options.operands.isEmpty() && options.folder.isEmpty())
        return CommandLine::tr("Name the validator after --, as in: sudoku-try -- python3 validator.py");
    return {};
}

} // namespace

std::variant<Options, Reply> CommandLine::parse(const QStringList& arguments)
{
    QCommandLineParser parser;
    describe(parser);
    bool isParsed = parser.parse(arguments);
    if (parser.isSet("each")) { // Paths have no options of their own, so ours may follow them.
        parser.setOptionsAfterPositionalArgumentsMode(QCommandLineParser::ParseAsOptions);
        isParsed = parser.parse(arguments);
    }
    if (!isParsed)
        return mistake(parser.errorText());
    if (parser.isSet("help"))
        return Reply{
            parser.helpText() + '\n'
            + tr(
                "Exit status: 0 if every answer is right, 1 if not or if there is no score, 2 if a program, a compiler or the sandbox cannot be started.")};
    if (parser.isSet("version"))
        return Reply{"sudoku-try " SUDOKU_VERSION};

    if (!inputFormatNames().contains(parser.value("input")))
        return mistake(
            tr("--input takes comma, spaces, digits or line, not \"%1\".").arg(parser.value("input")));
    for (const auto& [one, other] : {std::pair{"csv", "json"},
                                     {"status", "yes"},
                                     {"status", "no"},
                                     {"write", "each"},
                                     {"write", "detect"},
                                     {"write", "status"}}) {
        if (parser.isSet(one) && parser.isSet(other))
            return mistake(tr("--%1 and --%2 cannot be used together.").arg(one, other));
    }
    Options options = optionsOf(parser);
    if (const QString objection = objectionTo(options); !objection.isEmpty())
        return mistake(objection);
    return options;
}

} // namespace sudoku::trial
