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
                                 "-- COMMAND [ARG...]");
    parser.setOptionsAfterPositionalArgumentsMode(QCommandLineParser::ParseAsPositionalArguments);
    parser.addOptions({
        {"solved", CommandLine::tr("Ask \"solved?\" of full boards, in place of \"valid?\".")},
        {"input", CommandLine::tr("How a board is written: comma (the default), spaces or line."), "FORMAT",
         "comma"},
        {"yes", CommandLine::tr("The words that mean yes; by default true."), "TEXT", "true"},
        {"no", CommandLine::tr("The words that mean no; by default false."), "TEXT", "false"},
        {"thorough", CommandLine::tr("Try every pair of cells that share a row, a column or a box.")},
        {"write", CommandLine::tr("Write the boards and answers as NAME.in and NAME.out, and run nothing."),
         "DIR"},
        {"json", CommandLine::tr("Print the report as JSON.")},
        {"timeout", CommandLine::tr("The limit for one run; by default 2."), "SECONDS", "2"},
        {{"h", "help"}, CommandLine::tr("Show this help.")},
        {"version", CommandLine::tr("Show the version.")},
    });
}

} // namespace

std::vector<TrialBoard> Options::boards() const
{
    std::vector<TrialBoard> all = trialBoards(question, thorough);
    std::erase_if(all,
                  [this](const TrialBoard& board) { return input == InputFormat::Line && !board.board(); });
    return all;
}

QByteArray Options::textOf(const TrialBoard& board) const
{
    const bool hasDots = question == TrialQuestion::Valid && input != InputFormat::Spaces;
    QByteArray text;
    for (const Cell cell : allCells) {
        text += board.at(cell) == 0 && hasDots ? "." : QByteArray::number(board.at(cell));
        if (input != InputFormat::Line)
            text += cell.column() == 8 ? '\n' : (input == InputFormat::Comma ? ',' : ' ');
    }
    return input == InputFormat::Line ? text + '\n' : text;
}

std::variant<Options, Reply> CommandLine::parse(const QStringList& arguments)
{
    QCommandLineParser parser;
    describe(parser);
    if (!parser.parse(arguments))
        return mistake(parser.errorText());
    if (parser.isSet("help"))
        return Reply{
            parser.helpText() + '\n'
            + tr("Exit status: 0 if every answer is right, 1 if not, 2 if the command cannot be started.")};
    if (parser.isSet("version"))
        return Reply{"sudoku-try " SUDOKU_VERSION};

    const qsizetype input = QStringList{"comma", "spaces", "line"}.indexOf(parser.value("input"));
    if (input < 0)
        return mistake(tr("--input takes comma, spaces or line, not \"%1\".").arg(parser.value("input")));
    Options options{.question = parser.isSet("solved") ? TrialQuestion::Solved : TrialQuestion::Valid,
                    .input = static_cast<InputFormat>(input),
                    .yes = parser.value("yes").simplified(),
                    .no = parser.value("no").simplified(),
                    .thorough = parser.isSet("thorough"),
                    .json = parser.isSet("json"),
                    .timeout = parser.value("timeout").toDouble(),
                    .folder = parser.value("write"),
                    .command = parser.positionalArguments()};
    if (options.yes.isEmpty() || options.no.isEmpty()
        || options.yes.compare(options.no, Qt::CaseInsensitive) == 0)
        return mistake(tr("--yes and --no take two different texts."));
    if (const bool isInRange = options.timeout > 0 && options.timeout <= longestTimeout; !isInRange)
        return mistake(tr("--timeout takes a number of seconds, above 0 and up to %1.").arg(longestTimeout));
    if (options.command.isEmpty() && options.folder.isEmpty())
        return mistake(tr("Name the validator after --, as in: sudoku-try -- python3 validator.py"));
    return options;
}

} // namespace sudoku::trial
