#include "app/check/response.h"
#include "core/homework/gradebook.h"
#include "core/io/cancellable_file.h"
#include "core/io/input_files.h"
#include "core/io/job_queue.h"
#include "core/io/reader.h"
#include "core/rules/verdict.h"
#include "core/words/read_words.h"

#include <QDir>

#include <utility>

using namespace sudoku;
using namespace sudoku::check;

namespace {

/// Batches of puzzles to solve start small, so that a short file of hard ones is shared out too. They grow
/// until the hand-over between threads costs next to nothing beside a batch of the easiest.
constexpr std::size_t smallestBatch = 8;
constexpr std::size_t largestBatch = 512;

/// Prints the response to each record, in order, and keeps the exit status.
class Report
{
public:
    Report(const Options& options, Console& console, AssignmentFile assignment)
        : m_options(options)
        , m_console(console)
        , m_assignment(std::move(assignment))
    {
    }

    /// From now on, an answer in words starts with the name of its file.
    void prefixAnswersWithFile()
    {
        printPending();
        m_hasSeveralFiles = true;
        setPart(m_part);
    }

    void beginFile(const QString& name)
    {
        printPending();
        m_file = name;
        m_number = 0;
        setPart({});
    }

    void add(const io::Record& record)
    {
        // Nearly every board of a large file takes this short way.
        if (m_isBareAnswer && !record.error && record.warnings.isEmpty() && record.part.isEmpty()
            && m_part.isEmpty())
            printBareAnswer(verdictOf(record.board));
        else if (m_options.question == Question::Solutions)
            addToBatch(record);
        else
            print(record, responseTo(record, m_options, m_assignment.puzzles));
    }

    void warn(const io::Diagnostic& warning)
    {
        complain(warning.part, warning.place, CommandLine::tr("warning: %1").arg(ReadWords::cause(warning)));
    }

    /// Prints the answers that are still being worked out.
    void printPending()
    {
        const Batch last = solved(std::exchange(m_batch, {}));
        while (!m_solving.isEmpty())
            print(m_solving.takeFirst());
        print(last);
    }

    /// Call this after the last record.
    ExitStatus finish()
    {
        printPending();
        if (m_options.format == Format::Gradebook) {
            const Gradebook book = Gradebook::of(m_answers, m_assignment);
            m_console.print(book.table.toCsv().toStdString());
            if (!book.isAllRight)
                raiseStatusTo(book.hasUnsure ? ExitStatus::Trouble : ExitStatus::SomeFalse);
        }
        return m_status;
    }

private:
    using Batch = std::vector<std::pair<io::Record, Response>>;

    void printBareAnswer(Verdict verdict)
    {
        const bool yes =
            m_options.question == Question::Valid ? verdict != Verdict::Conflict : verdict == Verdict::Solved;
        if (!m_prefix.empty())
            m_console.print(m_prefix);
        raiseStatusTo(yes ? ExitStatus::AllTrue : ExitStatus::SomeFalse);
        if (yes) // two calls, so that each copies a constant length
            m_console.print("true\n");
        else
            m_console.print("false\n");
    }

    /// Batches are solved on every core. Only a few are held at a time, so memory does not grow.
    void addToBatch(const io::Record& record)
    {
        m_batch.reserve(m_batchSize);
        m_batch.emplace_back(record, Response());
        if (m_batch.size() < m_batchSize)
            return;
        m_batchSize = std::min(m_batchSize + 1, largestBatch);
        if (m_solving.isFull())
            print(m_solving.takeFirst());
        m_solving.add(
            [this, batch = std::exchange(m_batch, {})]() mutable { return solved(std::move(batch)); });
    }

    Batch solved(Batch batch) const
    {
        for (auto& [record, response] : batch)
            response = responseTo(record, m_options, m_assignment.puzzles);
        return batch;
    }

    void print(const Batch& batch)
    {
        for (const auto& [record, response] : batch)
            print(record, response);
    }

    void print(const io::Record& record, const Response& response)
    {
        ++m_number;
        if (record.part != m_part)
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
        raiseStatusTo(response.status);
        m_console.print(response.steps);
        m_console.print(m_prefix);
        if (m_options.format == Format::Json)
            m_console.print(recordJson(m_file, m_number, record).json(response.keys) + '\n');
        else
            m_console.print(response.text);
        if (record.error)
            complain(record.error->part, record.error->place, ReadWords::cause(*record.error));
        if (!response.warning.isEmpty())
            complain(record.part, {record.line}, CommandLine::tr("warning: %1").arg(response.warning));
        for (const io::Diagnostic& warning : record.warnings)
            warn(warning);
    }

    QString nameOf(const QString& part) const
    {
        return printable(part.isEmpty() ? m_file : m_file + '/' + part);
    }

    void setPart(const QString& part)
    {
        m_part = part;
        if (m_hasSeveralFiles && m_options.answersInWords())
            m_prefix = nameOf(part).toStdString() + ": ";
    }

