#include "core/io/cells/nines.h"

#include <limits>
#include <ranges>

namespace sudoku::io {

namespace {

using Nines = std::vector<Nine>;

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

int costOfTaking(Slice::Role role, const NineRules& rules)
{
    if (role == Slice::Blank)
        return rules.blanksLookLikeCells ? costOfBlank : costOfUnlikelyBlank;
    // A first row of 1 to 9 is about as rare as an empty last row, so those readings tie. A row of 0 to 8
    // costs more, since a board with blank cells has no 0.
    if (rules.blanksLookLikeCells && (role == Slice::FromOne || role == Slice::FromZero))
        return costOfBlank + costOfLeavingOut + static_cast<int>(role == Slice::FromZero);
    return 0;
}

int costOfGaps(const Slices& slices, const Nine& nine)
{
    int gaps = 0;
    int strays = 0;
    int widest = 0;
    for (int index = 1; index < 9; ++index) {
        const Gap gap = slices[nine.slices[index]].gap;
        gaps += static_cast<int>(bool(gap));
        strays += static_cast<int>(gap && index % 3 != 0);
        widest = std::max(widest, gap.lines);
    }
    // If a gap inside the board is wider than the gap after it, the grid really ended there.
    if (nine.end() < std::ssize(slices) && slices[nine.end()].gap && widest > slices[nine.end()].gap.lines)
        return impossible;
    if (strays == 0 || gaps == 8)
        return 0;
    // With a stray gap, only the breaks at both ends show that these nine belong together.
    const auto hasBreakBefore = [&](qsizetype at) {
        return at == 0 || at == std::ssize(slices) || slices[at].gap || slices[at].role != Slice::Content
               || slices[at - 1].role != Slice::Content;
    };
    return hasBreakBefore(nine.first()) && hasBreakBefore(nine.end()) ? costOfStrayGap : impossible;
}

/// Steps over a board that starts at `from`, and has `padding` blank slices after every `period` of its own.
std::optional<Step> stepOverBoard(const Slices& slices, const NineRules& rules, qsizetype from, int period,
                                  int padding)
{
    Nine nine;
    for (int index = 0; index < 9; ++index)
        nine.slices[index] = from + index + index / period * padding;
    if (nine.end() > std::ssize(slices))
        return std::nullopt;
    int cost = 0;
    int withValues = 0;
    int odd = 0;
    for (qsizetype at = from; at < nine.end(); ++at) {
        const Slice& slice = slices[at];
        const bool isOwn = (at - from) % (period + padding) < period;
        if (isOwn ? slice.role == Slice::Aside : slice.role != Slice::Blank)
            return std::nullopt;
        cost += isOwn ? costOfTaking(slice.role, rules) : 0;
        withValues += static_cast<int>(slice.holdsValues());
        odd += static_cast<int>(slice.role == Slice::Odd);
    }
    cost += costOfGaps(slices, nine);
    return withValues >= std::max(1, odd) && cost < impossible
               ? std::optional(Step{from, nine.end(), cost, nine})
               : std::nullopt;
}

std::optional<Step> stepOverUnused(const Slices& slices, const NineRules& rules, qsizetype from)
{
    if (slices[from].role != Slice::Content)
        return Step{from, from + 1, slices[from].isPadding() ? 0 : costOfLeavingOut};
    const auto standsApart = [&](qsizetype at, qsizetype neighbour) {
        return at == 0 || at == std::ssize(slices) || slices[at].gap || slices[neighbour].isPadding();
    };
    for (int count = 1; count <= 2 && standsApart(from, from - 1); ++count) {
        if (standsApart(from + count, from + count))
            return Step{from, from + count,
                        count * (rules.expectsStrays ? costOfStray : costOfUnlikelyStray)};
    }
    return std::nullopt;
}

/// Returns every possible step, ordered by its first slice.
std::vector<Step> stepsOver(const Slices& slices, const NineRules& rules)
{
    std::vector<Step> steps;
    for (qsizetype from = 0; from < std::ssize(slices); ++from) {
        // Padding inside a board is regular: none, the same between all bands, or the same after every slice.
        for (const auto& [period, padding] : {std::pair{9, 0}, {3, 1}, {3, 2}, {1, 1}, {1, 2}}) {
            if (const auto step = stepOverBoard(slices, rules, from, period, padding))
                steps.push_back(*step);
        }
        if (const auto step = stepOverUnused(slices, rules, from))
            steps.push_back(*step);
    }
    return steps;
}

/// Whether the two nines share some values, and yet give different boards.
bool areRivals(const Slices& slices, const Nine& a, const Nine& b)
{
    const auto isShared = [&](qsizetype at) {
        return slices[at].holdsValues() && std::ranges::count(b.slices, at) > 0;
    };
    const auto areAlike = [&](qsizetype x, qsizetype y) {
        return x == y || (slices[x].role == Slice::Blank && slices[y].role == Slice::Blank);
    };
    return std::ranges::any_of(a.slices, isShared) && !std::ranges::equal(a.slices, b.slices, areAlike);
}

std::optional<Nines> evidentNines(const Slices& slices)
{
    if (slices.empty() || slices.size() % 9 != 0)
        return std::nullopt;
    Nines nines(slices.size() / 9);
    for (qsizetype at = 0; at < std::ssize(slices); ++at) {
        const bool isGapRight = nines.size() == 1 || at == 0 || bool(slices[at].gap) == (at % 9 == 0);
        if (!isGapRight || slices[at].role == Slice::Aside)
            return std::nullopt;
        nines[at / 9].slices[at % 9] = at;
    }
    return nines;
}

std::optional<Nines> cheapestNines(const Slices& slices, const NineRules& rules)
{
    std::vector<Step> steps = stepsOver(slices, rules);
    std::vector<int> fromStart(slices.size() + 1, impossible);
    std::vector<int> toEnd(slices.size() + 1, impossible);
    fromStart.front() = toEnd.back() = 0;
    for (const Step& step : steps)
        fromStart[step.to] = std::min(fromStart[step.to], fromStart[step.from] + step.cost);
    for (const Step& step : std::views::reverse(steps))
        toEnd[step.from] = std::min(toEnd[step.from], toEnd[step.to] + step.cost);
    if (toEnd.front() == impossible)
        return std::nullopt;

    // Keep only the steps on a cheapest path. One path is followed, and the others give the rivals.
    std::erase_if(steps, [&](const Step& step) {
        return fromStart[step.from] + step.cost + toEnd[step.to] != toEnd.front();
    });
    Nines nines;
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
            if (other->nine && areRivals(slices, nine, *other->nine))
                nine.rival = other->from;
        }
    }
    return nines;
}

