#pragma once

#include <QList>
#include <QObject>

#include <functional>

namespace sudoku::ui {

/// What a notice is about. There is at most one notice on each topic.
enum class Topic {
    Reading,        ///< something is being read in the background
    BoardRead,      ///< the error or the warnings that came with the board
    FileChanged,    ///< the board no longer matches its file
    ListIncomplete, ///< not all of the list was read
    ListStale,      ///< the list no longer matches its files
    Marking,
    Restored,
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
};

/// The notices that stand. Each lasts until its cause is gone or it is dismissed; one never erases another.
class Notices : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    /// The oldest first.
    const QList<Notice>& all() const { return m_notices; }
    /// Empty if there is no such notice.
    QString textOn(Topic topic) const;

    /// Takes the place of the notice on the same topic.
    void post(const Notice& notice);
    void withdraw(Topic topic);

    /// Says for a few seconds what a command has done.
    void flash(const QString& text) { emit flashed(text); }

signals:
    void changed();
    /// Comes after changed(), for a text that is new.
    void posted(const QString& text);
    void flashed(const QString& text);

private:
    QList<Notice> m_notices;
};

} // namespace sudoku::ui