    void complain(const QString& part, io::Place place, const QString& message)
    {
        const QString where =
            place.line > 0 ? QString(":%1:%2").arg(place.line).arg(place.column) : QString();
        m_console.complain(nameOf(part) + where + ": " + message);
    }

    void raiseStatusTo(ExitStatus status) { m_status = std::max(m_status, status); }

    const Options& m_options;
    Console& m_console;
    const AssignmentFile m_assignment; ///< for Question::Mark
    QList<Answer> m_answers;           ///< for Format::Gradebook
    QString m_file;
    QString m_part;
    std::string m_prefix;
    qint64 m_number = 0; ///< the number of the record within its file
    bool m_hasSeveralFiles = false;
    /// The answer is the verdict as true or false, with no reasons.
    const bool m_isBareAnswer = m_options.format == Format::Plain && m_options.asksForVerdict();
    bool m_printedGrid = false;
    ExitStatus m_status = ExitStatus::AllTrue;
    Batch m_batch;
    std::size_t m_batchSize = smallestBatch;
    io::JobQueue<Batch> m_solving{m_options.question == Question::Solutions};
};

io::Record unreadable(const QFile& file)
{
    return io::Record::failed({.cause = io::Cause::CannotRead, .text = file.errorString()});
}

/// Reads the puzzles that were set. Its warnings and its objection, if any, go to `console`.
AssignmentFile readAssignment(const QString& path, Console& console)
{
    terminal::StandardInput input(console);
    io::CancellableFile file(path);
    QList<io::Record> records;
    if (path == "-" || file.openToRead()) {
        io::Reader reader(path == "-" ? static_cast<QIODevice&>(input) : file);
        for (const io::Record* record = reader.next();
             record && records.size() <= AssignmentFile::mostRecords; record = reader.next())
            records << *record;
    } else {
        records << unreadable(file);
    }
    AssignmentFile set = AssignmentFile::of(records, QFileInfo(path).absoluteFilePath());
    for (const QString& warning : ReadWords::sentences(set.warnings))
        console.complain(printable(path) + ": " + CommandLine::tr("warning: %1").arg(warning));
    if (!set.objection.isEmpty())
        console.complain(printable(path) + ": " + set.objection);
    return set;
}

void checkDevice(QIODevice& device, const io::ReadOptions& options, Report& report, const Console& console)
{
    io::Reader reader(device, options);
    if (reader.source().isArchive())
        report.prefixAnswersWithFile();
    while (const io::Record* record = reader.next()) {
        report.add(*record);
        if (console.failure())
            return;
    }
    for (const io::Diagnostic& warning : reader.source().lateWarnings()) {
        report.printPending();
        report.warn(warning);
    }
}

void checkFile(const io::InputFile& input, const Options& options, Report& report, Console& console)
{
    report.beginFile(input.path);
    io::ReadOptions how{.field = options.field, .listsEmptyFolders = options.format == Format::Gradebook};
    if (input.problem) {
        report.add({.error = input.problem});
    } else if (input.path == "-") {
        terminal::StandardInput device(console, [&] { report.printPending(); });
        how.interactive = Console::isTerminal(stdin);
        how.prompt = Console::inputMayWait();
        checkDevice(device, how, report, console);
    } else if (io::CancellableFile file(input.path); file.openToRead()) {
        how.prompt = file.isSequential();
        checkDevice(file, how, report, console);
    } else {
        report.add(unreadable(file));
    }
}

/// Only in a class does an empty subfolder stand for something.
QList<io::InputFile> filesIn(const QString& folder, bool isClass)
{
    QList<io::InputFile> files = io::contentOf(folder).files;
    const auto isEmptyFolder = [](const io::InputFile& file) {
        return file.problem && file.problem->cause == io::Cause::EmptyFolder;
    };
    if (std::ranges::all_of(files, isEmptyFolder))
        return {{folder, io::Diagnostic{io::Cause::NoFiles}}};
    if (!isClass)
        files.removeIf(isEmptyFolder);
    return files;
}

ExitStatus checkFiles(const Parser& parser, Console& console)
{
    const Options options = CommandLine::optionsOf(parser);
    const AssignmentFile assignment =
        options.question == Question::Mark ? readAssignment(options.against, console) : AssignmentFile();
    if (!assignment.objection.isEmpty())
        return ExitStatus::Trouble;
    Report report(options, console, assignment);
    for (const QString& name : options.files) {
        const bool isFolder = name != "-" && QFileInfo(name).isDir();
        if (isFolder || options.files.size() > 1)
            report.prefixAnswersWithFile();
        for (const io::InputFile& file :
             isFolder ? filesIn(name, options.format == Format::Gradebook) : QList<io::InputFile>{{name}})
            checkFile(file, options, report, console);
    }
    return report.finish();
}

} // namespace

int main(int argc, char* argv[])
{
    const terminal::Program program{CommandLine::describe, CommandLine::objectionTo, checkFiles};
    return program.run("sudoku-check", argc, argv);
}
