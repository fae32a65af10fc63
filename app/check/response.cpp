#include "app/check/response.h"

#include "core/io/comma/writer.h"
#include "core/io/input_files.h"
#include "core/words/board_words.h"
#include "core/words/mark_words.h"
#include "core/words/method_words.h"
#include "core/words/read_words.h"
#include "core/words/solver_words.h"

#include <ranges>

namespace sudoku::check {

namespace {

// JSON is written by hand, since QJsonObject would sort the keys.

/// Returns a member of an object, with a comma before it.
std::string member(const std::string& key, const std::string& json)
{
    return ",\"" + key + "\":" + json;
}

std::string objectJson(const std::string& members)
{
    return '{' + members.substr(1) + '}';
}

std::string arrayJson(auto&& items, const auto& toJson)
{
    std::string json;
    for (const auto& item : items)
        json += (json.empty() ? "" : ",") + toJson(item);
    return '[' + json + ']';
}

std::string textJson(const QString& text)
{
    QString quoted = "\"";
    for (const QChar c : text) {
        if (c == '"' || c == '\\')
            quoted.append('\\').append(c);
        else if (c.category() == QChar::Other_Control
                 || (c.unicode() > 0x7F && c.category() == QChar::Other_Format))
            quoted += QString::asprintf("\\u%04x", static_cast<unsigned>(c.unicode()));
        else
            quoted += c;
    }
    return quoted.append('"').toStdString();
}

std::string boardJson(const Board& board)
{
    return '"' + board.toLine() + '"';
}

std::string cellJson(Cell cell)
{
    return {'[', static_cast<char>('1' + cell.row()), ',', static_cast<char>('1' + cell.column()), ']'};
}

std::string cellsJson(const CellSet& cells)
{
    return arrayJson(allCells | std::views::filter([&](Cell cell) { return cells.contains(cell); }),
                     cellJson);
}

std::string conflictJson(const Conflict& conflict)
{
    constexpr std::array kinds{"row", "column", "box"};
    return objectJson(member("unit", textJson(kinds[static_cast<std::size_t>(conflict.unit.kind)]))
                      + member("index", std::to_string(conflict.unit.index + 1))
                      + member("digit", std::to_string(conflict.digit.value()))
                      + member("cells", arrayJson(conflict.cells, cellJson)));
}

/// Formats a warning as on standard error, but in English and without the file: "Sheet1:4:2: cause".
std::string warningJson(const io::Diagnostic& warning)
{
    QStringList place{warning.part};
    if (warning.place.line > 0)
        place << QString::number(warning.place.line) << QString::number(warning.place.column);
    place.removeAll({});
    return textJson((place.isEmpty() ? QString() : place.join(':') + ": ")
                    + ReadWords::causeInEnglish(warning));
}

std::string indented(const QString& line)
{
    return "  " + line.toStdString() + '\n';
}

/// Draws the board in text. Marked cells stand in brackets, and in red unless the user wants no colour.
std::string gridOf(const Board& board, const CellSet& marked)
{
    const bool colour = qEnvironmentVariableIsEmpty("NO_COLOR") && qgetenv("TERM") != "dumb";
    constexpr std::string_view rule = "    +---------+---------+---------+\n";
    const std::string cells = board.toLine();

    std::string grid = "      1  2  3   4  5  6   7  8  9\n";
    for (const Cell cell : allCells) {
        if (cell.index() % 27 == 0)
            grid += rule;
        if (cell.column() == 0)
            grid += {' ', ' ', static_cast<char>('1' + cell.row()), ' ', '|'};

        const char content = cells[cell.index()];
        if (marked.contains(cell))
            grid.append(colour ? "\033[1;31m(" : "(").append(1, content).append(colour ? ")\033[0m" : ")");
        else
            grid += {' ', content, ' '};

        if (cell.column() % 3 == 2)
            grid += cell.column() == 8 ? "|\n" : "|";
    }
    return grid.append(rule);
}

/// Returns the lines that --explain gives of any board, whatever the question.
std::string explanationOf(const io::Record& record)
{
    const BoardState state = record.state();
    const std::vector<Conflict> conflicts = findConflicts(record.board);
    QStringList summary{BoardWords::verdict(state), BoardWords::doubts(state),
                        BoardWords::filled(record.board.filledCount())};
    summary.removeAll({});
    std::string lines = indented(summary.join(", "));
    for (const Conflict& conflict : conflicts)
        lines += indented(BoardWords::conflict(conflict));
    return Console::isTerminal(stdout) ? lines + gridOf(record.board, cellsOf(conflicts)) : lines;
}

/// Answers a question about `asked`, which is the record's board or its puzzle, unless a doubt stands in the
/// way. A no holds in spite of a doubt only if the sure cells of `asked` have a duplicate.
Response answered(const io::Record& record, const Board& asked, Format format, bool isYes,
                  const char* word = nullptr)
{
    Response response{isYes ? ExitStatus::AllTrue : ExitStatus::SomeFalse,
                      word ? word : (isYes ? "true" : "false")};
    if (record.hasDoubt()) {
        BoardState state = record.state();
        state.board = asked;
        if (isYes || state.isUnsure())
            response = {ExitStatus::Trouble, "unsure"};
    }
    response.text += '\n';
    if (format == Format::Explain)
        response.text += explanationOf(record);
    return response;
}

Response byMethod(const io::Record& record, const Options& options)
{
    const Trace trace = run(options.method, record.board);
    Response response = answered(record, record.board, options.format, trace.answer);
    const bool isSure = response.status != ExitStatus::Trouble;
    response.members = member("answer", !isSure ? "null" : (trace.answer ? "true" : "false"))
                       + member("cells_read", std::to_string(trace.cellsRead()));
    for (const Step& step : trace.steps) {
        // Scripts expect a line for each cell that is read, and none for clearing the memory.
        if (options.trace && step.kind != Step::Clear)
            response.steps += indented(MethodWords::step(options.method, record.board, step));
    }
    if (isSure && trace.answer != rightAnswer(options.method, record.board))
        response.warning = MethodWords::mistake(record.board);
    return response;
}

Response solutionsOf(const io::Record& record, Format format)
{
    const Solutions solutions = solve(record.puzzle());
    const bool hasNone = solutions.count == SolutionCount::None;
    const bool isUnique = solutions.count == SolutionCount::Unique;
    const char* word = std::array{"none", "unique", "multiple"}[static_cast<std::size_t>(solutions.count)];
    Response response = answered(record, record.puzzle(), format, isUnique, word);
    if (format == Format::Plain)
        return response;

    const std::vector<Slip> slips = hasNone ? findSlips(record.puzzle()) : std::vector<Slip>();
    for (const Slip& slip : slips)
        response.text += indented(BoardWords::capitalisedCell(slip.cell) + ": " + SolverWords::slip(slip));
    const bool isSure = response.status != ExitStatus::Trouble;
    response.members = member("solutions", textJson(isSure ? word : "unsure"));
    if (isSure && isUnique)
        response.members += member("solution", boardJson(solutions.first));
    if (isSure && hasNone)
        response.members +=
            member("repairs", arrayJson(slips | std::views::transform(&Slip::repaired), boardJson));
    return response;
}

Response markOf(const io::Record& record, Format format, const Assignment& puzzles)
{
    const Marking marking = markingOf(record.state(), puzzles);
    Response response{.text = MarkWords::keyword(marking.mark) + std::string("\n")};
    if (marking.mark != Mark::Right)
        response.status = marking.mark == Mark::Unsure ? ExitStatus::Trouble : ExitStatus::SomeFalse;
    if (format == Format::Json) {
        response.members = member("mark", textJson(MarkWords::keyword(marking.mark)))
                           + member("altered", cellsJson(marking.altered))
                           + member("wrong", cellsJson(marking.wrong))
                           + member("puzzle", std::to_string(marking.puzzle + 1));
    } else if (format == Format::Explain) {
        for (const QString& sentence : MarkWords::feedback(marking, record.board, puzzles))
            response.text += indented(sentence);
        response.text += explanationOf(record);
    }
    return response;
}

/// A number such as 10 breaks the rules and not the format, so it gives false where the question allows.
Response toError(const io::Record& record, const Options& options)
{
    if (record.error->cause != io::Cause::OutOfRange || record.isAllDoubtful() || !options.answersInWords()
        || !options.asksForVerdict())
        return {ExitStatus::Trouble, options.format == Format::Gradebook ? "" : "error\n"};
    const bool explains = options.format == Format::Explain;
    return {ExitStatus::SomeFalse,
            "false\n" + (explains ? indented(ReadWords::placeAndCause(*record.error)) : "")};
}

} // namespace

Response responseTo(const io::Record& record, const Options& options, const Assignment& puzzles)
{
    const Format format = options.format;
    if (record.error)
        return toError(record, options);
    if (format == Format::Gradebook) // It is printed whole, after the last record.
        return {};
    if (format == Format::Comma || format == Format::Line)
        return {record.hasDoubt() ? ExitStatus::Trouble : ExitStatus::AllTrue,
                format == Format::Line ? record.board.toLine() + '\n'
                                       : io::toCommaRecord(record.state(), record.title).toStdString()};
    if (options.asksForVerdict())
        return answered(record, record.board, format, options.accepts(verdictOf(record.board)));
    if (options.question == Question::ByMethod)
        return byMethod(record, options);
    return options.question == Question::Solutions ? solutionsOf(record, format)
                                                   : markOf(record, format, puzzles);
}

std::string jsonOf(const QString& file, qint64 number, const io::Record& record, const Response& response)
{
    std::string members = member("file", textJson(io::withoutRawBytes(file)));
    if (!record.part.isEmpty())
        members += member("part", textJson(record.part));
    members += member("board", std::to_string(number)) + member("line", std::to_string(record.line));
    if (!record.warnings.isEmpty())
        members += member("warnings", arrayJson(record.warnings, warningJson));
    if (record.error)
        return objectJson(members + member("error", textJson(ReadWords::causeInEnglish(*record.error))));

    const BoardState state = record.state();
    const std::vector<Conflict> conflicts = findConflicts(record.board);
    members += member("cells", boardJson(record.board))
               + member("valid", state.isUnsure() ? "null" : (conflicts.empty() ? "true" : "false"))
               + member("verdict", textJson(BoardWords::keyword(state)))
               + member("conflicts", arrayJson(conflicts, conflictJson))
               + member("doubtful", cellsJson(state.doubtfulCells()));
    if (record.picture.hasGrid())
        members += member("printed", boardJson(record.picture.printedPartOf(record.board)));
    if (!record.title.isEmpty())
        members += member("title", textJson(record.title));
    return objectJson(members + response.members);
}

} // namespace sudoku::check
