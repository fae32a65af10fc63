#include "app/check/options.h"

namespace sudoku::check {

const QStringList methodNames{"passes", "bitmask", "sort", "sum"}; ///< in the order of `allMethods`

void CommandLine::describe(Parser& parser)
{
    parser.setApplicationDescription(
        tr("Prints true for each Sudoku board that has no duplicate, and false for each that has."));
    parser.addPositionalArgument(
        "FILE", tr("Board files, archives or folders. With none, or with -, standard input."), "[FILE...]");
    parser.addOptions({
        {"solved", tr("Answer true only if the board is complete and correct.")},
        {"explain", tr("Give the reasons after each answer.")},
        {"json", tr("Print one JSON object for each board.")},
        {"to", tr("Print the boards themselves, as comma or line."), "FORMAT"},
        {"field", tr("Take the board from this field of each record."), "NAME|N"},
        {"method", tr("Print the answer of a classroom method: passes, bitmask, sort or sum."), "METHOD"},
        {"trace", tr("With --method, list its steps first.")},
        {"solutions", tr("Print none, unique or multiple: how many solutions there are.")},
        {"against",
         tr("Mark each board against the puzzles in FILE: print right, unfinished, blank, wrong, altered or other."),
         "FILE"},
        {"gradebook", tr("With --against, print a CSV with one row for each pupil.")},
    });
    parser.helpOnExitStatus =
        tr("Exit status: 0 if every answer is true (or unique, or right), 1 if some answer is not,\n"
           "2 if some answer is unsure, anything could not be read or written, or the options are wrong.");
    parser.exclusive = {{"explain", "json", "to", "gradebook"},
                        {"solved", "method", "solutions", "against", "to"},
                        {"trace", "json"}};
}

QString CommandLine::objectionTo(const Parser& parser)
{
    if (parser.isSet("gradebook") && !parser.isSet("against"))
        return tr("--gradebook needs --against.");
    if (parser.isSet("to") && parser.value("to") != "comma" && parser.value("to") != "line")
        return tr("--to takes comma or line, not \"%1\".").arg(parser.value("to"));
    if (parser.isSet("method") && !methodNames.contains(parser.value("method")))
        return tr("--method takes passes, bitmask, sort or sum, not \"%1\".").arg(parser.value("method"));
    if (parser.isSet("trace") && !parser.isSet("method"))
        return tr("--trace needs --method.");
    const QString field = parser.value("field");
    if (bool isNumber = false;
        parser.isSet("field") && field.toInt(&isNumber) < 1 && (isNumber || field.isEmpty()))
        return tr("--field takes a name, or a number from 1.");
    return {};
}

Options CommandLine::optionsOf(const Parser& parser)
{
    const QStringList files = parser.positionalArguments();
    Options options{.trace = parser.isSet("trace"),
                    .against = parser.value("against"),
                    .field = parser.value("field"),
                    .files = files.isEmpty() ? QStringList{"-"} : files};
    if (parser.isSet("solved"))
        options.question = Question::Solved;
    if (parser.isSet("solutions"))
        options.question = Question::Solutions;
    if (parser.isSet("against"))
        options.question = Question::Mark;
    if (parser.isSet("method")) {
        options.question = Question::ByMethod;
        options.method = allMethods[methodNames.indexOf(parser.value("method"))];
    }
    if (parser.isSet("explain"))
        options.format = Format::Explain;
    if (parser.isSet("json"))
        options.format = Format::Json;
    if (parser.isSet("gradebook"))
        options.format = Format::Gradebook;
    if (parser.isSet("to"))
        options.format = parser.value("to") == "comma" ? Format::Comma : Format::Line;
    return options;
}

} // namespace sudoku::check
