#pragma once

#include "core/io/record.h"

#include <QList>

#include <algorithm>
#include <list>
#include <utility>

namespace sudoku::io {

/// The queue between the stages, which may find several records at once, and the reader, which yields one.
class Output
{
public:
    void add(Record record)
    {
        if (QString title = std::exchange(m_nextTitle, {}); record.title.isEmpty())
            record.title = std::move(title);
        m_records.push_back(std::move(record));
        ++m_total;
    }

    void warn(const ReadError& warning)
    {
        if (std::ranges::count(m_warnings, warning.cause, &ReadError::cause) == 0)
            m_warnings << warning;
    }

    /// For the next record, unless it has a title of its own.
    void setNextTitle(const QString& title) { m_nextTitle = title; }
    bool hasNextTitle() const { return !m_nextTitle.isEmpty(); }

    Record take()
    {
        Record record = std::move(m_records.front());
        m_records.pop_front();
        return record;
    }
    std::list<Record> takeAll() { return std::exchange(m_records, {}); }

    bool empty() const { return m_records.empty(); }
    qint64 total() const { return m_total; }
    const QList<ReadError>& warnings() const { return m_warnings; }

private:
    std::list<Record> m_records;
    QList<ReadError> m_warnings;
    QString m_nextTitle;
    qint64 m_total = 0;
};

} // namespace sudoku::io
