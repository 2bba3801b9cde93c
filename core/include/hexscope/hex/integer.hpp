#pragma once

#include <cassert>
#include <cstdint>

namespace hexscope {

/// Wide enough that sums, turns and spiral indexes of cells in range cannot overflow.
using Coord = std::int64_t;

/// Rounds toward minus infinity, unlike `/`. Requires `divisor > 0`.
constexpr Coord floor_div(Coord n, Coord divisor) {
    assert(divisor > 0);
    return n / divisor - (n % divisor < 0 ? 1 : 0);
}

constexpr Coord ceil_div(Coord n, Coord divisor) { return -floor_div(-n, divisor); }

/// In `[0, divisor)` for negative `n` too, unlike `%`. Requires `divisor > 0`.
constexpr Coord floor_mod(Coord n, Coord divisor) {
    assert(divisor > 0);
    const Coord remainder = n % divisor;
    return remainder < 0 ? remainder + divisor : remainder;
}

constexpr Coord floor_half(Coord n) { return n >> 1; }
constexpr Coord ceil_half(Coord n) { return (n + 1) >> 1; }
constexpr bool is_even(Coord n) { return (n & 1) == 0; }
constexpr Coord magnitude(Coord n) { return n < 0 ? -n : n; }

/// The largest `n` in `[low, high]` that satisfies `holds`, which must be true up to some point and
/// false after it, and true at `low`. O(log(high - low)).
template <typename Predicate>
constexpr Coord last_where(Coord low, Coord high, Predicate holds) {
    while (low < high) {
        const Coord middle = low + ceil_half(high - low);
        if (holds(middle)) {
            low = middle;
        } else {
            high = middle - 1;
        }
    }
    return low;
}

} // namespace hexscope
