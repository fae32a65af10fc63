#include "core/solver/matching.h"

#include <bit>

namespace sudoku {

namespace {

/// Gives `digit` one of its places, and moves the digit that holds it if need be: an augmenting path.
bool assign(int digit, const PlacesInUnit& places, std::array<int, 9>& holders, unsigned& tried)
{
    while (const unsigned left = places[digit] & ~tried) {
        const int place = std::countr_zero(left);
        tried |= 1U << place;
        if (holders[place] < 0 || assign(holders[place], places, holders, tried)) {
            holders[place] = digit;
            return true;
        }
    }
    return false;
}

} // namespace

bool canPlaceAllDigits(const PlacesInUnit& places)
{
    std::array<int, 9> holders;
    holders.fill(-1);
    for (int digit = 0; digit < 9; ++digit) {
        if (unsigned tried = 0; !assign(digit, places, holders, tried))
            return false;
    }
    return true;
}

} // namespace sudoku
