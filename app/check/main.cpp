#include "app/check/console.h"
#include "app/check/options.h"
#include "app/check/report.h"
#include "core/io/language.h"
#include "core/io/read_words.h"
#include "core/io/reader.h"

#include <QCoreApplication>
#include <QFile>

using namespace sudoku;
using namespace sudoku::check;

namespace {

void checkDevice(QIODevice& device, const io::ReadOptions& options, Report& report, const Console& console)
{
    io::Reader reader(device, options);
    while (const io::Record* record = reader.next()) {
        report.add(*record);
        if (console.failure())
            return;
    }
    for (const io::ReadError& warning : reader.warnings())
        report.warn(warning.place, io::ReadWords::cause(warning));
}

ExitStatus checkFiles(const Options& options, Console& console)
{
    Report report(options, console);
    for (const QString& name : options.files) {
        report.beginFile(name);
        if (name == "-") {
            StandardInput input(console);
            checkDevice(input, {options.field, Console::inputIsTerminal()}, report, console);
        } else if (QFile file(name); file.open(QIODevice::ReadOnly | QIODevice::Unbuffered)) {
            checkDevice(file, {options.field}, report, console);
        } else {
            report.add({.error = io::ReadError{.cause = io::Cause::CannotRead, .text = file.errorString()}});
        }
    }
    return report.status();
}

ExitStatus run(Console& console)
{
    const auto parsed = CommandLine::parse(QCoreApplication::arguments());
    if (const auto* options = std::get_if<Options>(&parsed))
        return checkFiles(*options, console);

    const Reply& reply = *std::get_if<Reply>(&parsed);
    if (reply.isMistake) {
        console.complain(reply.text);
        return ExitStatus::Trouble;
    }
    console.printLine(reply.text);
    return ExitStatus::AllTrue;
}

} // namespace

int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    io::installLanguage(io::systemLanguage());
    Console console;
    ExitStatus status = run(console);
    console.flush();
    if (console.failure()) {
        console.complain("sudoku-check: "
                         + CommandLine::tr("cannot write the output: %1").arg(*console.failure()));
        status = ExitStatus::Trouble;
    }
    return static_cast<int>(status);
}
