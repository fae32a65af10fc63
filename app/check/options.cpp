#include "app/check/options.h"

#include "core/words/read_words.h"

#include <QCommandLineParser>

namespace sudoku::check {

namespace {

void describe(QCommandLineParser& parser)
{
    parser.setApplicationDescription(CommandLine::tr(
        "Prints true for each Sudoku board that has no duplicate, and false for each that has."));
    parser.addPositionalArgument(
        "FILE", CommandLine::tr("Board files, archives or folders. With none, or with -, standard input."),
        "[FILE...]");
    parser.addOptions({
        {"solved", CommandLine::tr("Answer true only if the board is complete and correct.")},
        {"explain", CommandLine::tr("Give the reasons after each answer.")},
        {"json", CommandLine::tr("Print one JSON object for each board.")},
        {"to", CommandLine::tr("Print the boards themselves, as comma or line."), "FORMAT"},
        {"field", CommandLine::tr("Take the board from this field of each record."), "NAME|N"},
        {"method", CommandLine::tr("Print the answer of a classroom method: passes, bitmask, sort or sum."),
         "METHOD"},
        {"trace", CommandLine::tr("With --method, list its steps first.")},
        {"solutions", CommandLine::tr("Print none, unique or multiple: how many solutions there are.")},
        {"against",
         CommandLine::tr(
             "Mark each board against the puzzles in FILE: print right, unfinished, blank, wrong, altered or other."),
         "FILE"},
        {"gradebook", CommandLine::tr("With --against, print a CSV with one row for each pupil.")},
        {{"h", "help"}, CommandLine::tr("Show this help.")},
        {"version", CommandLine::tr("Show the version.")},
    });
}

Reply mistake(const QString& what)
{
    return {"sudoku-check: " + printable(what) + '\n' + CommandLine::tr("Try sudoku-check --help."), true};
}

std::variant<Options, Reply> optionsOf(const QCommandLineParser& parser)
{
    Options options;
    if (parser.isSet("solved"))
        options.question = Question::Solved;
    if (parser.isSet("solutions"))
        options.question = Question::Solutions;
    if (parser.isSet("against"))
        options.question = Question::Mark;
    options.against = parser.value("against");
    if (parser.isSet("explain"))
        options.format = Format::Explain;
    if (parser.isSet("json"))
        options.format = Format::Json;
    if (parser.isSet("gradebook"))
        options.format = Format::Gradebook;
    if (parser.isSet("gradebook") && !parser.isSet("against"))
        return mistake(CommandLine::tr("--gradebook needs --against."));
    if (parser.isSet("to")) {
        const QString format = parser.value("to");
        if (format != "comma" && format != "line")
            return mistake(CommandLine::tr("--to takes comma or line, not \"%1\".").arg(format));
        options.format = format == "comma" ? Format::Comma : Format::Line;
    }
    if (parser.isSet("method")) {
        const qsizetype index =
            QStringList{"passes", "bitmask", "sort", "sum"}.indexOf(parser.value("method"));
        if (index < 0)
            return mistake(CommandLine::tr("--method takes passes, bitmask, sort or sum, not \"%1\".")
                               .arg(parser.value("method")));
        options.question = Question::ByMethod;
        options.method = allMethods[index];
    }
    options.trace = parser.isSet("trace");
    if (options.trace && !parser.isSet("method"))
        return mistake(CommandLine::tr("--trace needs --method."));
    options.field = parser.value("field");
    if (bool isNumber = false;
        parser.isSet("field") && options.field.toInt(&isNumber) < 1 && (isNumber || options.field.isEmpty()))
        return mistake(CommandLine::tr("--field takes a name, or a number from 1."));
    options.files = parser.positionalArguments();
    if (options.files.isEmpty())
        options.files << "-";
    return options;
}

} // namespace

std::variant<Options, Reply> CommandLine::parse(const QStringList& arguments)
{
    QCommandLineParser parser;
    describe(parser);
    // process() is not used: on a bad option it exits with 1, which here means "false".
    if (!parser.parse(arguments))
        return mistake(parser.errorText());
    if (parser.isSet("help")) {
        return Reply{
            parser.helpText() + '\n'
            + tr(
                "Exit status: 0 if every answer is true (or unique, or right), 1 if some answer is not,\n"
                "2 if some answer is unsure, anything could not be read or written, or the options are wrong.")};
    }
    if (parser.isSet("version"))
        return Reply{"sudoku-check " SUDOKU_VERSION};

    for (QStringList exclusive : {QStringList{"explain", "json", "to", "gradebook"},
                                  {"solved", "method", "solutions", "against", "to"},
                                  {"trace", "json"}}) {
        exclusive.removeIf([&](const QString& name) { return !parser.isSet(name); });
        if (exclusive.size() > 1)
            return mistake(tr("--%1 and --%2 cannot be used together.").arg(exclusive[0], exclusive[1]));
    }

    return optionsOf(parser);
}

} // namespace sudoku::check
