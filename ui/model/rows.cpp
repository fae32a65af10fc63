#include "ui/model/rows.h"

#include "ui/model/document.h"

namespace sudoku::ui {

qsizetype ListRows::size() const
{
    return m_list.size();
}

io::Record ListRows::record(qsizetype index) const
{
    return m_list.record(index);
}

std::optional<Board> ListRows::board(qsizetype index) const
{
    return m_list.board(index);
}

BoardState ListRows::state(qsizetype index) const
{
    const BoardList::File& listed = m_list.fileOf(index);
    if (!m_lastRead || m_lastRead->path != listed.path || m_lastRead->stamp != listed.stamp)
        m_lastRead =
            BoardFile::read(listed.path).value_or(BoardFile{.path = listed.path, .stamp = listed.stamp});
    const bool isSame =
        m_lastRead->stamp == listed.stamp && m_lastRead->records.size() == m_list.recordCountOf(listed);
    return isSame ? m_lastRead->stateOf(index - listed.firstRecord).state : m_list.record(index).state();
}

QString ListRows::name(qsizetype index) const
{
    const io::Record record = m_list.record(index);
    const BoardList::File& file = m_list.fileOf(index);
    const qsizetype end = file.firstRecord + m_list.recordCountOf(file);
    const auto sharesPart = [&](qsizetype other) {
        return other >= file.firstRecord && other < end && m_list.record(other).part == record.part;
    };
    QStringList path{m_list.fileCount() == 1 && end > 1 ? QString() : file.label, record.part};
    path.removeAll({});
    if (!sharesPart(index - 1) && !sharesPart(index + 1) && !path.isEmpty())
        return path.join('/');
    const QString name =
        record.title.isEmpty() ? Rows::tr("Board %1").arg(index - file.firstRecord + 1) : record.title;
    return path.isEmpty() ? name : path.join('/') + ": " + name;
}

std::pair<QString, qsizetype> ListRows::place(qsizetype index) const
{
    const BoardList::File& file = m_list.fileOf(index);
    return {file.label, index - file.firstRecord + 1};
}

qsizetype DocumentRows::size() const
{
    return m_document.items().size();
}

io::Record DocumentRows::record(qsizetype index) const
{
    const Item& one = *m_document.items()[index];
    io::Record record = one.origin ? *one.origin : io::Record();
    record.board = one.state.board;
    record.title = one.title;
    if (!one.isUnreadable())
        record.error.reset();

    // Of the cells that were doubtful, some may have been settled.
    record.doubts.clear();
    record.warnings = io::apartFromDoubts(record.warnings);
    for (const Cell cell : allCells) {
        if (const auto doubt = one.state.doubts[cell.index()])
            record.doubts.append({cell, doubt->secondReading});
    }
    if (!record.doubts.isEmpty())
        record.warnings << io::warningOf(record.doubts);
    return record;
}

std::optional<Board> DocumentRows::board(qsizetype index) const
{
    const Item& one = *m_document.items()[index];
    return one.isUnreadable() ? std::nullopt : std::optional(one.state.board);
}

std::optional<Board> DocumentRows::puzzle(qsizetype index) const
{
    return board(index) ? std::optional(m_document.items()[index]->state.puzzle()) : std::nullopt;
}

BoardState DocumentRows::state(qsizetype index) const
{
    return m_document.items()[index]->state;
}

QString DocumentRows::name(qsizetype index) const
{
    const QString& title = m_document.items()[index]->title;
    return title.isEmpty() ? Rows::tr("Board %1").arg(index + 1) : title;
}

std::pair<QString, qsizetype> DocumentRows::place(qsizetype index) const
{
    return {m_document.name(), index + 1};
}

} // namespace sudoku::ui
