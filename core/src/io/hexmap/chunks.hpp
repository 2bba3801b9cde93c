#pragma once

#include <hexscope/map/chunk.hpp>
#include <hexscope/result.hpp>

#include <functional>
#include <string_view>

// A chunk as docs/hexmap.md lays it out. No compression library takes part, since their bytes may change
// from one release to the next.

namespace hexscope::io::hexmap {

inline constexpr int version = 2;

/// In a channel of numbers, marks a place in its list of long numbers.
inline constexpr Value listed_number = 0x8000'0000U;

std::string pack_chunk(const Chunk& chunk);

/// `allowed` is asked about each different value but `no_value`.
Result<Chunk> unpack_chunk(std::string_view bytes, const std::function<bool(Value)>& allowed);

} // namespace hexscope::io::hexmap
