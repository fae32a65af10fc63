#include "app/check/response.h"
#include "core/homework/gradebook.h"
#include "core/io/cancellable_file.h"
#include "core/io/input_files.h"
#include "core/io/job_queue.h"
#include "core/io/reader.h"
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

io::Record unreadable(const QFile& file)
{
    return io::Record::failed({.cause = io::Cause::CannotRead, .text = file.errorString()});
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

/// Reads the files, prints the response to each record, in order, and keeps the exit status.
class Checker
{
public:
    Checker(const Options& options, Console& console, const AssignmentFile& assignment)
        : m_options(options)
        , m_console(console)
        , m_assignment(assignment)
    {
    }

    ExitStatus checkAll()
    {
        const bool isClass = m_options.format == Format::Gradebook;
        for (const QString& name : m_options.files) {
            const bool isFolder = name != "-" && QFileInfo(name).isDir();
            m_hasSeveralFiles = isFolder || m_options.files.size() > 1;
            for (const io::InputFile& file : isFolder ? filesIn(name, isClass) : QList<io::InputFile>{{name}})
                checkFile(file);
        }
        if (isClass) {
            const Gradebook book = Gradebook::of(m_answers, m_assignment);
            m_console.print(book.table.toCsv().toStdString());
            if (!book.isAllRight)
                raiseStatusTo(book.hasUnsure ? ExitStatus::Trouble : ExitStatus::SomeFalse);
        }
        return m_status;
    }

private:
    using Batch = std::vector<std::pair<io::Record, Response>>;

    void checkFile(const io::InputFile& input)
    {
        m_file = input.path;
        m_number = 0;
        if (input.problem) {
            respondTo({.error = input.problem});
        } else if (input.path == "-") {
            terminal::StandardInput device(m_console, [this] { printPending(); });
            checkDevice(device,
                        {.interactive = Console::isTerminal(stdin), .prompt = Console::inputMayWait()});
        } else if (io::CancellableFile file(input.path); file.openToRead()) {
            checkDevice(file, {.prompt = file.isSequential()});
        } else {
            respondTo(unreadable(file));
        }
    }

    void checkDevice(QIODevice& device, io::ReadOptions how)
    {
        how.field = m_options.field;
        how.listsEmptyFolders = m_options.format == Format::Gradebook;
        io::Reader reader(device, how);
        m_hasSeveralFiles = m_hasSeveralFiles || reader.source().isArchive();
        const bool isBareAnswer = m_options.format == Format::Plain && m_options.asksForVerdict();
        const std::string prefix = prefixOf({});
        for (const io::Record* record = nullptr; !m_console.failure() && (record = reader.next());) {
            // Nearly every board of a large file takes this short way.
            if (isBareAnswer && !record->error && record->warnings.isEmpty() && record->part.isEmpty())
                printBareAnswer(prefix, m_options.accepts(verdictOf(record->board)));
            else if (m_options.question == Question::Solutions)
                addToBatch(*record);
            else
                respondTo(*record);
        }
        printPending();
        for (const io::Diagnostic& warning : reader.source().lateWarnings())
            warn(warning.part, warning.place, ReadWords::cause(warning));
    }

    void printBareAnswer(const std::string& prefix, bool isYes)
    {
        if (!prefix.empty())
            m_console.print(prefix);
        raiseStatusTo(isYes ? ExitStatus::AllTrue : ExitStatus::SomeFalse);
        if (isYes) // two calls, so that each copies a constant length
            m_console.print("true\n");
        else
            m_console.print("false\n");
    }

    void respondTo(const io::Record& record)
    {
        print(record, responseTo(record, m_options, m_assignment.puzzles));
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

    /// Prints the answers that are still being worked out.
    void printPending()
    {
        const Batch last = solved(std::exchange(m_batch, {}));
        while (!m_solving.isEmpty())
            print(m_solving.takeFirst());
        print(last);
    }

    void print(const Batch& batch)
    {
        for (const auto& [record, response] : batch)
            print(record, response);
    }

    void print(const io::Record& record, const Response& response)
    {
        ++m_number;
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
        m_console.print(response.steps + prefixOf(record.part));
        m_console.print(m_options.format == Format::Json ? jsonOf(m_file, m_number, record, response) + '\n'
                                                         : response.text);
        if (record.error)
            complain(record.error->part, record.error->place, ReadWords::cause(*record.error));
        if (!response.warning.isEmpty())
            warn(record.part, {record.line}, response.warning);
        for (const io::Diagnostic& warning : record.warnings)
            warn(warning.part, warning.place, ReadWords::cause(warning));
    }

    QString nameOf(const QString& part) const { return printable(io::joinedPath(m_file, part)); }

    std::string prefixOf(const QString& part) const
    {
        return m_hasSeveralFiles && m_options.answersInWords() ? nameOf(part).toStdString() + ": " : "";
    }

    void complain(const QString& part, io::Place place, const QString& message)
    {
        const QString where =
            place.line > 0 ? QString(":%1:%2").arg(place.line).arg(place.column) : QString();
        m_console.complain(nameOf(part) + where + ": " + message);
    }

    void warn(const QString& part, io::Place place, const QString& message)
    {
        complain(part, place, CommandLine::tr("warning: %1").arg(message));
    }

    void raiseStatusTo(ExitStatus status) { m_status = std::max(m_status, status); }

    const Options& m_options;
    Console& m_console;
    const AssignmentFile& m_assignment; ///< for Question::Mark
    QList<Answer> m_answers;            ///< for Format::Gradebook
    QString m_file;
    qint64 m_number = 0; ///< the number of the record within its file
    bool m_hasSeveralFiles = false;
    bool m_printedGrid = false;
    ExitStatus m_status = ExitStatus::AllTrue;
    Batch m_batch;
    std::size_t m_batchSize = smallestBatch;
    io::JobQueue<Batch> m_solving{m_options.question == Question::Solutions};
};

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

ExitStatus checkFiles(const Parser& parser, Console& console)
{
    const Options options = CommandLine::optionsOf(parser);
    const AssignmentFile assignment =
        options.question == Question::Mark ? readAssignment(options.against, console) : AssignmentFile();
    return assignment.objection.isEmpty() ? Checker(options, console, assignment).checkAll()
                                          : ExitStatus::Trouble;
}

} // namespace

int main(int argc, char* argv[])
{
    const terminal::Program program{CommandLine::describe, CommandLine::objectionTo, checkFiles};
    return program.run("sudoku-check", argc, argv);
}
