#include "core/io/cells/nines.h"

#include <limits>

namespace sudoku::io {

namespace {

// A reading is a path of steps from the first lane to the last, and the cheapest wins. The costs say only
// what is likelier than what.
constexpr int impossible = std::numeric_limits<int>::max() / 4;
constexpr int costOfBlank = 2;
constexpr int costOfUnlikelyBlank = 4; ///< where empty cells have a mark
constexpr int costOfStrayGap = 1;
constexpr int costOfLeavingOut = 1; ///< a numbering, or an odd lane
constexpr int costOfStray = 3;      ///< less than the eight blanks that would make a board of it
constexpr int costOfUnlikelyStray = 100;

/// From one lane to a later one: over a board, or over lanes that are left out.
struct Step {
    qsizetype from = 0;
    qsizetype to = 0;
    int cost = 0;
    std::optional<Nine> nine;
};

class Steps
{
public:
    Steps(const Lanes& lanes, NineRules rules)
        : m_lanes(lanes)
        , m_size(std::ssize(lanes))
        , m_rules(rules)
    {
    }

    /// In the order of their starts.
    std::vector<Step> all() const
    {
        std::vector<Step> steps;
        for (qsizetype from = 0; from < m_size; ++from) {
            // Padding inside a board is regular: none, the same between all bands, or the same after every
            // lane.
            for (const auto& [period, padding] : {std::pair{9, 0}, {3, 1}, {3, 2}, {1, 1}, {1, 2}}) {
                if (const auto step = overBoard(from, period, padding))
                    steps.push_back(*step);
            }
            if (const auto step = overSpare(from))
                steps.push_back(*step);
        }
        return steps;
    }

private:
    /// Whether lane `at` is parted from the one before it.
    bool isBreak(qsizetype at) const
    {
        return at == 0 || at == m_size || m_lanes[at].gap || m_lanes[at].role != Lane::Content
               || m_lanes[at - 1].role != Lane::Content;
    }

    int costOfTaking(Lane::Role role) const
    {
        if (role == Lane::Blank)
            return m_rules.blanksLookLikeCells ? costOfBlank : costOfUnlikelyBlank;
        // A first row of 1 to 9 is about as rare as an empty last one, so those readings tie; and such a
        // board has no 0.
        if (m_rules.blanksLookLikeCells && (role == Lane::FromOne || role == Lane::FromZero))
            return costOfBlank + costOfLeavingOut + static_cast<int>(role == Lane::FromZero);
        return role == Lane::Aside ? impossible : 0;
    }

    std::optional<Step> overSpare(qsizetype from) const
    {
        const Lane::Role role = m_lanes[from].role;
        if (role != Lane::Content)
            return Step{from, from + 1, role == Lane::Blank || role == Lane::Aside ? 0 : costOfLeavingOut};
        const auto standsApart = [&](qsizetype at, qsizetype neighbour) {
            return at == 0 || at == m_size || m_lanes[at].gap || m_lanes[neighbour].role == Lane::Blank
                   || m_lanes[neighbour].role == Lane::Aside;
        };
        for (qsizetype to = from + 1; to <= std::min(from + 2, m_size) && standsApart(from, from - 1); ++to) {
            if (standsApart(to, to))
                return Step{from, to,
                            static_cast<int>(to - from)
                                * (m_rules.expectsStrays ? costOfStray : costOfUnlikelyStray)};
        }
        return std::nullopt;
    }

    std::optional<Step> overBoard(qsizetype from, int period, int padding) const
    {
        Step step{from, from, 0, Nine()};
        int balance = 0; // of lanes with values over odd ones
        bool hasValues = false;
        for (int index = 0; index < 9; ++index) {
            for (int skipped = 0; index > 0 && index % period == 0 && skipped < padding; ++skipped) {
                if (step.to == m_size || m_lanes[step.to++].role != Lane::Blank)
                    return std::nullopt;
            }
            if (step.to == m_size || m_lanes[step.to].role == Lane::Aside)
                return std::nullopt;
            const Lane& lane = m_lanes[step.to];
            step.cost += costOfTaking(lane.role);
            balance += static_cast<int>(lane.holdsValues()) - static_cast<int>(lane.role == Lane::Odd);
            hasValues = hasValues || lane.holdsValues();
            step.nine->lanes[index] = step.to++;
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
            const Gap gap = m_lanes[step.nine->lanes[index]].gap;
            gaps += static_cast<int>(bool(gap));
            strays += static_cast<int>(gap && index % 3 != 0);
            widest = std::max(widest, gap.lines);
        }
        // A gap inside that is wider than the one after is where the author's grid really ended.
        if (step.to < m_size && m_lanes[step.to].gap && widest > m_lanes[step.to].gap.lines)
            return impossible;
        if (strays == 0 || gaps == 8)
            return 0;
        // With a stray gap, only the breaks at both ends show that these nine belong together.
        return isBreak(step.from) && isBreak(step.to) ? costOfStrayGap : impossible;
    }

    const Lanes& m_lanes;
    qsizetype m_size;
    NineRules m_rules;
};

bool giveTheSameBoard(const Lanes& lanes, const Nine& a, const Nine& b)
{
    return std::ranges::equal(a.lanes, b.lanes, [&](qsizetype x, qsizetype y) {
        return x == y || (lanes[x].role == Lane::Blank && lanes[y].role == Lane::Blank);
    });
}

bool shareValues(const Lanes& lanes, const Nine& a, const Nine& b)
{
    return std::ranges::any_of(a.lanes, [&](qsizetype lane) {
        return lanes[lane].holdsValues() && std::ranges::count(b.lanes, lane) > 0;
    });
}

} // namespace

std::optional<std::vector<Nine>> evidentNines(const Lanes& lanes)
{
    if (lanes.empty() || lanes.size() % 9 != 0)
        return std::nullopt;
    std::vector<Nine> nines(lanes.size() / 9);
    for (qsizetype at = 0; at < std::ssize(lanes); ++at) {
        const bool isGapRight = nines.size() == 1 || at == 0 || bool(lanes[at].gap) == (at % 9 == 0);
        if (!isGapRight || lanes[at].role == Lane::Aside)
            return std::nullopt;
        nines[at / 9].lanes[at % 9] = at;
    }
    return nines;
}

std::optional<std::vector<Nine>> splitIntoNines(const Lanes& lanes, NineRules rules)
{
    std::vector<Step> steps = Steps(lanes, rules).all();
    std::vector<int> fromStart(lanes.size() + 1, impossible);
    std::vector<int> toEnd(lanes.size() + 1, impossible);
    fromStart.front() = toEnd.back() = 0;
    for (const Step& step : steps)
        fromStart[step.to] = std::min(fromStart[step.to], fromStart[step.from] + step.cost);
    std::for_each(steps.rbegin(), steps.rend(), [&](const Step& step) {
        toEnd[step.from] = std::min(toEnd[step.from], toEnd[step.to] + step.cost);
    });
    if (toEnd.front() == impossible)
        return std::nullopt;

    // What remains are the steps of all the cheapest paths. One path is followed, and the others are its
    // rivals.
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
            if (other->nine && shareValues(lanes, nine, *other->nine)
                && !giveTheSameBoard(lanes, nine, *other->nine))
                nine.rival = other->from;
        }
    }
    return nines;
}

} // namespace sudoku::io
