#pragma once

#include <hexscope/hex/integer.hpp>
#include <hexscope/lattice/vector.hpp>

#include <cstdint>

namespace hexscope {

/// Smooth value noise in `[-1, 1]`, with features about 1 wide. The same seed always gives the same field.
/// Requires each coordinate within 2^62 of zero. O(1).
double noise(Vector point, std::uint64_t seed);

} // namespace hexscope
