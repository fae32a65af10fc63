#include "ui/collection/collection.h"

#include <algorithm>

namespace sudoku::ui {

static_assert(static_cast<int>(Outcome::Solved) == static_cast<int>(Verdict::Solved)
              && static_cast<int>(Outcome::Conflict) == static_cast<int>(Verdict::Conflict));

void Collection::addFile(const QString& path, const QString& label)
{
    m_files.append({path, label, size()});
}

void Collection::add(const io::Record& record)
{
    m_entries.push_back(pack(record));
}

void Collection::append(const Collection& more)
{
    for (const File& file : more.m_files)
        m_files.append({file.path, file.label, size() + file.firstRecord});
    for (Entry entry : more.m_entries) {
        entry.titleStart += m_titles.size();
        entry.error += m_errors.size();
        m_entries.push_back(entry);
    }
    m_titles += more.m_titles;
    m_errors.insert(m_errors.end(), more.m_errors.begin(), more.m_errors.end());
    std::ranges::transform(m_counts, more.m_counts, m_counts.begin(), std::plus());
}

void Collection::replace(qsizetype index, const io::Record& record)
{
    --m_counts[static_cast<std::size_t>(outcome(index))];
    m_entries[index] = pack(record);
}

io::Record Collection::record(qsizetype index) const
{
    const Entry& entry = m_entries[index];
    Board::Values values;
    for (int cell = 0; cell < cellCount; ++cell)
        values[cell] = (entry.cellPairs[cell / 2] >> (cell % 2 * 4)) & 0xF;
    io::Record record{Board(values), entry.line,
                      QString::fromUtf8(m_titles.data() + entry.titleStart, entry.titleLength)};
    if (entry.outcome == Outcome::Unreadable)
        record.error = m_errors[entry.error];
    return record;
}

const Collection::File& Collection::fileOf(qsizetype index) const
{
    return *(std::ranges::upper_bound(m_files, index, {}, &File::firstRecord) - 1);
}

bool Collection::isAloneInItsFile(qsizetype index) const
{
    return fileOf(index).firstRecord == index
           && (index + 1 == size() || fileOf(index + 1).firstRecord > index);
}

Collection::Entry Collection::pack(const io::Record& record)
{
    Entry entry{.line = record.line, .outcome = static_cast<Outcome>(verdictOf(record.board))};
    const Board::Values& values = record.board.values();
    for (int pair = 0; pair < cellCount / 2; ++pair)
        entry.cellPairs[pair] = values[2 * pair] | values[2 * pair + 1] << 4;
    entry.cellPairs.back() = values.back();

    if (!record.title.isEmpty()) {
        entry.titleStart = m_titles.size();
        m_titles += record.title.toStdString();
        entry.titleLength = m_titles.size() - entry.titleStart;
    }
    if (record.error) {
        entry.outcome = Outcome::Unreadable;
        entry.error = m_errors.size();
        m_errors.push_back(*record.error);
    }
    ++m_counts[static_cast<std::size_t>(entry.outcome)];
    return entry;
}

} // namespace sudoku::ui
