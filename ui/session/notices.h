#pragma once

#include <QList>
#include <QObject>

#include <functional>
#include <optional>

namespace sudoku::ui {

/// What a notice is about. There is at most one notice on each topic.
enum class Topic {
    Opening,       ///< files are being read, to be opened
    Rereading,     ///< the open files are being read again
    ReadingPuzzle, ///< the puzzle to mark against is being read
    Pasting,
    BoardRead,   ///< the error or the warnings that came with the board
    FileChanged, ///< what is open no longer matches its files
    ListStopped, ///< the user stopped the reading
    ListFull,    ///< there were more boards than a list holds
    LessonInDoubt,
    Marking,
    Removed,
    Restored,
    Saved,
    WorkWaiting,
    Unprotected, ///< the recovery file cannot be written
    Language,
    Passing, ///< a message for the status line, while that is hidden
};

/// What the user should know, but need not answer.
struct Notice {
    Topic topic = Topic::Passing;
    QString text;
    QString offer; ///< the text of a button, if there is one
    std::function<void()> accept;
    std::optional<int> percent; ///< of work in progress; such a notice cannot be dismissed
};

/// The notices that stand. Each lasts until its cause is gone or it is dismissed; one never erases another.
class Notices : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    /// The oldest comes first.
    const QList<Notice>& all() const { return m_notices; }
    /// Empty if there is no such notice.
    QString textOn(Topic topic) const;

    /// Takes the place of the notice on the same topic.
    void post(const Notice& notice);
    void withdraw(Topic topic);
    /// Does not emit changed(), so that the notice's button is not replaced in the middle of a click.
    void setProgress(Topic topic, int percent);

    /// Says for a few seconds what a command has done.
    void flash(const QString& text) { emit flashed(text); }

signals:
    void changed();
    /// Comes after changed(), for a text that is new.
    void posted(const QString& text);
    void progressChanged(sudoku::ui::Topic topic, int percent);
    void flashed(const QString& text);

private:
    QList<Notice> m_notices;
};

} // namespace sudoku::ui
