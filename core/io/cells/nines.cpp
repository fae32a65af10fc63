#include "core/io/cells/nines.h"

#include <limits>

namespace sudoku::io {

namespace {

// A reading is a path of steps from the first slice to the last, and the cheapest wins. The costs only rank
// the readings by likelihood.
constexpr int impossible = std::numeric_limits<int>::max() / 4;
constexpr int costOfBlank = 2;
constexpr int costOfUnlikelyBlank = 4; ///< where empty cells have a mark
constexpr int costOfStrayGap = 1;
constexpr int costOfLeavingOut = 1; ///< a numbering, or an odd slice
constexpr int costOfStray = 3;      ///< cheaper than padding the slice to a board with eight blanks
constexpr int costOfUnlikelyStray = 100;

/// An edge of the path: it passes over one board, or over slices that are left out.
struct Step {
    qsizetype from = 0;
    qsizetype to = 0;
    int cost = 0;
    std::optional<Nine> nine;
};

class Steps
{
public:
    Steps(const Slices& slices, NineRules rules)
        : m_slices(slices)
        , m_size(std::ssize(slices))
        , m_rules(rules)
    {
    }

    /// Returns every possible step, ordered by its first slice.
    std::vector<Step> all() const
    {
        std::vector<Step> steps;
        for (qsizetype from = 0; from < m_size; ++from) {
            // Padding inside a board is regular: none, the same between all bands, or the same after every
            // slice.
            for (const auto& [period, padding] : {std::pair{9, 0}, {3, 1}, {3, 2}, {1, 1}, {1, 2}}) {
                if (const auto step = stepOverBoard(from, period, padding))
                    steps.push_back(*step);
            }
            if (const auto step = stepOverUnused(from))
                steps.push_back(*step);
        }
        return steps;
    }

private:
    /// Whether there is a break between slice `at` and the one before it.
    bool isBreak(qsizetype at) const
    {
        return at == 0 || at == m_size || m_slices[at].gap || m_slices[at].role != Slice::Content
               || m_slices[at - 1].role != Slice::Content;
    }

    int costOfTaking(Slice::Role role) const
    {
        if (role == Slice::Blank)
            return m_rules.blanksLookLikeCells ? costOfBlank : costOfUnlikelyBlank;
        // A first row of 1 to 9 is about as rare as an empty last row, so those readings tie. A row of 0 to 8
        // costs more, since a board with blank cells has no 0.
        if (m_rules.blanksLookLikeCells && (role == Slice::FromOne || role == Slice::FromZero))
            return costOfBlank + costOfLeavingOut + static_cast<int>(role == Slice::FromZero);
        return role == Slice::Aside ? impossible : 0;
    }

    std::optional<Step> stepOverUnused(qsizetype from) const
    {
        const Slice::Role role = m_slices[from].role;
        if (role != Slice::Content)
            return Step{from, from + 1, role == Slice::Blank || role == Slice::Aside ? 0 : costOfLeavingOut};
        const auto standsApart = [&](qsizetype at, qsizetype neighbour) {
            return at == 0 || at == m_size || m_slices[at].gap || m_slices[neighbour].role == Slice::Blank
                   || m_slices[neighbour].role == Slice::Aside;
        };
        for (qsizetype to = from + 1; to <= std::min(from + 2, m_size) && standsApart(from, from - 1); ++to) {
            if (standsApart(to, to))
                return Step{from, to,
                            static_cast<int>(to - from)
                                * (m_rules.expectsStrays ? costOfStray : costOfUnlikelyStray)};
        }
        return std::nullopt;
    }

    std::optional<Step> stepOverBoard(qsizetype from, int period, int padding) const
    {
        Step step{from, from, 0, Nine()};
        int balance = 0; // slices with values, minus odd slices
        bool hasValues = false;
        for (int index = 0; index < 9; ++index) {
            for (int skipped = 0; index > 0 && index % period == 0 && skipped < padding; ++skipped) {
                if (step.to == m_size || m_slices[step.to].role != Slice::Blank)
                    return std::nullopt;
                ++step.to;
            }
            if (step.to == m_size || m_slices[step.to].role == Slice::Aside)
                return std::nullopt;
            const Slice& slice = m_slices[step.to];
            step.cost += costOfTaking(slice.role);
            balance += static_cast<int>(slice.holdsValues()) - static_cast<int>(slice.role == Slice::Odd);
            hasValues = hasValues || slice.holdsValues();
            step.nine->slices[index] = step.to++;
        }
        step.cost += costOfGaps(step);
        return hasValues && balance >= 0 && step.cost < impossible ? std::optional(step) : std::nullopt;
    }

