#pragma once

#include <cassert>
#include <cstdint>

namespace hexscope {

/// Wide enough that sums, turns and spiral indexes of cells in range cannot overflow.
using Coord = std::int64_t;

/// Rounds toward minus infinity, unlike `/`. Requires `divisor > 0`. O(1).
constexpr Coord floor_div(Coord n, Coord divisor) {
    assert(divisor > 0);
    return n / divisor - (n % divisor < 0 ? 1 : 0);
}

/// Rounds toward plus infinity. Requires `divisor > 0`, and an `n` that can be negated. O(1).
constexpr Coord ceil_div(Coord n, Coord divisor) { return -floor_div(-n, divisor); }

/// In `[0, divisor)` for negative `n` too, unlike `%`. Requires `divisor > 0`. O(1).
constexpr Coord floor_mod(Coord n, Coord divisor) {
    assert(divisor > 0);
    const Coord remainder = n % divisor;
    return remainder < 0 ? remainder + divisor : remainder;
}

/// Half of any `n`, rounded down: -2 for -3. O(1).
constexpr Coord floor_half(Coord n) { return n >> 1; }

/// Half of `n`, rounded up: -1 for -3. Requires `n` below the largest `Coord`. O(1).
constexpr Coord ceil_half(Coord n) { return (n + 1) >> 1; }

/// True for 0, ±2, ±4 and so on. Any `n`; O(1).
constexpr bool is_even(Coord n) { return (n & 1) == 0; }

/// The absolute value. Requires `n` above the least `Coord`. O(1).
constexpr Coord magnitude(Coord n) { return n < 0 ? -n : n; }

/// Mixes any 64 bits, one to one, by the SplitMix64 step. It is the same on every system, unlike the standard
/// library's hashes and distributions. O(1).
constexpr std::uint64_t scramble(std::uint64_t bits) {
    bits += 0x9E3779B97F4A7C15U;
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31U);
}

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
