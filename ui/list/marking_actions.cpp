#include "ui/list/marking_actions.h"

#include "core/homework/assignment_file.h"
#include "core/words/read_words.h"
#include "ui/session/prompter.h"
#include "ui/session/recent_files.h"
#include "ui/session/session.h"
#include "ui/widgets/actions.h"

#include <QFileDialog>

namespace sudoku::ui {

MarkingActions::MarkingActions(Session& session, Prompter& prompter, QWidget* window)
    : QObject(window)
    , m_session(session)
    , m_prompter(prompter)
    , m_window(window)
    , m_loader(session.notices(), Topic::ReadingPuzzle, prompter)
{
}

void MarkingActions::addTo(QMenu* menu)
{
    addCommand(menu, "markAgainst", tr("&Mark Against…"), {Qt::CTRL | Qt::Key_G}, this,
               &MarkingActions::askForPuzzle);
    QAction* stop = addCommand(menu, "stopMarking", tr("Stop Mar&king"), {}, this,
                               [this] { m_session.setAssignment(std::nullopt); });
    stop->setVisible(false);
    connect(&m_session, &Session::modeChanged, stop,
            [this, stop] { stop->setVisible(m_session.assignment() != nullptr); });
}

void MarkingActions::askForPuzzle()
{
    Choice choice = Choice::FromFile;
    if (m_session.active().board() != Board())
        choice = m_prompter.ask(
            {tr("Which puzzle was set?"),
             tr("Each board will be marked as an answer to it. A file, such as a worksheet, may hold several."),
             {Choice::FromFile, Choice::BoardOnShow, Choice::Cancel}});
    if (choice == Choice::BoardOnShow) {
        const Item& item = m_session.active().currentItem();
        // Only a board that stands above all the others is the file that was set, and no pupil's blank copy.
        const QStringList path = item.handIn(0).path;
        const auto isAsHigh = [&](const auto& other) { return other->handIn(0).path.size() <= path.size(); };
        const QString file =
            std::ranges::count_if(m_session.active().items(), isAsHigh) == 1 ? path.join('/') : QString();
        markAgainst({{.board = item.state.puzzle(),
                      .warnings = item.record().warnings,
                      .doubts = io::doubtsOf(item.state)}},
                    m_session.shownName(), file);
    }
    const QString path =
        choice == Choice::FromFile
            ? QFileDialog::getOpenFileName(m_window, tr("The Puzzle That Was Set"), lastFolder())
            : QString();
    if (path.isEmpty())
        return;
    m_loader.load({path}, [this](const Loaded& loaded) {
        if (loaded.end == Loaded::End::Stopped || loaded.boards->size() == 0)
            return;
        QList<io::Record> records;
        while (records.size() < std::min(loaded.boards->size(), AssignmentFile::mostRecords + 1))
            records << loaded.boards->record(records.size());
        markAgainst(records, loaded.source.name, loaded.source.path());
    });
}

void MarkingActions::markAgainst(const QList<io::Record>& records, const QString& name, const QString& path)
{
    const AssignmentFile set = AssignmentFile::of(records, path);
    const auto& [puzzles, file, objection, warnings] = set;
    if (!objection.isEmpty()) {
        m_prompter.ask({tr("Nothing can be marked against “%1”.").arg(name), objection + '.'});
        return;
    }
    m_session.setAssignment(set);
    const int count = static_cast<int>(puzzles.size());
    QStringList lines{
        count == 1 ? tr("Boards are marked against “%1”.").arg(name)
                   : tr("Boards are marked against the %n puzzles of “%1”.", nullptr, count).arg(name)};
    if (std::ranges::any_of(
            puzzles, [](const SetPuzzle& one) { return one.solutions.count == SolutionCount::Multiple; }))
        lines << (count == 1 ? tr("It has several solutions, and any of them counts.")
                             : tr("Some have several solutions, and any of those counts."));
    if (!m_session.hasList())
        lines << tr("Now open the answers: a file, a folder or an archive.");
    m_session.notices().post({Topic::Marking,
                              (QStringList{lines.join(' ')} + ReadWords::sentences(warnings)).join('\n'),
                              tr("Stop Marking"), [this] { m_session.setAssignment(std::nullopt); }});
}

} // namespace sudoku::ui
