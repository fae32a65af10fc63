#include "core/io/text/padding.h"

#include "core/io/text/grid.h"

#include <list>

namespace sudoku::io {

namespace {

/// One way to read a run from some entry to its end: a chain of grids. Readings share their tails.
struct Reading {
    NineRows rows{};
    const Row* header = nullptr;
    const Reading* rest = nullptr;
};

/// The cheapest reading from an entry on, and an equally cheap one that gives other boards.
struct Best {
    std::optional<int> cost;
    const Reading* reading = nullptr;
    const Reading* rival = nullptr;
};

bool sameRows(const NineRows& a, const NineRows& b)
{
    return std::ranges::equal(a, b, [](const Row* x, const Row* y) {
        return x == y || (x->kind == Row::Blank && y->kind == Row::Blank);
    });
}

bool sameBoards(const Reading* a, const Reading* b)
{
    for (; a && b && a != b; a = a->rest, b = b->rest) {
        if (!sameRows(a->rows, b->rows))
            return false;
    }
    return a == b;
}

/// Whether a blank row is just what an empty row of these grids would look like.
bool blanksLookLikeRows(Entries run)
{
    const char filler = std::ranges::find_if(run, &Entry::isBlank)->row.filler();
    return std::ranges::any_of(run, [&](const Entry& entry) {
        const Fields& fields = entry.row.fields;
        return !entry.isBlank() && !entry.row.headerOffset()
               && (filler != 0 || countOf(fields, Field::Mark) == 0)
               && std::ranges::count(fields, filler, &Field::symbol)
                      > (filler == 0 ? std::ssize(fields) - 9 : 0);
    });
}

/// Works from the end of the run to its start. Each blank row that is taken as a row costs 1.
class Search
{
public:
    explicit Search(Entries run)
        : m_run(run)
        , m_best(run.size())
        , m_blanksLookLikeRows(blanksLookLikeRows(run))
    {
        m_best.push_back({.cost = 0});
        for (std::size_t at = run.size(); at-- > 0;) {
            if (run[at].isBlank())
                m_best[at] = m_best[at + 1];
            tryGrids(at, at, nullptr, 0);
            if (run[at].row.headerOffset())
                tryHeader(at);
        }
    }

    const Best& result() const { return m_best.front(); }

private:
    void tryHeader(std::size_t at)
    {
        // Where it looks like the other rows, a blank row is as likely as a first row of 1 to 9, so
        // the two readings tie; and a row that starts with 0 can only be a header.
        const Row& header = m_run[at].row;
        const bool fromZero = header.fields[*header.headerOffset()].symbol == '0';
        const int bonus = m_blanksLookLikeRows ? 1 + static_cast<int>(fromZero) : 0;
        for (std::size_t start = at + 1; start < m_run.size(); ++start) {
            tryGrids(at, start, &header, -bonus);
            if (!m_run[start].isBlank())
                break;
        }
    }

    /// Padding inside a grid is regular: none, the same between all bands, or after every row.
    void tryGrids(std::size_t at, std::size_t start, const Row* header, int cost)
    {
        for (const auto& [period, padding] : {std::pair{3, 0}, {1, 0}, {3, 1}, {3, 2}, {1, 1}})
            tryGrid(at, start, {.header = header}, cost, period, padding);
    }

    void tryGrid(std::size_t at, std::size_t next, Reading reading, int cost, int period, int padding)
    {
        for (int row = 0; row < 9; ++row) {
            const bool atBreak = row > 0 && row % period == 0;
            for (int skipped = 0; atBreak && skipped < padding; ++skipped) {
                if (next == m_run.size() || !m_run[next++].isBlank())
                    return;
            }
            if (next == m_run.size())
                return;
            const bool hasGap = row > 0 && m_run[next].gap;
            if ((hasGap && !atBreak) || (!hasGap && atBreak && period == 1 && padding == 0))
                return;
            cost += static_cast<int>(m_run[next].isBlank());
            reading.rows[row] = &m_run[next++].row;
        }
        const Best& rest = m_best[next];
        if (!rest.cost)
            return;
        offer(m_best[at], cost + *rest.cost, reading, rest.reading);
        if (rest.rival)
            offer(m_best[at], cost + *rest.cost, reading, rest.rival);
    }

    void offer(Best& best, int cost, Reading reading, const Reading* rest)
    {
        reading.rest = rest;
        if (!best.cost || cost < *best.cost)
            best = {cost, &m_readings.emplace_back(reading)};
        else if (cost == *best.cost && !best.rival && !sameBoards(best.reading, &reading))
            best.rival = &m_readings.emplace_back(reading);
    }

    Entries m_run;
    std::vector<Best> m_best;
    std::list<Reading> m_readings;
    bool m_blanksLookLikeRows;
};

} // namespace

bool readWithBlankRows(Entries run, Output& output)
{
    const Search search(run);
    if (!search.result().cost)
        return false;
    const Reading* rival = search.result().rival;
    for (const Reading* reading = search.result().reading; reading; reading = reading->rest) {
        if (rival && !sameRows(reading->rows, rival->rows)) {
            const auto [first, second] = std::minmax(reading->rows[0]->line, rival->rows[0]->line);
            output.add(Record::failed(
                {.cause = Cause::TwoRowReadings, .place = {first}, .count = first, .other = second}));
        } else {
            output.add(gridOf(reading->rows, reading->header));
        }
        rival = rival ? rival->rest : nullptr;
    }
    return true;
}

} // namespace sudoku::io
