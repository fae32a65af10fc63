#include "core/io/text/comment_queue.h"

#include "core/io/comma/comments.h"

namespace sudoku::io {

CommentQueue::CommentQueue(bool warnsOfMisfits)
    : m_warnsOfMisfits(warnsOfMisfits)
{
}

void CommentQueue::add(qint64 number, const QString& text)
{
    // Up to a thousand rows wait to be judged together, and their boards cannot have more comments than this.
    constexpr std::size_t mostComments = 10'000;
    constexpr qsizetype longestComment = 1000;
    // A spreadsheet may have put the line in quotes.
    QString line = text.left(longestComment).trimmed();
    if (line.startsWith('"'))
        line.remove('"');
    if (m_comments.size() < mostComments && (isTitleLine(text) || isStateLine(line)))
        m_comments.push_back({number, line});
}

void CommentQueue::attachTo(Record& record, qint64 nextLine)
{
    const bool hasCandidates = std::ranges::count(record.warnings, Cause::Candidates, &Diagnostic::cause) > 0;
    bool hasTitleLine = std::exchange(m_titleAwaitsRecord, false);
    bool allFit = true;
    for (; !m_comments.empty() && m_comments.front().line < nextLine; m_comments.pop_front()) {
        const auto& [line, text] = m_comments.front();
        if (isTitleLine(text))
            (line < record.line ? hasTitleLine : m_titleAwaitsRecord) = true;
        else if ((line > record.line || m_isFirst) && !(hasCandidates && text.startsWith(u"# notes"))
                 && !addStateLine(record, text))
            allFit = false;
    }
    m_isFirst = false;
    record.hasTitleLine = record.hasTitleLine || (hasTitleLine && !record.title.isEmpty());
    if (!allFit && m_warnsOfMisfits && !record.error)
        record.warnings.append({Cause::Misfits});
}

} // namespace sudoku::io
