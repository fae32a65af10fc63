#include "ui/model/board_list.h"

#include "core/words/read_words.h"
#include "ui/model/document.h"

#include <algorithm>
#include <ranges>

namespace sudoku::ui {

BoardList::BoardList(const QString& path, const QString& label)
    : m_files{{path, label}}
{
}

void BoardList::add(const io::Record& record)
{
    for (qsizetype index = size() - record.withdrawnCount(); index < size(); ++index)
        m_records[index].isWithdrawn = m_records[index].hasWarning = true;
    PackedRecord packed{.line = record.line,
                        .isError = record.error.has_value(),
                        .hasWarning = !record.warnings.isEmpty(),
                        .verdict = static_cast<std::uint8_t>(verdictOf(record.board)),
                        .hasTitleLine = record.hasTitleLine};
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
        || record.picture.hasGrid() || record.clues != Board()) {
        io::Record extras = record;
        extras.board = {};
        extras.line = 0;
        extras.title.clear();
        if (m_extras.empty() || m_extras.back() != extras)
            m_extras.push_back(std::move(extras));
        packed.extras = m_extras.size();
    }
    m_records.push_back(packed);
}

bool BoardList::append(BoardList more)
{
    if (m_records.empty()) { // the list of one large file is not held twice
        *this = std::move(more);
        return true;
    }
    const qsizetype count = std::min(more.size(), mostRecords - size());
    if (count > 0)
        m_files.append({more.m_files[0].path, more.m_files[0].label, size()});
    for (qsizetype index = 0; index < count; ++index, more.m_records.pop_front()) {
        PackedRecord& packed = m_records.emplace_back(more.m_records.front());
        packed.titleStart += m_titles.size();
        packed.extras += packed.extras == 0 ? 0 : m_extras.size();
    }
    m_titles += more.m_titles;
    std::ranges::move(more.m_extras, std::back_inserter(m_extras));
    return more.m_records.empty();
}

Item BoardList::item(qsizetype index) const
{
    const io::Record read = record(index);
    const File& file = fileOf(index);
    const auto origin = std::make_shared<Origin>(Origin::of(read));
    origin->path = file.path;
    origin->file = file.label;
    origin->number = index - file.firstRecord + 1;
    origin->name = nameOf(index, read);
    origin->isNamedByFile = m_naming != Naming::ByTitle;
    origin->batch = m_batch;
    return {read.error ? BoardState() : origin->state, origin->name, read.picture, origin};
}

Rows::Summary BoardList::summaryOf(qsizetype index) const
{
    const PackedRecord& packed = m_records[index];
    const bool hasDoubt =
        !packed.isError && (packed.isWithdrawn || (packed.hasWarning && extrasOf(index).hasDoubt()));
    return {Verdict(packed.verdict), !packed.isError, packed.hasWarning, hasDoubt,
            hasDoubt && (packed.isWithdrawn || record(index).state().isUnsure())};
}

Board BoardList::boardOf(qsizetype index) const
{
    const auto& cellPairs = m_records[index].cellPairs;
    Board::Values values;
    for (std::size_t pair = 0; pair < cellCount / 2; ++pair) {
        values[2 * pair] = cellPairs[pair] & 0xF;
        values[2 * pair + 1] = cellPairs[pair] >> 4;
    }
    values.back() = cellPairs.back();
    return Board(values);
}

io::Record BoardList::record(qsizetype index) const
{
    const PackedRecord& packed = m_records[index];
    io::Record record = extrasOf(index);
    record.board = boardOf(index);
    record.line = packed.line;
    record.title = QString::fromUtf8(m_titles.data() + packed.titleStart, packed.titleLength);
    record.hasTitleLine = packed.hasTitleLine;
    if (packed.isWithdrawn)
        record.warnings.append({io::Cause::Withdrawn});
    return record;
}

std::optional<qsizetype> BoardList::firstBoard() const
{
    const auto first = std::ranges::find(m_records, false, &PackedRecord::isError);
    return first == m_records.end() ? std::nullopt : std::optional(first - m_records.begin());
}

Items BoardList::items() const
{
    Items all;
    for (qsizetype index = 0; index < size() && size() <= Document::mostItems; ++index)
        all += listOf(item(index));
    return all;
}

const io::Record& BoardList::extrasOf(qsizetype index) const
{
    static const io::Record none;
    const quint32 extras = m_records[index].extras;
    return extras == 0 ? none : m_extras[extras - 1];
}

const BoardList::File& BoardList::fileOf(qsizetype index) const
{
    return *(std::ranges::upper_bound(m_files, index, {}, &File::firstRecord) - 1);
}

QString BoardList::nameOf(qsizetype index, const io::Record& record) const
{
    if (m_naming == Naming::ByTitle) {
        // A lone board does not take a heading as its title, so that saving it gives the bare nine lines.
        if (size() == 1 && !record.hasTitleLine)
            return {};
        return record.title.isEmpty() ? record.part : record.title;
    }
    const File& file = fileOf(index);
    QStringList path{m_naming == Naming::ByPath ? file.label : QString(), record.part};
    path.removeAll({});
    const auto sharesPath = [&](qsizetype other) {
        return other >= 0 && other < size() && &fileOf(other) == &file && extrasOf(other).part == record.part;
    };
    if (!sharesPath(index - 1) && !sharesPath(index + 1))
        return path.join('/');
    const qsizetype first =
        *std::ranges::partition_point(std::views::iota(file.firstRecord, index + 1), std::not_fn(sharesPath));
    return path.join('/') + ": "
           + (record.title.isEmpty() ? ReadWords::untitled(index - first + 1) : record.title);
}

} // namespace sudoku::ui
