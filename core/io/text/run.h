#pragma once

#include "core/io/text/entry.h"
#include "core/io/text/output.h"

namespace sudoku::io {

/// Gathers rows that follow each other, so that they can be judged whole. Past a thousand rows, or when a
/// person is typing them, it gives a board for every nine.
class Run
{
public:
    explicit Run(Output& output, bool interactive = false);

    void add(Row row);
    void addGap(bool emptyLine);
    void end();

    std::size_t size() const { return m_entries.size(); }
    bool isStreaming() const { return m_streaming; }
    bool hasNoPadding() const { return m_padding == 0 && m_blanksInARow == 0; }

private:
    void overflow();
    void stream(Entry entry);
    bool endsWithWholeGrids() const;

    Output& m_output;
    bool m_interactive;
    bool m_streaming;
    std::vector<Entry> m_entries;
    Entry::Gap m_gap;
    int m_blanksInARow = 0;
    // While streaming:
    std::size_t m_padding = 0; ///< the blank rows that stand between two grids
    std::size_t m_paddingLeft = 0;
    bool m_dashesAreRules = false;
};

} // namespace sudoku::io