// A board whose outer row or column is blank needs evidence for its edges, since a lost row looks the same.

/// It takes so many boards to show a spacing.
constexpr qsizetype fewestToShowSpacing = 3;

/// Whether the nine can start at `first` instead, giving up and taking only blank slices.
bool canStartAt(const Slices& slices, const Nine& nine, qsizetype first)
{
    const auto areBlank = [&](qsizetype one, qsizetype other) {
        return std::all_of(slices.begin() + std::min(one, other), slices.begin() + std::max(one, other),
                           [](const Slice& slice) { return slice.role == Slice::Blank; });
    };
    return first >= 0 && first + 9 <= std::ssize(slices) && std::abs(first - nine.first()) < 9
           && areBlank(first, nine.first()) && areBlank(first + 9, nine.end());
}

/// Returns the same boards at equal distances, if they can be placed so in exactly one way.
std::optional<Nines> regularNines(const Slices& slices, const Nines& nines)
{
    const auto isPadded = [](const Nine& nine) { return nine.end() - nine.first() != 9; };
    if (std::ssize(nines) < fewestToShowSpacing || std::ranges::any_of(nines, isPadded))
        return std::nullopt;
    std::optional<Nines> regular;
    for (qsizetype first = nines[0].first() - 8; first <= nines[0].first() + 8; ++first) {
        for (qsizetype second = std::max(first + 9, nines[1].first() - 8); second <= nines[1].first() + 8;
             ++second) {
            Nines placed;
            for (qsizetype at = first;
                 placed.size() < nines.size() && canStartAt(slices, nines[placed.size()], at);
                 at += second - first)
                placed.push_back({shifted(at)});
            if (placed.size() == nines.size() && std::exchange(regular, placed))
                return std::nullopt;
        }
    }
    return regular;
}

