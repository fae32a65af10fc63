#include "app/terminal/program.h"

#include "core/words/language.h"

namespace sudoku::terminal {

int Program::run(const QString& name, int argc, char** argv) const
{
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationName(name);
    installLanguage(systemLanguage());
    Console console;
    ExitStatus status = obeyArguments(console);
    console.flush();
    if (console.failure())
        status = console.fail(tr("cannot write the output: %1").arg(*console.failure()));
    return static_cast<int>(status);
}

ExitStatus Program::obeyArguments(Console& console) const
{
    const QString name = QCoreApplication::applicationName();
    const auto refuse = [&](const QString& mistake) {
        console.fail(mistake);
        console.complain(tr("Try %1 --help.").arg(name));
        return ExitStatus::Trouble;
    };
    Parser parser;
    describe(parser);
    parser.addOptions({{{"h", "help"}, tr("Show this help.")}, {"version", tr("Show the version.")}});
    // process() is not used: on a bad option it exits with 1, which here means "false".
    if (!parser.parse(QCoreApplication::arguments()))
        return refuse(parser.errorText());
    if (parser.isSet("help") || parser.isSet("version")) {
        console.printLine(parser.isSet("help") ? parser.helpText() + '\n' + parser.helpOnExitStatus
                                               : name + " " SUDOKU_VERSION);
        return ExitStatus::AllTrue;
    }
    for (QStringList given : std::as_const(parser.exclusive)) {
        given.removeIf([&](const QString& option) { return !parser.isSet(option); });
        if (given.size() > 1)
            return refuse(tr("--%1 and --%2 cannot be used together.").arg(given[0], given[1]));
    }
    const QString objection = objectionTo(parser);
    return objection.isEmpty() ? perform(parser, console) : refuse(objection);
}

} // namespace sudoku::terminal
