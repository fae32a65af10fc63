#include "ui/session/saver.h"

#include "core/io/reader.h"
#include "core/words/read_words.h"
#include "ui/session/recent_files.h"
#include "ui/session/recovery_file.h"
#include "ui/session/session.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QSettings>

namespace sudoku::ui {

namespace {

QString nameOf(const QString& path)
{
    return printable(QFileInfo(path).fileName());
}

/// Suggests a file beside the source, and never the source itself unless it may be written over. A name that
/// is taken gets a number, from `firstNumber` on.
QString suggestedPath(const Source& source, const QString& suffix, qint64 firstNumber = 1)
{
    if (source.savesInPlace && source.isMarkingFile() == (suffix == io::markingSuffix))
        return source.path();
    const QFileInfo file(source.path());
    const QDir folder(source.paths.isEmpty() ? lastFolder() : file.path());
    const QString base = source.paths.isEmpty() ? Saver::tr("board") : file.completeBaseName();
    QString name = base + suffix;
    for (qint64 number = firstNumber; folder.exists(name); ++number)
        name = base + QString("-%1").arg(number) + suffix;
    return folder.filePath(name);
}

/// Whether the source's file holds the very bytes that were read from it.
bool holdsSameBytes(const Source& source)
{
    QFile file(source.path());
    return QFileInfo(file).isFile() && file.open(QIODevice::ReadOnly)
           && QCryptographicHash::hash(file.read(io::largestDocument + 1), Source::digestAlgorithm)
                  == source.digest;
}

/// A sentence on the boards in a file that is about to be replaced.
QString whatWouldGo(const QString& path)
{
    const QDeadlineTimer deadline(500); // enough for a million boards, and no more than a person will wait
    int count = 0;
    if (QFile file(path); QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly)) {
        io::Reader reader(file, {.cancelled = [&] { return deadline.hasExpired(); }});
        while (const io::Record* record = reader.next())
            count += static_cast<int>(!record->error);
    }
    if (count < 2)
        return Saver::tr("What it holds now would be lost.");
    return deadline.hasExpired()
               ? Saver::tr("It holds at least %Ln boards, and all of them would be lost.", nullptr, count)
               : Saver::tr("It holds %Ln boards, and all of them would be lost.", nullptr, count);
}

Question questionAboutUnsaved(const Document& document)
{
    Question question{(document.isEdited() ? Saver::tr("Save the changes to “%1”?") : Saver::tr("Save “%1”?"))
                          .arg(document.name()),
                      document.isLastCopy()
                          ? Saver::tr("Its file has changed or gone, so this may be the last copy.")
                          : Saver::tr("They will be lost if you do not."),
                      {Choice::Save, Choice::Discard, Choice::Cancel}};
    if (!document.source().savesInPlace && !document.source().paths.isEmpty()) {
        question.headline = Saver::tr("Save your work as a new file?");
        if (!document.isLastCopy())
            question.detail =
                Saver::tr("“%1” stays as it is. Your changes will be lost if you do not save them.")
                    .arg(document.name());
        question.choices[0] = Choice::SaveAs;
    }
    return question;
}

/// Returns true the first time that the user saves locks or notes.
bool isFirstSaveOfComments(const Document& document)
{
    constexpr auto key = "toldOfCommentLines";
    const auto hasComments = [](const auto& item) {
        return item->state.hasLocks() || item->state.notes != BoardState().notes;
    };
    if (QSettings().value(key).toBool() || std::ranges::none_of(document.items(), hasComments))
        return false;
    QSettings().setValue(key, true);
    return true;
}

} // namespace

Saver::Saver(Session& session, Prompter& prompter)
    : m_session(session)
    , m_prompter(prompter)
{
}

bool Saver::savesMarking() const
{
    return hasMarkingFiles && m_session.assignment() && !m_session.list() && !m_session.showsLessonCopy();
}

bool Saver::save()
{
    Document& document = m_session.active();
    const Source source = document.source();
    if (!source.savesInPlace || source.isMarkingFile() != savesMarking())
        return saveAs();
    if (!QFileInfo::exists(source.path()) || holdsSameBytes(source))
        return saveTo(document, source.path());

    const Choice choice = m_prompter.ask({tr("“%1” has changed on disk.").arg(source.name),
                                          whatWouldGo(source.path()),
                                          {Choice::SaveAs, Choice::Overwrite, Choice::Cancel}});
    return choice == Choice::Overwrite ? saveTo(document, source.path())
                                       : choice == Choice::SaveAs && saveAs();
}

bool Saver::saveAs()
{
    Document& document = m_session.active();
    const QString path = chooseTarget(
        tr("Save As"), suggestedPath(document.source(), savesMarking() ? io::markingSuffix : ".csv"),
        (savesMarking() ? tr("Marking file (*.marking)") + ";;" : QString()) + tr("Comma format (*.csv)"));
    return !path.isEmpty() && saveTo(document, path);
}

