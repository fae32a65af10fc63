#include "ui/model/board_list.h"

#include <algorithm>

namespace sudoku::ui {

static_assert(static_cast<int>(Outcome::Solved) == static_cast<int>(Verdict::Solved)
              && static_cast<int>(Outcome::Conflict) == static_cast<int>(Verdict::Conflict));

void BoardList::addFile(const QString& path, const QString& label)
{
    m_files.append({path, label, size()});
}

void BoardList::add(const io::Record& record)
{
    m_records.push_back(pack(record));
}

void BoardList::append(const BoardList& more)
{
    for (const File& file : more.m_files)
        m_files.append({file.path, file.label, size() + file.firstRecord});
    for (PackedRecord packed : more.m_records) {
        packed.titleStart += m_titles.size();
        packed.error += m_errors.size();
        m_records.push_back(packed);
    }
    m_titles += more.m_titles;
    m_errors.insert(m_errors.end(), more.m_errors.begin(), more.m_errors.end());
    std::ranges::transform(m_counts, more.m_counts, m_counts.begin(), std::plus());
}

void BoardList::replace(qsizetype index, const io::Record& record)
{
    --m_counts[static_cast<std::size_t>(outcome(index))];
    m_records[index] = pack(record);
}

io::Record BoardList::record(qsizetype index) const
{
    const PackedRecord& packed = m_records[index];
    Board::Values values;
    for (int cell = 0; cell < cellCount; ++cell)
        values[cell] = (packed.cellPairs[cell / 2] >> (cell % 2 * 4)) & 0xF;
    io::Record record{Board(values), packed.line,
                      QString::fromUtf8(m_titles.data() + packed.titleStart, packed.titleLength)};
    if (packed.outcome == Outcome::Unreadable)
        record.error = m_errors[packed.error];
    return record;
}

const BoardList::File& BoardList::fileOf(qsizetype index) const
{
    return *(std::ranges::upper_bound(m_files, index, {}, &File::firstRecord) - 1);
}

bool BoardList::isAloneInItsFile(qsizetype index) const
{
    return fileOf(index).firstRecord == index
           && (index + 1 == size() || fileOf(index + 1).firstRecord > index);
}

BoardList::PackedRecord BoardList::pack(const io::Record& record)
{
    PackedRecord packed{.line = record.line, .outcome = static_cast<Outcome>(verdictOf(record.board))};
    const Board::Values& values = record.board.values();
    for (int pair = 0; pair < cellCount / 2; ++pair)
        packed.cellPairs[pair] = values[2 * pair] | values[2 * pair + 1] << 4;
    packed.cellPairs.back() = values.back();

    if (!record.title.isEmpty()) {
        packed.titleStart = m_titles.size();
        m_titles += record.title.toStdString();
        packed.titleLength = m_titles.size() - packed.titleStart;
    }
    if (record.error) {
        packed.outcome = Outcome::Unreadable;
        packed.error = m_errors.size();
        m_errors.push_back(*record.error);
    }
    ++m_counts[static_cast<std::size_t>(packed.outcome)];
    return packed;
}

} // namespace sudoku::ui
