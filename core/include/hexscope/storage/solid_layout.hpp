#pragma once

#include <hexscope/lattice/site.hpp>
#include <hexscope/storage/board_layout.hpp>

namespace hexscope {

enum class Packing {
    cubic,         ///< An FCC cube in a plain 3D array. Every slot with an odd x + y + z is wasted.
    square_layers, ///< The same cube, one square layer after another, with x halved.
    hex_layers,    ///< A hexagonal column of any stacking, one packed board after another.
};

inline constexpr std::array packings{Packing::cubic, Packing::square_layers, Packing::hex_layers};

/// Such as "square layers". O(1).
std::string_view name(Packing packing);

/// A line that describes the order. O(1).
std::string_view summary(Packing packing);

/// Where each site of a solid lives in an array.
/// The cube is `-size <= x, y, z < size` in FCC's cubic coordinates. The column has radius `size` and the
/// layers `-size <= layer < size`. Requires `1 <= size <= max_size`.
struct SolidLayout {
    using Cell = Site;

    static constexpr Coord max_size = 1'000'000;

    Packing packing = Packing::cubic;
    Coord size = 1;

    /// Slots along the cube's edge, and layers in the array. O(1).
    [[nodiscard]] constexpr Coord side() const { return 2 * size; }

    /// Slots in one layer of the array, wasted ones included. O(1).
    [[nodiscard]] Coord slots_per_layer() const;

    /// Slots in the array. O(1).
    [[nodiscard]] Coord length() const { return side() * slots_per_layer(); }

    /// Sites in the solid. O(1).
    [[nodiscard]] Coord sites() const { return packing == Packing::cubic ? length() / 2 : length(); }

    /// Slots that hold no site. O(1).
    [[nodiscard]] Coord waste() const { return length() - sites(); }

    /// One layer of `hex_layers`. O(1).
    [[nodiscard]] constexpr BoardLayout board() const { return {Layout::rows, size}; }

    /// The slot of a site in range. Empty outside the solid. O(1).
    [[nodiscard]] std::optional<Coord> index(Site site) const;

    /// The site in a slot. Empty for a wasted slot and outside the array. O(1), but O(log size) for
    /// `hex_layers`.
    [[nodiscard]] std::optional<Site> site(Coord index) const;

    friend constexpr bool operator==(const SolidLayout&, const SolidLayout&) = default;
};

} // namespace hexscope
