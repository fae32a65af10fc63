#include "core/io/cells/edges.h"

#include <numeric>

namespace sudoku::io {

namespace {

constexpr qsizetype fewestToShowSpacing = 3;

qsizetype beginOf(const Nine& nine)
{
    return nine.slices.front();
}

qsizetype endOf(const Nine& nine)
{
    return nine.slices.back() + 1;
}

/// Whether the nine can start at `begin` instead, giving up and taking only blank slices.
bool canStartAt(const Slices& slices, const Nine& nine, qsizetype begin)
{
    const auto areBlank = [&](qsizetype one, qsizetype other) {
        return std::all_of(slices.begin() + std::min(one, other), slices.begin() + std::max(one, other),
                           [](const Slice& slice) { return slice.role == Slice::Blank; });
    };
    return begin >= 0 && begin + 9 <= std::ssize(slices) && std::abs(begin - beginOf(nine)) < 9
           && areBlank(begin, beginOf(nine)) && areBlank(begin + 9, endOf(nine));
}

/// The distance from each board to the next.
std::vector<qsizetype> distancesOf(const std::vector<Nine>& nines)
{
    std::vector<qsizetype> distances;
    for (std::size_t at = 1; at < nines.size(); ++at)
        distances.push_back(beginOf(nines[at]) - beginOf(nines[at - 1]));
    return distances;
}

/// If all distances are equal but for one that is shorter, returns the index of the board before that one.
std::optional<std::size_t> beforeShortDistance(const std::vector<qsizetype>& distances)
{
    if (std::ssize(distances) < fewestToShowSpacing)
        return std::nullopt;
    const auto [shortest, longest] = std::ranges::minmax_element(distances);
    return std::ranges::count(distances, *longest) == std::ssize(distances) - 1
               ? std::optional<std::size_t>(shortest - distances.begin())
               : std::nullopt;
}

/// A row that one board has lost shifts all the boards that touch it, and those that touch them.
void spreadDoubt(const Slices& slices, std::vector<Nine>& nines)
{
    for (auto first = nines.begin(); first != nines.end();) {
        auto last = first + 1;
        while (last != nines.end() && endOf(last[-1]) == beginOf(*last) && !slices[beginOf(*last)].gap)
            ++last;
        const bool isInDoubt = std::any_of(
            first, last, [](const Nine& nine) { return nine.edges != Edges::Evident || nine.rival; });
        for (; first != last; ++first)
            first->edges = std::max(first->edges, isInDoubt ? Edges::Assumed : Edges::Evident);
    }
}

} // namespace

std::optional<std::vector<Nine>> regularNines(const Slices& slices, const std::vector<Nine>& nines)
{
    const auto isPadded = [](const Nine& nine) { return endOf(nine) - beginOf(nine) != 9; };
    if (std::ssize(nines) < fewestToShowSpacing || std::ranges::any_of(nines, isPadded))
        return std::nullopt;
    std::optional<std::vector<Nine>> regular;
    for (qsizetype first = beginOf(nines[0]) - 8; first <= beginOf(nines[0]) + 8; ++first) {
        for (qsizetype second = std::max(first + 9, beginOf(nines[1]) - 8); second <= beginOf(nines[1]) + 8;
             ++second) {
            std::vector<Nine> placed;
            for (qsizetype begin = first;
                 placed.size() < nines.size() && canStartAt(slices, nines[placed.size()], begin);
                 begin += second - first) {
                Nine& nine = placed.emplace_back();
                std::iota(nine.slices.begin(), nine.slices.end(), begin);
            }
            if (placed.size() == nines.size() && std::exchange(regular, placed))
                return std::nullopt;
        }
    }
    return regular;
}

void judgeEdges(const Slices& slices, Range bounds, std::vector<Nine>& nines)
{
    const std::vector<qsizetype> distances = distancesOf(nines);
    const bool isRegular = std::ssize(nines) >= fewestToShowSpacing
                           && std::ranges::count(distances, distances[0]) == std::ssize(distances);
    const std::optional<std::size_t> beforeShort = beforeShortDistance(distances);
    const auto isBound = [&](qsizetype at) {
        return bounds.size() > 0
               && (at == bounds.begin || at == bounds.end || (at < bounds.end && slices[at].gap));
    };
    for (std::size_t at = 0; Nine & nine : nines) {
        const bool startsBlank = slices[beginOf(nine)].role == Slice::Blank;
        const bool endsBlank = slices[endOf(nine) - 1].role == Slice::Blank;
        const bool hasBoundAbove = isBound(beginOf(nine));
        const bool hasBoundBelow = isBound(endOf(nine));
        // The spacing says nothing about the two ends of the stack, where a margin may have filled in for a
        // lost row.
        const bool isTitled = beginOf(nine) > 0 && slices[beginOf(nine) - 1].role == Slice::Aside;
        const bool isSpaced = isRegular && (!startsBlank || at > 0 || hasBoundAbove || isTitled)
                              && (!endsBlank || at + 1 < nines.size() || hasBoundBelow);
        if ((startsBlank || endsBlank) && !isSpaced && !(hasBoundAbove && hasBoundBelow))
            nine.edges = (endsBlank && beforeShort == at) || (startsBlank && at > 0 && beforeShort == at - 1)
                             ? Edges::OutOfStep
                             : Edges::Assumed;
        ++at;
    }
    spreadDoubt(slices, nines);
}

} // namespace sudoku::io
