#include "app/check/report.h"

#include "app/check/json_report.h"
#include "app/check/terminal_grid.h"
#include "core/io/comma/writer.h"
#include "core/words/board_words.h"
#include "core/words/mark_words.h"
#include "core/words/method_words.h"
#include "core/words/read_words.h"
#include "core/words/solver_words.h"

#include <algorithm>
#include <utility>

#include <QDir>

namespace sudoku::check {

namespace {

const char* wordFor(std::optional<bool> answer)
{
    return !answer ? "unsure" : (*answer ? "true" : "false");
}

} // namespace

Report::Report(const Options& options, Console& console, AssignmentFile assignment)
    : m_options(options)
    , m_console(console)
    , m_assignment(std::move(assignment))
    , m_isBareAnswer(options.question == Question::Valid && options.format == Format::Plain)
{
    if (options.question == Question::Solutions)
        m_solver.emplace(options.format != Format::Plain,
                         [this](const SolvedRecord& solved) { printRecord(solved.record, &solved); });
}

void Report::prefixAnswersWithFile()
{
    printPending();
    m_hasSeveralFiles = true;
    m_isBareAnswer = false;
    m_prefixesAnswers = m_options.format == Format::Plain || m_options.format == Format::Explain;
    setPart(m_part);
}

void Report::beginFile(const QString& name)
{
    printPending();
    m_file = name;
    m_number = 0;
    setPart({});
}

void Report::warn(const io::Diagnostic& warning)
{
    printPending();
    printWarning(warning);
}

void Report::printPending()
{
    if (m_solver)
        m_solver->drain();
}

void Report::finish()
{
    printPending();
    if (m_options.format != Format::Gradebook)
        return;
    const Gradebook book = Gradebook::of(m_answers, m_assignment);
    m_console.print(book.table.toCsv().toStdString());
    if (!book.isAllRight)
        raiseStatusTo(book.hasUnsure ? ExitStatus::Trouble : ExitStatus::SomeFalse);
}

void Report::printRecord(const io::Record& record, const SolvedRecord* solved)
{
    ++m_number;
    if (record.part.size() + m_part.size() > 0 && record.part != m_part)
        setPart(record.part);
    if (m_options.format == Format::Comma && std::exchange(m_printedGrid, true))
        m_console.print("\n");
    if (m_options.format == Format::Gradebook) {
        for (Answer& earlier : std::span(m_answers).last(record.withdrawnCount()))
            earlier.record.warnings.append({io::Cause::Withdrawn});
        const QString path = QDir::cleanPath(QDir::current().absoluteFilePath(m_file));
        m_answers.append({HandIn::of(path, record, m_hasSeveralFiles ? 0 : m_number), record});
        if (m_answers.last().handIn.isEmptyFolder)
            return;
    }
    if (record.error)
        addError(record);
    else if (solved)
        printSolutions(*solved);
    else if (m_options.format != Format::Gradebook)
        addBoard(record);
    for (const io::Diagnostic& warning : record.warnings)
        printWarning(warning);
}

void Report::printWarning(const io::Diagnostic& warning)
{
    complain(warning.part, warning.place, CommandLine::tr("warning: %1").arg(ReadWords::cause(warning)));
}

QString Report::nameOf(const QString& part) const
{
    return printable(part.isEmpty() ? m_file : m_file + '/' + part);
}

void Report::setPart(const QString& part)
{
    m_part = part;
    if (m_prefixesAnswers)
        m_prefix = nameOf(part).toStdString() + ": ";
}

void Report::addBoard(const io::Record& record)
{
    if (m_options.format == Format::Comma || m_options.format == Format::Line) {
        raiseStatusTo(record.hasDoubt() ? ExitStatus::Trouble : ExitStatus::AllTrue);
        m_console.print(m_options.format == Format::Line
                            ? record.board.toLine() + '\n'
                            : io::toCommaRecord(record.state(), record.title).toStdString());
    } else if (m_options.question == Question::Mark) {
        mark(record);
    } else if (m_options.question == Question::ByMethod) {
        answerByMethod(record);
    } else {
        const Verdict verdict = verdictOf(record.board);
        const std::optional<bool> answer =
            settle(record, m_options.question == Question::Solved ? verdict == Verdict::Solved
                                                                  : verdict != Verdict::Conflict);
        if (m_options.format == Format::Json)
            m_console.print(recordJson(m_file, m_number, record).line());
        else
            printAnswer(wordFor(answer));
        explain(record);
    }
}

std::optional<bool> Report::settle(const io::Record& record, bool yes)
{
    if (record.hasDoubt() && (yes || record.state().isUnsure())) {
        raiseStatusTo(ExitStatus::Trouble);
        return std::nullopt;
    }
    raiseStatusTo(yes ? ExitStatus::AllTrue : ExitStatus::SomeFalse);
    return yes;
}

void Report::answerByMethod(const io::Record& record)
{
    const Trace trace = run(m_options.method, record.board);
    const std::optional<bool> answer = settle(record, trace.answer);
    if (m_options.trace) {
        for (const Step& step : trace.steps) {
            if (step.kind != Step::Clear) // scripts expect a line for each cell of this method, and no others
                m_console.printLine("  " + MethodWords::step(m_options.method, record.board, step));
        }
    }
    if (m_options.format == Format::Json)
        m_console.print(recordJson(m_file, m_number, record)
                            .flag("answer", answer)
                            .number("cells_read", trace.cellsRead())
                            .line());
    else
        printAnswer(wordFor(answer));
    explain(record);
    if (answer && trace.answer != rightAnswer(m_options.method, record.board))
        complain(record.part, {record.line},
                 CommandLine::tr("warning: %1").arg(MethodWords::mistake(record.board)));
}

void Report::mark(const io::Record& record)
{
    const Marking marking = markingOf(record.state(), m_assignment.puzzles);
    if (marking.mark != Mark::Right)
        raiseStatusTo(marking.mark == Mark::Unsure ? ExitStatus::Trouble : ExitStatus::SomeFalse);
    if (m_options.format == Format::Json) {
        m_console.print(recordJson(m_file, m_number, record)
                            .text("mark", MarkWords::keyword(marking.mark))
                            .nested("altered", cellsJson(marking.altered))
                            .nested("wrong", cellsJson(marking.wrong))
                            .number("puzzle", static_cast<qint64>(marking.puzzle) + 1)
                            .line());
        return;
    }
    printAnswer(MarkWords::keyword(marking.mark));
    if (m_options.format != Format::Explain)
        return;
    for (const QString& sentence : MarkWords::feedback(marking, record.board, m_assignment.puzzles))
        m_console.printLine("  " + sentence);
    explain(record);
}

void Report::printSolutions(const SolvedRecord& solved)
{
    const auto& [record, solutions, slips] = solved;
    constexpr std::array words{"none", "unique", "multiple"};
    // With a doubt, the only count that can stand is none.
    const bool isSure =
        settle(record, solutions.count == SolutionCount::Unique
                           || (solutions.count == SolutionCount::Multiple && record.hasDoubt()))
            .has_value();
    const char* word = isSure ? words[static_cast<std::size_t>(solutions.count)] : "unsure";

    if (m_options.format == Format::Json) {
        JsonObject json = recordJson(m_file, m_number, record).text("solutions", word);
        if (isSure && solutions.count == SolutionCount::Unique)
            json.text("solution", QString::fromStdString(solutions.first.toLine()));
        if (isSure && solutions.count == SolutionCount::None)
            json.nested("repairs", repairsJson(slips));
        m_console.print(json.line());
        return;
    }
    printAnswer(word);
    explain(record);
    for (const Slip& slip : slips)
        m_console.printLine("  " + BoardWords::capitalisedCell(slip.cell) + ": " + SolverWords::slip(slip));
}

void Report::addError(const io::Record& record)
{
    const io::Diagnostic& error = *record.error;
    const bool breaksRules =
        error.cause == io::Cause::OutOfRange && !record.isAllDoubtful()
        && (m_options.question == Question::Valid || m_options.question == Question::Solved)
        && (m_options.format == Format::Plain || m_options.format == Format::Explain);
    raiseStatusTo(breaksRules ? ExitStatus::SomeFalse : ExitStatus::Trouble);
    if (m_options.format == Format::Json)
        m_console.print(recordJson(m_file, m_number, record).line());
    else if (m_options.format != Format::Gradebook)
        printAnswer(breaksRules ? "false" : "error");
    if (breaksRules && m_options.format == Format::Explain)
        m_console.printLine("  " + ReadWords::placeAndCause(error));
    complain(error.part, error.place, ReadWords::cause(error));
}

void Report::printAnswer(std::string_view answer)
{
    if (!m_prefix.empty())
        m_console.print(m_prefix);
    m_console.print(answer);
    m_console.print("\n");
}

void Report::explain(const io::Record& record)
{
    if (m_options.format != Format::Explain)
        return;
    const BoardState state = record.state();
    const Board& board = state.board;
    const std::vector<Conflict> conflicts = findConflicts(board);
    QStringList summary{BoardWords::verdict(state), BoardWords::doubts(state),
                        BoardWords::filled(board.filledCount())};
    summary.removeAll({});
    m_console.printLine("  " + summary.join(", "));
    for (const Conflict& conflict : conflicts)
        m_console.printLine("  " + BoardWords::conflict(conflict));
    if (Console::outputIsTerminal())
        m_console.print(terminalGrid(board, cellsOf(conflicts), Console::wantsColour()));
}

void Report::complain(const QString& part, io::Place place, const QString& message)
{
    const QString where = place.line > 0 ? QString(":%1:%2").arg(place.line).arg(place.column) : QString();
    m_console.complain(nameOf(part) + where + ": " + message);
}

} // namespace sudoku::check
