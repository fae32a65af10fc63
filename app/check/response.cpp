#include "app/check/response.h"

#include "core/io/comma/writer.h"
#include "core/words/board_words.h"
#include "core/words/mark_words.h"
#include "core/words/method_words.h"
#include "core/words/read_words.h"
#include "core/words/solver_words.h"

namespace sudoku::check {

namespace {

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

/// Answers with `word`, unless a doubt stands in the way. Only a no that the sure cells prove outlasts one.
Response answered(const io::Record& record, Format format, bool isYes, const char* word)
{
    Response response{isYes ? ExitStatus::AllTrue : ExitStatus::SomeFalse, word};
    if (record.hasDoubt() && (isYes || record.state().isUnsure()))
        response = {ExitStatus::Trouble, "unsure"};
    response.text += '\n';
    if (format == Format::Explain)
        response.text += explanationOf(record);
    return response;
}

Response trueOrFalse(const io::Record& record, Format format, bool isYes)
{
    return answered(record, format, isYes, isYes ? "true" : "false");
}

Response byMethod(const io::Record& record, const Options& options)
{
    const Trace trace = run(options.method, record.board);
    Response response = trueOrFalse(record, options.format, trace.answer);
    const bool isSure = response.status != ExitStatus::Trouble;
    response.keys.flag("answer", isSure ? std::optional(trace.answer) : std::nullopt)
        .number("cells_read", trace.cellsRead());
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
    // With a doubt, the only count that can stand is none.
    Response response = answered(record, format, record.hasDoubt() ? !hasNone : isUnique, word);
    if (format == Format::Plain)
        return response;

    const std::vector<Slip> slips = hasNone ? findSlips(record.puzzle()) : std::vector<Slip>();
    for (const Slip& slip : slips)
        response.text += indented(BoardWords::capitalisedCell(slip.cell) + ": " + SolverWords::slip(slip));
    const bool isSure = response.status != ExitStatus::Trouble;
    response.keys.text("solutions", isSure ? word : "unsure");
    if (isSure && isUnique)
        response.keys.nested("solution", boardJson(solutions.first));
    if (isSure && hasNone)
        response.keys.nested("repairs",
                             arrayJson(slips, [](const Slip& slip) { return boardJson(slip.repaired); }));
    return response;
}

Response markOf(const io::Record& record, Format format, const Assignment& puzzles)
{
    const Marking marking = markingOf(record.state(), puzzles);
    Response response{.text = MarkWords::keyword(marking.mark) + std::string("\n")};
    if (marking.mark != Mark::Right)
        response.status = marking.mark == Mark::Unsure ? ExitStatus::Trouble : ExitStatus::SomeFalse;
    if (format == Format::Json) {
        response.keys.text("mark", MarkWords::keyword(marking.mark))
            .nested("altered", cellsJson(marking.altered))
            .nested("wrong", cellsJson(marking.wrong))
            .number("puzzle", static_cast<qint64>(marking.puzzle) + 1);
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
    switch (options.question) {
    case Question::Valid:
        return trueOrFalse(record, format, verdictOf(record.board) != Verdict::Conflict);
    case Question::Solved:
        return trueOrFalse(record, format, verdictOf(record.board) == Verdict::Solved);
    case Question::ByMethod:
        return byMethod(record, options);
    case Question::Solutions:
        return solutionsOf(record, format);
    case Question::Mark:
        break;
    }
    return markOf(record, format, puzzles);
}

} // namespace sudoku::check