    int costOfGaps(const Step& step) const
    {
        int gaps = 0;
        int strays = 0;
        int widest = 0;
        for (int index = 1; index < 9; ++index) {
            const Gap gap = m_slices[step.nine->slices[index]].gap;
            gaps += static_cast<int>(bool(gap));
            strays += static_cast<int>(gap && index % 3 != 0);
            widest = std::max(widest, gap.lines);
        }
        // If a gap inside the board is wider than the gap after it, the grid really ended there.
        if (step.to < m_size && m_slices[step.to].gap && widest > m_slices[step.to].gap.lines)
            return impossible;
        if (strays == 0 || gaps == 8)
            return 0;
        // With a stray gap, only the breaks at both ends show that these nine belong together.
        return isBreak(step.from) && isBreak(step.to) ? costOfStrayGap : impossible;
    }

    const Slices& m_slices;
    qsizetype m_size;
    NineRules m_rules;
};

bool giveTheSameBoard(const Slices& slices, const Nine& a, const Nine& b)
{
    return std::ranges::equal(a.slices, b.slices, [&](qsizetype x, qsizetype y) {
        return x == y || (slices[x].role == Slice::Blank && slices[y].role == Slice::Blank);
    });
}

bool shareValues(const Slices& slices, const Nine& a, const Nine& b)
{
    return std::ranges::any_of(a.slices, [&](qsizetype slice) {
        return slices[slice].holdsValues() && std::ranges::count(b.slices, slice) > 0;
    });
}

} // namespace

std::optional<std::vector<Nine>> evidentNines(const Slices& slices)
{
    if (slices.empty() || slices.size() % 9 != 0)
        return std::nullopt;
    std::vector<Nine> nines(slices.size() / 9);
    for (qsizetype at = 0; at < std::ssize(slices); ++at) {
        const bool isGapRight = nines.size() == 1 || at == 0 || bool(slices[at].gap) == (at % 9 == 0);
        if (!isGapRight || slices[at].role == Slice::Aside)
            return std::nullopt;
        nines[at / 9].slices[at % 9] = at;
    }
    return nines;
}

std::optional<std::vector<Nine>> splitIntoNines(const Slices& slices, NineRules rules)
{
    std::vector<Step> steps = Steps(slices, rules).all();
    std::vector<int> fromStart(slices.size() + 1, impossible);
    std::vector<int> toEnd(slices.size() + 1, impossible);
    fromStart.front() = toEnd.back() = 0;
    for (const Step& step : steps)
        fromStart[step.to] = std::min(fromStart[step.to], fromStart[step.from] + step.cost);
    std::for_each(steps.rbegin(), steps.rend(), [&](const Step& step) {
        toEnd[step.from] = std::min(toEnd[step.from], toEnd[step.to] + step.cost);
    });
    if (toEnd.front() == impossible)
        return std::nullopt;

    // Keep only the steps on a cheapest path. One path is followed, and the others give the rivals.
    std::erase_if(steps, [&](const Step& step) {
        return fromStart[step.from] + step.cost + toEnd[step.to] != toEnd.front();
    });
    std::vector<Nine> nines;
    for (qsizetype at = 0; const Step& step : steps) {
        if (step.from != at)
            continue;
        at = step.to;
        if (!step.nine)
            continue;
        Nine& nine = nines.emplace_back(*step.nine);
        constexpr qsizetype longestStep = 9 + 8 * 2;
        for (auto other = std::ranges::lower_bound(steps, step.from - longestStep, {}, &Step::from);
             other != steps.end() && other->from < step.to; ++other) {
            if (other->nine && shareValues(slices, nine, *other->nine)
                && !giveTheSameBoard(slices, nine, *other->nine))
                nine.rival = other->from;
        }
    }
    return nines;
}

} // namespace sudoku::io
