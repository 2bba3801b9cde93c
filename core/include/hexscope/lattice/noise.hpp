#pragma once

#include <hexscope/lattice/vector.hpp>

#include <cstdint>

namespace hexscope {

/// The SplitMix64 step: the same on every system, unlike the standard library's distributions.
constexpr std::uint64_t scramble(std::uint64_t bits) {
    bits += 0x9E3779B97F4A7C15U;
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31U);
}

/// Smooth value noise in `[-1, 1]`, with features about 1 wide. The same seed always gives the same field.
double noise(Vector point, std::uint64_t seed);

} // namespace hexscope
