#pragma once

#include "ui/model/board_file.h"
#include "ui/session/background.h"
#include "ui/session/pasted.h"
#include "ui/session/prompter.h"

#include <QTimer>

#include <memory>

namespace sudoku::ui {

class OpenList;
class Recovery;
class Saver;
class Session;

/// The one way in for a board. Each function reads, then confirms, then commits: what is open stays as it is
/// until there is something to replace it with and the user has agreed.
class Opener : public QObject
{
    Q_OBJECT

public:
    Opener(Session& session, Prompter& prompter, Saver& saver, Recovery& recovery);
    ~Opener() override;

    /// Opens the files of the command line; with none, restores the work that a crash left.
    void start(const QStringList& paths);

    /// Files, folders, or both. One file becomes the user's document, unless it is an archive or has too many
    /// boards. Anything else becomes a list that cannot be edited.
    void open(const QStringList& paths);
    /// The same, but several boards may be added to the document instead, if the user wants that.
    void drop(const QStringList& paths);
    /// Hands the file to `use`, and leaves what is open alone.
    void readAside(const QString& path, const std::function<void(const BoardFile&)>& use);
    /// A board that comes from no file.
    void openBoard(const BoardState& state, const QString& name);
    /// A record of the list.
    void openRecord(qsizetype index);

    /// Puts the board that is offered on the board on show, or offers to add several; as one undo step.
    void paste(const Offered& offered);
    /// The same for the grid that the user has pointed out on a picture.
    void readWithin(const io::Picture& picture, const io::Corners& corners);

    /// Brings the user's board up to date with its file, if that has changed.
    void reload();

    /// Takes up the newest work that a crash left.
    void restore();
    bool canRestore() const;

    /// Whether something is being read that is not open yet.
    bool isReading() const { return m_incoming || m_pasting.isRunning() || m_pasted; }

signals:
    /// The user wants to point out the grid on a picture in which none was found.
    void cornersWanted(const sudoku::io::Picture& picture);

private:
    void pasteWhenRead(const Task<Pasted>::Job& job);
    void commitPaste(const Pasted& pasted);

    /// Returns false if the user wants what was dropped to be opened, or if it cannot be added.
    bool settleDrop();
    /// Adds them if the user agrees.
    Choice askToAdd(const Items& items, Choice alternative);

    void openAlone(const BoardFile& file);
    void openWhole(const BoardFile& file);
    /// Once all of a list is read and it turns out to fit in a document, it becomes one.
    void makeListEditable();
    void startReading(const QStringList& paths);
    void takeWhatWasRead();
    void adoptIncoming();
    void stopReading();
    void commitRecord(qsizetype index);
    bool acceptsPartOf(const QString& path, io::Diagnostic error);
    /// Says why a picture gave no board, and offers to place the corners. That starts afresh with `source`,
    /// if there is one. False for any other record.
    bool offerCorners(const io::Record& record, const std::optional<Source>& source = {});
    void tellOfRecord(const io::Record& record, const QList<io::Diagnostic>& warnings);

    std::optional<BoardFile> presentVersionOf(const QString& path) const;
    void follow(const BoardFile& file);
    void followOne(const BoardFile& file);
    void followAll(const BoardFile& file);
    void tellOfUnreadChange(FileStamp stamp);
    /// False for the version of the file that was last dealt with, so that the user is told of each only
    /// once.
    bool isNews(const QByteArray& version);
    bool mayReload();
    void offerWaitingWork();

    Session& m_session;
    Prompter& m_prompter;
    Saver& m_saver;
    Recovery& m_recovery;

    std::unique_ptr<OpenList> m_incoming;
    bool m_mayAddIncoming = false;
    std::function<void(const BoardFile&)> m_useOfIncoming; ///< if it is only read aside
    std::unique_ptr<OpenList> m_rereading;                 ///< the changed file of a large document
    Task<Pasted> m_pasting;
    std::optional<Pasted> m_pasted; ///< read, and waiting for an open question to be answered
    QTimer m_afterQuestion;
    QByteArray m_seenVersion;
};

} // namespace sudoku::ui
