#pragma once

#include <hexscope/hex/integer.hpp>

#include <algorithm>

namespace hexscope {

/// Whole numbers, both ends included. Empty if `last < first`. Each operation is O(1).
struct Interval {
    Coord first = 0;
    Coord last = -1;

    /// How many numbers it holds, which must fit in a `Coord`.
    [[nodiscard]] constexpr Coord size() const { return std::max<Coord>(last - first + 1, 0); }

    /// True if `first <= n <= last`.
    [[nodiscard]] constexpr bool contains(Coord n) const { return first <= n && n <= last; }

    /// The numbers that are in both.
    friend constexpr Interval operator&(Interval a, Interval b) {
        return {std::max(a.first, b.first), std::min(a.last, b.last)};
    }
};

} // namespace hexscope