void Saver::saveChosenRows()
{
    const QList<qsizetype> rows = m_session.chosenRows();
    // The text is taken now, because the file may be read again while the dialog is open.
    QByteArray text = m_session.listModel().rows().commaTextOf(rows);
    const QString name =
        QFileInfo(suggestedPath({.paths = m_session.source().paths}, ".csv", rows[0] + 1)).fileName();
    exportFile(rows.size() == 1 ? tr("Save This Board Alone") : tr("Save the Selected Boards"), name,
               tr("Comma format (*.csv)"), [&] { return text; });
}

QString Saver::exportFile(const QString& title, const QString& name, const QString& filter,
                          const std::function<std::optional<QByteArray>()>& content)
{
    QString path = chooseTarget(title, QDir(lastFolder()).filePath(name), filter);
    const std::optional<QByteArray> bytes = path.isEmpty() ? std::nullopt : content();
    return bytes && write(path, bytes) ? path : QString();
}

void Saver::exportTable(const QString& title, const QString& name,
                        const std::function<std::optional<Table>()>& content)
{
    const QString path = chooseTarget(
        title, QDir(lastFolder()).filePath(name + (Table::writesXlsx ? ".xlsx" : ".csv")),
        (Table::writesXlsx ? tr("Workbooks (*.xlsx)") + ";;" : QString()) + tr("CSV files (*.csv)"));
    if (const std::optional<Table> table = path.isEmpty() ? std::nullopt : content())
        write(path, path.endsWith(".csv", Qt::CaseInsensitive) ? table->toCsv() : table->toXlsx());
}

bool Saver::mayReplaceWork()
{
    Document& document = m_session.userDocument();
    // The file may have changed too lately for its watcher to have told.
    if (document.source().haveFilesChanged() && !document.isUnreadable()
        && !holdsSameBytes(document.source()))
        document.setLastCopy(true);
    if (!document.isModified())
        return true;

    const auto onShow = m_session.showUserDocumentForNow();
    const Choice choice = m_prompter.ask(questionAboutUnsaved(document));
    return choice == Choice::Discard || (choice != Choice::Cancel && save());
}

QString Saver::chooseTarget(const QString& title, QString suggestion, const QString& filter)
{
    // The question is asked here and not by the file dialog, since some of those ask before they add the
    // suffix.
    const QString suffix = QFileInfo(suggestion).suffix();
    for (;;) {
        QString path = m_prompter.chooseFileToWrite(title, suggestion, filter);
        if (path.isEmpty())
            return {};
        if (QFileInfo(path).suffix().isEmpty() && !suffix.isEmpty())
            path += (path.endsWith('.') ? "" : ".") + suffix;
        setLastFolder(QFileInfo(path).path());
        if (mayReplaceFile(path))
            return path;
        suggestion = path;
    }
}

bool Saver::mayReplaceFile(const QString& path)
{
    return !QFileInfo::exists(path)
           || m_prompter.ask({tr("“%1” already exists. Replace it?").arg(nameOf(path)),
                              whatWouldGo(path),
                              {Choice::Cancel, Choice::Replace}})
                  == Choice::Replace;
}

bool Saver::leaveOutUnreadable(Document& document)
{
    const auto isUnreadable = [](const auto& one) { return one->isUnreadable(); };
    const Items& all = document.items();
    Items kept = all;
    const qsizetype count = kept.removeIf(isUnreadable);
    if (count == 0)
        return true;
    if (m_prompter.ask({tr("Leave out the records that could not be read?"),
                        tr("Only boards can be saved. Unreadable records: %L1.").arg(count),
                        {Choice::GoOn, Choice::Cancel}})
        != Choice::GoOn)
        return false;
    const qsizetype current =
        document.current() - std::count_if(all.begin(), all.begin() + document.current(), isUnreadable);
    if (kept.isEmpty())
        kept = listOf({});
    document.splice(0, all.size(), kept, std::min(current, kept.size() - 1), tr("leave out records"));
    return true;
}

bool Saver::saveTo(Document& document, const QString& path)
{
    const bool isMarking = savesMarking()
                           && (path.endsWith(io::markingSuffix)
                               || (document.source().isMarkingFile() && path == document.source().path()));
    if (!isMarking && !leaveOutUnreadable(document))
        return false;
    if (!write(path, isMarking ? toMarkingFile(m_session.work()) : document.toCommaFile(), &document))
        return false;
    noteRecentFile(document.source().path());
    if (!isMarking && isFirstSaveOfComments(document))
        m_session.notices().post(
            {Topic::Saved,
             tr("Locks and notes are saved as comments after the board's nine lines, so a program that reads nine lines still gets the board.")});
    return true;
}

bool Saver::write(const QString& path, const std::optional<QByteArray>& bytes, Document* document)
{
    std::optional<io::SaveError> error =
        io::SaveError{tr("it is too large for this format, or there is no room for a temporary file")};
    if (bytes)
        error = document ? document->save(path, *bytes) : io::saveSafely(path, *bytes);
    if (error)
        m_prompter.ask({tr("“%1” could not be saved: %2.").arg(nameOf(path), error->reason),
                        tr("Nothing on disk was changed. Try another name or another folder.")});
    else
        m_session.notices().flash(tr("Saved “%1”").arg(nameOf(path)));
    return !error;
}

} // namespace sudoku::ui
