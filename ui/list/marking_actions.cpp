#include "ui/list/marking_actions.h"

#include "core/homework/assignment_file.h"
#include "core/words/read_words.h"
#include "ui/session/recent_files.h"
#include "ui/session/workspace.h"
#include "ui/widgets/actions.h"

#include <QFileDialog>

namespace sudoku::ui {

namespace {

void markAgainst(Workspace& workspace, const QList<io::Record>& records, const QString& name,
                 const QString& path)
{
    Session& session = workspace.session;
    const AssignmentFile set = AssignmentFile::of(records, path);
    const auto& [puzzles, file, objection, warnings] = set;
    if (!objection.isEmpty()) {
        workspace.prompter.ask({Tr::tr("Nothing can be marked against “%1”.").arg(name), objection + '.'});
        return;
    }
    session.setAssignment(set);
    const int count = static_cast<int>(puzzles.size());
    QStringList lines{
        count == 1 ? Tr::tr("Boards are marked against “%1”.").arg(name)
                   : Tr::tr("Boards are marked against the %n puzzles of “%1”.", nullptr, count).arg(name)};
    if (std::ranges::any_of(
            puzzles, [](const SetPuzzle& one) { return one.solutions.count == SolutionCount::Multiple; }))
        lines << (count == 1 ? Tr::tr("It has several solutions, and any of them counts.")
                             : Tr::tr("Some have several solutions, and any of those counts."));
    if (!session.hasList())
        lines << Tr::tr("Now open the answers: a file, a folder or an archive.");
    session.notices().post({Topic::Marking,
                            (QStringList{lines.join(' ')} + ReadWords::sentences(warnings)).join('\n'),
                            Tr::tr("Stop Marking"), [&session] { session.setAssignment(std::nullopt); }});
}

void askForPuzzle(Workspace& workspace, Loader& loader, QWidget* window)
{
    Session& session = workspace.session;
    Choice choice = Choice::FromFile;
    if (session.active().board() != Board())
        choice = workspace.prompter.ask(
            {Tr::tr("Which puzzle was set?"),
             Tr::tr(
                 "Each board will be marked as an answer to it. A file, such as a worksheet, may hold several."),
             {Choice::FromFile, Choice::BoardOnShow, Choice::Cancel}});
    if (choice == Choice::BoardOnShow) {
        const Item& item = session.active().currentItem();
        // Only a board that stands above all the others is the file that was set, and no pupil's blank copy.
        const QStringList path = item.handIn(0).path;
        const auto isAsHigh = [&](const auto& other) { return other->handIn(0).path.size() <= path.size(); };
        const QString file =
            std::ranges::count_if(session.active().items(), isAsHigh) == 1 ? path.join('/') : QString();
        markAgainst(workspace, {item.toRecord()}, session.shownName(), file);
    }
    const QString path =
        choice == Choice::FromFile
            ? QFileDialog::getOpenFileName(window, Tr::tr("The Puzzle That Was Set"), lastFolder())
            : QString();
    if (path.isEmpty())
        return;
    loader.load({path}, [&workspace](const Loaded& loaded) {
        if (loaded.end == Loaded::End::Stopped || loaded.boards->size() == 0)
            return;
        QList<io::Record> records;
        while (records.size() < std::min(loaded.boards->size(), AssignmentFile::mostRecords + 1))
            records << loaded.boards->record(records.size());
        markAgainst(workspace, records, loaded.source.name, loaded.source.path());
    });
}

} // namespace

void addMarkingActions(QMenu* menu, Workspace& workspace, QWidget* window)
{
    Session& session = workspace.session;
    auto* loader = new Loader(session.notices(), Topic::ReadingPuzzle, workspace.prompter);
    loader->setParent(&session);
    addCommand(menu, "markAgainst", Tr::tr("&Mark Against…"), {Qt::CTRL | Qt::Key_G},
               [=, &workspace] { askForPuzzle(workspace, *loader, window); });
    QAction* stop = addCommand(menu, "stopMarking", Tr::tr("Stop Mar&king"), {},
                               [&] { session.setAssignment(std::nullopt); });
    stop->setVisible(false);
    QObject::connect(&session, &Session::assignmentChanged, stop,
                     [&session, stop] { stop->setVisible(session.assignment() != nullptr); });
}

} // namespace sudoku::ui
