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

std::string_view name(Packing packing);
std::string_view summary(Packing packing);

/// Where each site of a solid lives in an array.
/// The cube is `-size <= x, y, z < size` in FCC's cubic coordinates. The column has radius `size` and the
/// layers `-size <= layer < size`. Requires `1 <= size <= max_size`.
struct SolidLayout {
    static constexpr Coord max_size = 1'000'000;

    Packing packing = Packing::cubic;
    Coord size = 1;

    /// Also the number of layers in the array.
    [[nodiscard]] constexpr Coord side() const { return 2 * size; }
    [[nodiscard]] Coord slots_per_layer() const;
    [[nodiscard]] Coord length() const { return side() * slots_per_layer(); }
    [[nodiscard]] Coord sites() const { return packing == Packing::cubic ? length() / 2 : length(); }
    [[nodiscard]] Coord waste() const { return length() - sites(); }

    /// One layer of `hex_layers`.
    [[nodiscard]] constexpr BoardLayout board() const { return {Layout::rows, size}; }

    /// Empty outside the solid.
    [[nodiscard]] std::optional<Coord> index(Site site) const;

    /// Empty for a wasted slot and outside the array.
    [[nodiscard]] std::optional<Site> site(Coord index) const;

    friend constexpr bool operator==(const SolidLayout&, const SolidLayout&) = default;
};

} // namespace hexscope
