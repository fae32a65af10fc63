#include "app/check/options.h"
#include "app/check/read_assignment.h"
#include "app/check/report.h"
#include "app/terminal/console.h"
#include "core/io/cancellable_file.h"
#include "core/io/input_files.h"
#include "core/io/reader.h"
#include "core/words/language.h"

#include <QCoreApplication>
#include <QFileInfo>

using namespace sudoku;
using namespace sudoku::check;

namespace {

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
    for (const io::Diagnostic& warning : reader.source().lateWarnings())
        report.warn(warning);
}

void checkFile(const io::InputFile& input, const Options& options, Report& report, const Console& console)
{
    report.beginFile(input.path);
    io::CancellableFile file(input.path);
    if (input.problem)
        report.add({.error = input.problem});
    else if (file.openToRead())
        checkDevice(file,
                    {.field = options.field,
                     .prompt = file.isSequential(),
                     .listsEmptyFolders = options.format == Format::Gradebook},
                    report, console);
    else
        report.add({.error = io::Diagnostic{.cause = io::Cause::CannotRead, .text = file.errorString()}});
}

ExitStatus checkFiles(const Options& options, Console& console)
{
    const std::optional<AssignmentFile> assignment =
        options.question == Question::Mark ? readAssignment(options.against, console) : AssignmentFile();
    if (!assignment)
        return ExitStatus::Trouble;
    Report report(options, console, *assignment);
    if (options.files.size() > 1)
        report.prefixAnswersWithFile();
    for (const QString& name : options.files) {
        if (name == "-") {
            report.beginFile(name);
            terminal::StandardInput input(console, [&] { report.printPending(); });
            checkDevice(input,
                        {.field = options.field,
                         .interactive = Console::inputIsTerminal(),
                         .prompt = Console::inputMayWait()},
                        report, console);
        } else if (QFileInfo(name).isDir()) {
            report.prefixAnswersWithFile();
            QList<io::InputFile> files = io::contentOf(name).files;
            const auto isEmptyFolder = [](const io::InputFile& file) {
                return file.problem && file.problem->cause == io::Cause::EmptyFolder;
            };
            if (std::ranges::all_of(files, isEmptyFolder))
                files = {{name, io::Diagnostic{io::Cause::NoFiles}}};
            // Only in a class does an empty folder stand for something.
            if (options.format != Format::Gradebook)
                files.removeIf(isEmptyFolder);
            for (const io::InputFile& file : std::as_const(files))
                checkFile(file, options, report, console);
        } else {
            checkFile({name}, options, report, console);
        }
    }
    report.finish();
    return report.status();
}

} // namespace

int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    installLanguage(systemLanguage());
    Console console;
    const auto parsed = CommandLine::parse(QCoreApplication::arguments());
    const auto* options = std::get_if<Options>(&parsed);
    ExitStatus status =
        options ? checkFiles(*options, console) : console.printReply(*std::get_if<Reply>(&parsed));
    console.flush();
    if (console.failure()) {
        console.complain("sudoku-check: "
                         + CommandLine::tr("cannot write the output: %1").arg(*console.failure()));
        status = ExitStatus::Trouble;
    }
    return static_cast<int>(status);
}
