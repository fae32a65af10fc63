#include "ui/list/marking_actions.h"

#include "core/words/mark_words.h"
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
        choice = m_prompter.ask({tr("Which puzzle was set?"),
                                 tr("Each board will be marked as an answer to it."),
                                 {Choice::FromFile, Choice::BoardOnShow, Choice::Cancel}});
    if (choice == Choice::BoardOnShow)
        markAgainst(m_session.active().state(), m_session.shownName(), {});
    const QString path =
        choice == Choice::FromFile
            ? QFileDialog::getOpenFileName(m_window, tr("The Puzzle That Was Set"), lastFolder())
            : QString();
    if (path.isEmpty())
        return;
    m_loader.load({path}, [this](const Loaded& loaded) {
        if (loaded.end == Loaded::End::Stopped || loaded.boards->size() == 0)
            return;
        QList<io::Record> records{loaded.boards->record(0)};
        if (loaded.boards->size() > 1)
            records << loaded.boards->record(1);
        if (const QString objection = MarkWords::objectionTo(records); !objection.isEmpty())
            refuse(loaded.source.name, objection);
        else
            markAgainst(records[0].state(), loaded.source.name, records[0].warnings);
    });
}

void MarkingActions::markAgainst(const BoardState& state, const QString& name,
                                 const QList<io::Diagnostic>& warnings)
{
    const SetPuzzle puzzle(state.puzzle());
    if (const QString objection = MarkWords::objectionTo(puzzle); !objection.isEmpty()) {
        refuse(name, objection);
        return;
    }
    m_session.setAssignment(Assignment{puzzle, state.doubtCount()});
    QStringList lines{tr("Boards are marked against “%1”.").arg(name)};
    if (puzzle.solutions.count == SolutionCount::Multiple)
        lines << tr("It has several solutions, and any of them counts.");
    if (!m_session.hasList())
        lines << tr("Now open the answers: a file, a folder or an archive.");
    m_session.notices().post({Topic::Marking,
                              (QStringList{lines.join(' ')} + ReadWords::sentences(warnings)).join('\n'),
                              tr("Stop Marking"), [this] { m_session.setAssignment(std::nullopt); }});
}

void MarkingActions::refuse(const QString& name, const QString& objection)
{
    m_prompter.ask({tr("Nothing can be marked against “%1”.").arg(name), objection + '.'});
}

} // namespace sudoku::ui
