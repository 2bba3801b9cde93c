#pragma once

#include <hexscope/lattice/site.hpp>

#include <cstdint>

namespace hexscope {

/// What a channel holds at a site. The channel's kind says what it means.
using Value = std::uint32_t;
inline constexpr Value no_value = 0;

inline constexpr Coord chunk_side = 32;
inline constexpr std::size_t chunk_cells = chunk_side * chunk_side;

/// Names a rhombus of 32 × 32 cells in one layer. Ordered by layer, then r, then q.
struct ChunkKey {
    Coord layer = 0;
    Coord r = 0;
    Coord q = 0;

    /// The site in `slot`, which must be under `chunk_cells`; slots run along q, then r. O(1).
    [[nodiscard]] constexpr Site site(std::size_t slot = 0) const {
        const auto index = static_cast<Coord>(slot);
        return {q * chunk_side + index % chunk_side, r * chunk_side + index / chunk_side, layer};
    }

    /// Keys sort by layer, then r, then q. O(1).
    friend constexpr bool operator==(const ChunkKey&, const ChunkKey&) = default;
    friend constexpr auto operator<=>(const ChunkKey& a, const ChunkKey& b) {
        return std::tie(a.layer, a.r, a.q) <=> std::tie(b.layer, b.r, b.q);
    }
};

/// The chunk that holds a site, for any site. O(1).
constexpr ChunkKey chunk_of(Site site) {
    return {site.layer, floor_div(site.r, chunk_side), floor_div(site.q, chunk_side)};
}

/// A site's slot in its chunk, for any site. O(1).
constexpr std::size_t slot_of(Site site) {
    return floor_mod(site.r, chunk_side) * chunk_side + floor_mod(site.q, chunk_side);
}

struct Chunk {
    std::array<Value, chunk_cells> values{};
    Coord filled = 0; ///< How many are not `no_value`.
};

} // namespace hexscope
