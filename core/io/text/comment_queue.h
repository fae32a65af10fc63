#pragma once

#include "core/io/record.h"

#include <deque>

namespace sudoku::io {

/// Keeps the titles, locks, doubts and notes of our own format that stand in a text of another, such as a
/// saved file that went through a spreadsheet, until the records that they belong to are known.
class CommentQueue
{
public:
    explicit CommentQueue(bool warnsOfMisfits);

    /// Does nothing for any other kind of line.
    void add(qint64 number, const QString& text);
    /// Call this for each record in order. `nextLine` is where the next record starts.
    void attachTo(Record& record, qint64 nextLine);

private:
    struct Comment {
        qint64 line = 0;
        QString text;
    };

    bool m_warnsOfMisfits;
    std::deque<Comment> m_comments;
    bool m_isFirst = true;
    bool m_titleAwaitsRecord = false;
};

} // namespace sudoku::io
