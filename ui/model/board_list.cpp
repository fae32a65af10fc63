#include "ui/model/board_list.h"

#include <algorithm>

namespace sudoku::ui {

void BoardList::addFile(const File& file)
{
    m_fileIndices.insert(file.path, m_files.size());
    m_files.append({file.path, file.label, file.stamp, size()});
}

void BoardList::add(const io::Record& record)
{
    m_records.push_back(pack(record));
}

void BoardList::append(const BoardList& more)
{
    for (const File& file : more.m_files) {
        addFile(file);
        m_files.last().firstRecord += file.firstRecord;
    }
    for (PackedRecord packed : more.m_records) {
        packed.titleStart += m_titles.size();
        packed.extras += packed.extras == 0 ? 0 : m_extras.size();
        m_records.push_back(packed);
    }
    m_titles += more.m_titles;
    m_extras.insert(m_extras.end(), more.m_extras.begin(), more.m_extras.end());
    m_warnedCount += more.m_warnedCount;
    m_errorCount += more.m_errorCount;
}

Board BoardList::PackedRecord::board() const
{
    Board::Values values;
    for (std::size_t pair = 0; pair < cellCount / 2; ++pair) {
        values[2 * pair] = cellPairs[pair] & 0xF;
        values[2 * pair + 1] = cellPairs[pair] >> 4;
    }
    values.back() = cellPairs.back();
    return Board(values);
}

std::optional<Board> BoardList::board(qsizetype index) const
{
    const PackedRecord& packed = m_records[index];
    return packed.isError ? std::nullopt : std::optional(packed.board());
}

io::Record BoardList::record(qsizetype index) const
{
    const PackedRecord& packed = m_records[index];
    io::Record record{packed.board(), packed.line,
                      QString::fromUtf8(m_titles.data() + packed.titleStart, packed.titleLength)};
    if (packed.extras > 0) {
        const Extras& extras = m_extras[packed.extras - 1];
        record.error = extras.error;
        record.warnings = extras.warnings;
        record.part = extras.part;
        record.notes = extras.notes;
        record.doubts = extras.doubts;
        record.picture = extras.picture;
    }
    return record;
}

const BoardList::File& BoardList::fileOf(qsizetype index) const
{
    return *(std::ranges::upper_bound(m_files, index, {}, &File::firstRecord) - 1);
}

std::optional<qsizetype> BoardList::firstBoard() const
{
    for (qsizetype index = 0; index < size(); ++index) {
        if (!m_records[index].isError)
            return index;
    }
    return std::nullopt;
}

const BoardList::File* BoardList::findFile(const QString& path) const
{
    const auto found = m_fileIndices.find(path);
    return found == m_fileIndices.end() ? nullptr : &m_files[*found];
}

qsizetype BoardList::recordCountOf(const File& file) const
{
    return (&file == &m_files.last() ? size() : (&file + 1)->firstRecord) - file.firstRecord;
}

BoardList::PackedRecord BoardList::pack(const io::Record& record)
{
    PackedRecord packed{.line = record.line, .isError = record.error.has_value()};
    const Board::Values& values = record.board.values();
    for (int pair = 0; pair < cellCount / 2; ++pair)
        packed.cellPairs[pair] = values[2 * pair] | values[2 * pair + 1] << 4;
    packed.cellPairs.back() = values.back();

    if (!record.title.isEmpty()) {
        packed.titleStart = m_titles.size();
        m_titles += record.title.toStdString();
        packed.titleLength = m_titles.size() - packed.titleStart;
    }
    if (record.error || !record.warnings.isEmpty() || !record.part.isEmpty() || !record.notes.isEmpty()
        || record.picture.hasGrid()) {
        Extras extras{record.error, record.warnings, record.part,
                      record.notes, record.doubts,   record.picture};
        if (m_extras.empty() || m_extras.back() != extras)
            m_extras.push_back(std::move(extras));
        packed.extras = m_extras.size();
    }
    m_warnedCount += static_cast<int>(!record.warnings.isEmpty());
    m_errorCount += static_cast<int>(packed.isError);
    return packed;
}

} // namespace sudoku::ui