/// Sets the `edges` of each nine.
void judgeEdges(const Slices& slices, Range bounds, Nines& nines)
{
    std::vector<qsizetype> distances; // from each board to the next
    for (std::size_t at = 1; at < nines.size(); ++at)
        distances.push_back(nines[at].first() - nines[at - 1].first());
    const qsizetype longest = distances.empty() ? 0 : std::ranges::max(distances);
    const qsizetype shortOnes = std::ssize(distances) - std::ranges::count(distances, longest);
    const bool isRegular = std::ssize(nines) >= fewestToShowSpacing && shortOnes == 0;
    const auto breaksSpacing = [&](std::size_t at) {
        return std::ssize(nines) > fewestToShowSpacing && shortOnes == 1 && at < distances.size()
               && distances[at] < longest;
    };
    const auto isBound = [&](qsizetype at) {
        return bounds.size() > 0
               && (at == bounds.begin || at == bounds.end || (at < bounds.end && slices[at].gap));
    };
    for (std::size_t at = 0; at < nines.size(); ++at) {
        Nine& nine = nines[at];
        const bool startsBlank = slices[nine.first()].role == Slice::Blank;
        const bool endsBlank = slices[nine.end() - 1].role == Slice::Blank;
        // The spacing says nothing about the two ends of the stack, where a margin may have filled in for a
        // lost row.
        const bool isTitled = nine.first() > 0 && slices[nine.first() - 1].role == Slice::Aside;
        const bool isSpaced = isRegular && (!startsBlank || at > 0 || isBound(nine.first()) || isTitled)
                              && (!endsBlank || at + 1 < nines.size() || isBound(nine.end()));
        const bool isOutOfStep =
            (endsBlank && breaksSpacing(at)) || (startsBlank && at > 0 && breaksSpacing(at - 1));
        if ((startsBlank || endsBlank) && !isSpaced && !(isBound(nine.first()) && isBound(nine.end())))
            nine.edges = isOutOfStep ? Edges::OutOfStep : Edges::Assumed;
    }
}

/// A row that one board has lost shifts all the boards that touch it, and those that touch them.
void spreadDoubt(const Slices& slices, Nines& nines)
{
    for (auto first = nines.begin(); first != nines.end();) {
        auto last = first + 1;
        while (last != nines.end() && last[-1].end() == last->first() && !slices[last->first()].gap)
            ++last;
        const bool isInDoubt = std::any_of(
            first, last, [](const Nine& nine) { return nine.edges != Edges::Evident || nine.rival; });
        for (; first != last; ++first)
            first->edges = std::max(first->edges, isInDoubt ? Edges::Assumed : Edges::Evident);
    }
}

} // namespace

std::optional<Nines> splitIntoNines(const Slices& slices, const NineRules& rules)
{
    std::optional<Nines> nines = rules.trustsGaps ? evidentNines(slices) : std::nullopt;
    if (!nines)
        nines = cheapestNines(slices, rules);
    if (!nines || std::ranges::count(slices, Slice::Blank, &Slice::role) == 0)
        return nines;
    if (auto regular = regularNines(slices, *nines))
        nines = std::move(regular);
    judgeEdges(slices, rules.bounds, *nines);
    spreadDoubt(slices, *nines);
    return nines;
}

} // namespace sudoku::io
