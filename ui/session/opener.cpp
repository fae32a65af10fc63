#include "ui/session/opener.h"

#include "core/words/read_words.h"
#include "ui/session/open_list.h"
#include "ui/session/recent_files.h"
#include "ui/session/recovery.h"
#include "ui/session/saver.h"
#include "ui/session/session.h"

#include <QDir>

namespace sudoku::ui {

namespace {

/// A file with no such record is not a list of failures, but one failure.
bool isWorthARow(const io::Record& record)
{
    return !record.error || record.error->onlyCells() || !record.part.isEmpty();
}

} // namespace

Opener::Opener(Session& session, Prompter& prompter, Saver& saver, Recovery& recovery)
    : m_session(session)
    , m_prompter(prompter)
    , m_saver(saver)
    , m_recovery(recovery)
{
    m_afterQuestion.setSingleShot(true);
    m_afterQuestion.setInterval(100);
    connect(&m_afterQuestion, &QTimer::timeout, this, &Opener::takeWhatWasRead);
    for (const auto change : {&Session::opened, &Session::written})
        connect(&session, change, this, [this] {
            m_seenVersion.clear();
            m_rereading.reset();
        });
    connect(&session, &Session::currentBoardChanged, this, [this] {
        const Item& shown = m_session.userDocument().currentItem();
        if (shown.origin)
            tellOfRecord(shown.isUnreadable() ? *shown.origin : io::Record(), shown.origin->warnings);
    });
    // A paste is meant for the board that was on show when it was asked for.
    connect(&session, &Session::boardReplaced, this, [this] {
        if (!m_incoming)
            stopReading();
    });
}

Opener::~Opener() = default;

void Opener::start(const QStringList& paths)
{
    // Work from another computer may still be open there, so it is only offered.
    if (const auto waiting = m_recovery.waitingWork(); paths.isEmpty() && waiting && waiting->host.isEmpty())
        restore();
    else
        offerWaitingWork();
    open(paths);
}

void Opener::open(const QStringList& paths)
{
    if (paths.isEmpty())
        return;
    stopReading();
    const std::optional<BoardFile> file = paths.size() == 1 ? BoardFile::read(paths[0]) : std::nullopt;
    if (file && file->records.size() == 1)
        openAlone(*file);
    else if (file && !file->isArchive && std::ranges::any_of(file->records, isWorthARow))
        openWhole(*file);
    else
        startReading(paths);
}

void Opener::readAside(const QString& path, const std::function<void(const BoardFile&)>& use)
{
    startReading({path});
    m_useOfIncoming = use;
}

void Opener::startReading(const QStringList& paths)
{
    stopReading();
    QStringList absolute;
    for (const QString& path : paths)
        absolute << QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    m_incoming = std::make_unique<OpenList>(absolute);
    // Queued, since the list may be dropped there.
    connect(m_incoming.get(), &OpenList::changed, this, &Opener::takeWhatWasRead, Qt::QueuedConnection);
    m_session.notices().post({Topic::Reading, tr("Reading…"), tr("Cancel"), [this] { stopReading(); }});
}

void Opener::openBoard(const BoardState& state, const QString& name)
{
    if (!m_saver.mayReplaceWork())
        return;
    stopReading();
    m_session.setAssignment(std::nullopt);
    m_session.setList(nullptr);
    m_session.userDocument().open(state, {.name = name});
}

void Opener::restore()
{
    if (!m_saver.mayReplaceWork())
        return;
    if (m_recovery.restore()) {
        stopReading();
        m_session.setList(nullptr);
        m_session.notices().post({Topic::Restored, tr("Your unsaved work is restored.")});
    } else {
        m_prompter.ask({tr("The work was not restored."), tr("It is open in another window.")});
    }
    offerWaitingWork();
}

bool Opener::canRestore() const
{
    return m_recovery.waitingWork().has_value();
}

void Opener::offerWaitingWork()
{
    const auto waiting = m_recovery.waitingWork();
    if (!waiting) {
        m_session.notices().withdraw(Topic::WorkWaiting);
        return;
    }
    const QString text =
        waiting->host.isEmpty()
            ? tr("Unsaved work from last time is waiting.")
            : tr("Unsaved work from the computer “%1” is waiting. It may still be open there.")
                  .arg(printable(waiting->host));
    m_session.notices().post({Topic::WorkWaiting, text, tr("Restore"), [this] { restore(); }});
}

void Opener::openAlone(const BoardFile& file)
{
    const io::Record& record = file.records[0];
    if (offerCorners(record, file.sourceOf(0)))
        return;
    if ((record.error && !acceptsPartOf(file.path, *record.error)) || !m_saver.mayReplaceWork())
        return;
    stopReading();
    m_session.setList(nullptr);
    // The answer may have been to save onto this very file, perhaps under another of its names.
    const std::optional<BoardFile> now = BoardFile::read(file.path);
    const BoardFile& opened = now && now->records.size() == 1 && !now->records[0].error ? *now : file;
    m_session.userDocument().openItems(listOf(opened.stateOf(0)), opened.sourceOf(0));
    tellOfRecord({}, opened.warningsOf(0));
    noteRecentFile(file.path);
}

void Opener::openWhole(const BoardFile& file)
{
    if (!m_saver.mayReplaceWork())
        return;
    if (FileStamp::of(file.path) != file.stamp && !m_session.userDocument().isModified()) {
        open({file.path}); // the answer was to save onto this very file
        return;
    }
    stopReading();
    m_session.setList(nullptr);
    const auto first =
        std::ranges::find_if(file.records, [](const io::Record& record) { return !record.error; });
    m_session.userDocument().openItems(file.items(), file.source(),
                                       first == file.records.end() ? 0 : first - file.records.begin());
    noteRecentFile(file.path);
}

void Opener::takeWhatWasRead()
{
    makeListEditable();
    if (!m_incoming && !m_pasted)
        return;
    if (m_prompter.isAsking()) {
        m_afterQuestion.start();
        return;
    }
    if (m_pasted) {
        const Pasted pasted = *m_pasted;
        stopReading();
        commitPaste(pasted);
        return;
    }

    if (m_mayAddIncoming && settleDrop())
        return;

    const BoardList& found = m_incoming->boards();
    const bool hasBoard = found.errorCount() < found.size();
    const bool isReading = m_incoming->state() == OpenList::State::Reading;
    if (isReading && (!hasBoard || found.size() == 1))
        return;
    const QList<BoardFile> files = m_incoming->editableFiles();
    if (m_useOfIncoming && found.size() > 0) {
        const BoardFile file = files.isEmpty() ? BoardFile::fromList(found, found.fileOf(0)) : files[0];
        const auto use = m_useOfIncoming;
        stopReading();
        use(file);
    } else if (found.size() == 0) {
        stopReading();
        m_prompter.ask({tr("There is nothing to open."), tr("The folder holds no files.")});
    } else if (m_incoming->folders().isEmpty() && m_incoming->paths().size() == 1
               && (found.size() == 1 || (!hasBoard && !isWorthARow(found.record(0))))) {
        const BoardFile file = BoardFile::fromRecords(found.fileOf(0), {found.record(0)});
        stopReading();
        openAlone(file);
    } else if (files.size() == 1) {
        stopReading();
        openWhole(files[0]);
    } else {
        adoptIncoming();
    }
}

void Opener::adoptIncoming()
{
    // Records go on arriving while the question is open.
    std::unique_ptr<OpenList> list = std::move(m_incoming);
    stopReading();
    if (!m_saver.mayReplaceWork())
        return;
    if (list->paths().size() == 1)
        noteRecentFile(list->paths()[0]);
    const qsizetype first = list->boards().firstBoard().value_or(0);
    m_session.setList(std::move(list));
    commitRecord(first);
    makeListEditable();
}

void Opener::stopReading()
{
    m_incoming.reset();
    m_mayAddIncoming = false;
    m_useOfIncoming = {};
    m_pasting.cancel();
    m_pasted.reset();
    m_session.notices().withdraw(Topic::Reading);
}

} // namespace sudoku::ui
