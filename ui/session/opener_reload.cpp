// The part of the Opener that brings a board up to date with its file.

#include "core/words/read_words.h"
#include "ui/session/open_list.h"
#include "ui/session/opener.h"
#include "ui/session/session.h"

namespace sudoku::ui {

namespace {

/// The same for two sources only if the file had the same content.
QByteArray versionOf(const Source& source)
{
    return source.digest.isEmpty() ? QByteArray::number(source.stamp.touched) : source.digest;
}

} // namespace

void Opener::reload()
{
    Document& own = m_session.userDocument();
    const Source& source = own.source();
    if (source.path.isEmpty())
        return;
    if (const std::optional<BoardFile> file = presentVersionOf(source.path)) {
        follow(*file);
        return;
    }
    const FileStamp stamp = FileStamp::of(source.path);
    if (!source.stamp.isKnown() || stamp == source.stamp)
        return;
    if (own.savedItems().size() == 1 || !stamp.isKnown()) {
        tellOfUnreadChange(stamp);
        return;
    }
    // A large collection is read again in the background, which ends here once more.
    const bool isRead = m_rereading && m_rereading->state() != OpenList::State::Reading;
    if (!m_rereading || (isRead && m_rereading->boards().fileOf(0).stamp != stamp)) {
        m_rereading = std::make_unique<OpenList>(QStringList{source.path});
        connect(
            m_rereading.get(), &OpenList::changed, this,
            [this] {
                if (!m_prompter.isAsking())
                    reload();
            },
            Qt::QueuedConnection);
    } else if (isRead && m_rereading->editableFiles().isEmpty()) {
        tellOfUnreadChange(stamp);
    } else if (isRead) {
        follow(BoardFile(m_rereading->editableFiles()[0]));
    }
}

void Opener::tellOfUnreadChange(FileStamp stamp)
{
    if (!isNews("unread " + versionOf({.stamp = stamp})))
        return;
    m_session.userDocument().setLastCopy(!m_session.userDocument().source().gaveNoBoard);
    m_session.notices().post(
        {Topic::FileChanged, tr("The file has changed on disk. Open it again to see the changes.")});
}

std::optional<BoardFile> Opener::presentVersionOf(const QString& path) const
{
    if (std::optional<BoardFile> file = BoardFile::read(path))
        return file;
    // A large file is at hand only if the list has read it again.
    const OpenList* list = m_session.list();
    const BoardList::File* listed = list ? list->boards().findFile(path) : nullptr;
    if (!listed || listed->stamp == m_session.userDocument().source().stamp
        || listed->stamp != FileStamp::of(path))
        return std::nullopt;
    return BoardFile::fromList(list->boards(), *listed);
}

void Opener::follow(const BoardFile& file)
{
    Document& own = m_session.userDocument();
    Source source = own.source();
    const QByteArray version = versionOf(file.sourceOf(0));
    const bool hasGrown =
        !m_session.list() && source.recordCount == 1 && !file.isArchive
        && std::ranges::count_if(file.records, [](const io::Record& record) { return !record.error; }) > 1;
    const bool news = isNews(version);
    if (version == versionOf(source)) {
        source.stamp = file.stamp;
        own.relocate(source);
        m_session.notices().withdraw(Topic::FileChanged);
    } else if (news && (own.savedItems().size() > 1 || hasGrown)) {
        followAll(file);
    } else if (news) {
        followOne(file);
    }
}

void Opener::followAll(const BoardFile& file)
{
    Document& own = m_session.userDocument();
    Notices& notices = m_session.notices();
    own.setLastCopy(!file.holdsAll(own.savedItems()));
    if (file.isArchive || std::ranges::all_of(file.records, [](const io::Record& record) {
            return record.error.has_value();
        })) {
        notices.post({Topic::FileChanged, tr("The file has changed on disk, and the list stays as it was.")});
        return;
    }
    notices.withdraw(Topic::FileChanged);
    if (own.isEdited() && !mayReload())
        return;

    const Item& shown = own.currentItem();
    const io::Record record = shown.origin ? *shown.origin : io::Record{.title = shown.title};
    const std::optional<qint64> index =
        file.findAgain(sourceOf({}, {}, record, own.current(), own.items().size()), own.board());
    own.reload(file.items(), file.source(), index.value_or(std::min(own.current(), file.records.size() - 1)));
    if (index)
        notices.flash(tr("The file has changed on disk, and the list has followed it."));
    else
        notices.post(
            {Topic::FileChanged,
             tr("The file has changed on disk, and the board that was on show is no longer in it. Undo brings it back.")});
}

void Opener::followOne(const BoardFile& file)
{
    Document& own = m_session.userDocument();
    Notices& notices = m_session.notices();
    Source source = own.source();
    const Item saved = *own.savedItems()[0];
    const std::optional<qint64> index = file.findAgain(source, saved.state.board);
    const io::Record& record = file.records[index.value_or(0)];
    if (index && record.error && source.gaveNoBoard) {
        source = file.sourceOf(*index);
        source.gaveNoBoard = true;
        own.relocate(source);
        tellOfRecord(record, record.warnings);
        return;
    }
    own.setLastCopy(!source.gaveNoBoard && !file.holdsAll(own.savedItems()));
    if (!index || record.error) {
        const bool hasCause = record.error && (index || file.records.size() == 1);
        notices.post({Topic::FileChanged, tr("The file has changed on disk, and the board stays as it was.")
                                              + ' '
                                              + (hasCause ? ReadWords::placeAndCause(*record.error) + '.'
                                                          : tr("It was not found there again."))});
        return;
    }

    notices.withdraw(Topic::FileChanged);
    const Item now = file.stateOf(*index);
    source = file.sourceOf(*index);
    if (now.savesAs(saved)) {
        own.relocate(source);
    } else if (!own.isEdited() || mayReload()) {
        own.reload(listOf(now), source);
        notices.flash(tr("The file has changed on disk, and the board has followed it."));
        tellOfRecord(record, file.warningsOf(*index));
    }
}

bool Opener::isNews(const QByteArray& version)
{
    return std::exchange(m_seenVersion, version) != version;
}

bool Opener::mayReload()
{
    const Session::UserDocumentOnShow onShow(m_session);
    return m_prompter.ask(
               {tr("“%1” has changed on disk.").arg(m_session.userDocument().name()),
                tr("The board here has unsaved changes too. Undo brings them back after a reload."),
                {Choice::KeepMine, Choice::Reload}})
           == Choice::Reload;
}

} // namespace sudoku::ui
