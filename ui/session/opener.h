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

    /// Files, folders, or both. What holds more than one record becomes the list.
    void open(const QStringList& paths);
    /// A board that comes from no file.
    void openSheet(const Sheet& sheet, const QString& name);
    /// A record of the list.
    void openRecord(qsizetype index);

    /// Puts the first board in `text` on the board on show, as one undo step. A table in `html` comes before
    /// it.
    void paste(const QString& text, const QString& html = {});

    /// Brings the user's board up to date with its file, if that has changed.
    void reload();

    /// Takes up the newest work that a crash left.
    void restore();
    bool canRestore() const;

    /// Whether something is being read that is not open yet.
    bool isReading() const { return m_incoming || m_pasting.isRunning() || m_pasted; }

private:
    void commitPaste(const Pasted& pasted);

    void openAlone(const BoardFile& file);
    void takeWhatWasRead();
    void adoptIncoming();
    void stopReading();
    void commitRecord(qsizetype index);
    bool acceptsPartOf(const QString& path, io::ReadError error);
    void tellOfRecord(const io::Record& record, const QList<io::ReadError>& warnings);

    std::optional<BoardFile> presentVersionOf(const QString& path) const;
    void follow(const BoardFile& file);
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
    Task<Pasted> m_pasting;
    std::optional<Pasted> m_pasted; ///< read, and waiting for an open question to be answered
    QTimer m_afterQuestion;
    QByteArray m_seenVersion;
};

} // namespace sudoku::ui
