#include "core/io/text/run.h"

#include "core/io/text/judge.h"

namespace sudoku::io {

namespace {

constexpr std::size_t mostJudgedWhole = 1000;

/// Two boards cannot need more; a spreadsheet may well have a million after its last row.
constexpr int mostBlanksInARow = 27;

/// The most blank rows that follow every nine rows.
std::size_t regularPadding(Entries rows)
{
    for (std::size_t padding = 3; padding > 0; --padding) {
        bool fits = true;
        for (std::size_t at = 0; at < rows.size(); ++at)
            fits = fits && (at % (9 + padding) < 9 || rows[at].isBlank());
        if (fits)
            return padding;
    }
    return 0;
}

} // namespace

Run::Run(Output& output, bool interactive)
    : m_output(output)
    , m_interactive(interactive)
    , m_streaming(interactive)
{
}

void Run::add(Row row)
{
    m_blanksInARow = row.kind == Row::Blank ? std::min(m_blanksInARow + 1, mostBlanksInARow + 1) : 0;
    if (m_blanksInARow > mostBlanksInARow)
        return;
    Entry entry{std::exchange(m_gap, {}), std::move(row)};
    if (m_streaming) {
        stream(std::move(entry));
        return;
    }
    m_entries.push_back(std::move(entry));
    if (m_entries.size() > mostJudgedWhole)
        overflow();
}

void Run::addGap(bool emptyLine)
{
    const bool midBand = m_entries.size() % 3 != 0 && m_entries.size() > 1 && !m_entries[1].gap;
    if (m_streaming ? m_entries.empty() || midBand : endsWithWholeGrids())
        end();
    m_gap.lines = std::min(m_gap.lines + 1, 9);
    m_gap.hasEmptyLine = m_gap.hasEmptyLine || emptyLine;
}

void Run::end()
{
    if (!m_streaming)
        judge(std::move(m_entries), m_output);
    else if (!std::ranges::all_of(m_entries, &Entry::isBlank))
        m_output.add(Record::failed({m_interactive ? Cause::RowCount : Cause::RowsLeftOver,
                                     {m_entries[0].row.line},
                                     std::ssize(m_entries)}));
    m_entries.clear();
    m_gap = {};
    m_blanksInARow = 0;
    m_streaming = m_interactive;
}

/// Whether the gap that comes now surely ends a grid, so that nothing after it can change the judgement.
bool Run::endsWithWholeGrids() const
{
    if (m_entries.size() < 9)
        return false;
    const Entries last = Entries(m_entries).last(9);
    const bool unbroken =
        std::ranges::none_of(last.subspan(1), [](const Entry& entry) { return bool(entry.gap); });
    const bool dashes = std::ranges::any_of(last, [](const Entry& entry) {
        return entry.row.kind == Row::Count || (entry.isBlank() && entry.row.filler() != 0);
    });
    return unbroken && !dashes;
}

void Run::overflow()
{
    std::vector<Entry> entries = std::exchange(m_entries, {});

    // Grids with wider gaps between them than within need not stream: judge those that are complete.
    const auto inner = entries.rend() - 1;
    const auto widest = std::ranges::max_element(entries.rbegin(), inner, {}, &Entry::gap);
    const auto isNarrower = [&](const Entry& entry) { return entry.gap && entry.gap != widest->gap; };
    if (widest - entries.rbegin() < 100 && std::any_of(entries.rbegin(), inner, isNarrower)) {
        const auto cut = widest.base() - 1;
        m_entries.assign(std::make_move_iterator(cut), std::make_move_iterator(entries.end()));
        entries.erase(cut, entries.end());
        judge(std::move(entries), m_output);
        return;
    }

    const auto blank = std::ranges::find_if(entries, &Entry::isBlank);
    m_dashesAreRules = blank != entries.end() && isRuleIn(entries, blank->row);
    const Row& first = entries[0].row;
    const bool hasHeader =
        first.kind == Row::Count || (first.headerOffset() && first.fields[0].symbol != '1');
    Entries rows = Entries(entries).subspan(hasHeader ? 1 : 0);
    for (std::size_t lead = 1; rows[lead - 1].isBlank(); ++lead) {
        if (regularPadding(rows.subspan(lead)) > regularPadding(rows)) {
            rows = rows.subspan(lead);
            lead = 0;
        }
    }
    m_padding = regularPadding(rows);
    m_paddingLeft = 0;
    m_streaming = true;
    for (const Entry& entry : rows)
        stream(entry);
}

void Run::stream(Entry entry)
{
    if (entry.isBlank() && m_dashesAreRules && entry.row.filler() != 0)
        return;
    if (m_entries.empty()) {
        if (entry.isBlank() && m_paddingLeft > 0) {
            --m_paddingLeft;
            return;
        }
        if (entry.row.kind == Row::Count)
            return;
    }
    m_entries.push_back(std::move(entry));
    if (m_entries.size() < 9)
        return;
    if (const Entry* stray = strayGap(m_entries))
        m_output.add(Record::failed({Cause::StrayGap, {stray->row.line - 1}}));
    else if (m_interactive
             || !std::ranges::all_of(m_entries, &Entry::isBlank)) // else the empty rest of a sheet
        m_output.add(gridAt(m_entries));
    m_entries.clear();
    m_paddingLeft = m_padding;
}

} // namespace sudoku::io
