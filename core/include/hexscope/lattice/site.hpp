#pragma once

#include <hexscope/hex/cell.hpp>

namespace hexscope {

/// A cell in a stack of hexagonal layers. A flat map is layer 0.
/// Sites sort by q, then r, then layer, and can be keys of ordered and unordered containers. Each operator is
/// O(1), and exact while its result fits in a `Coord`.
///
///     Site miner{0, 0, 2};
///     miner += 3 * direction(0);
///     std::cout << miner - Site{0, 0, 1}; // 3,0,1
///
/// Arithmetic works on the three numbers. Close-packed layers are shifted against each other, so a step
/// between layers points another way in space from another layer: use `Stacking::neighbors` or `Fcc` there.
struct Site {
    Coord q = 0;
    Coord r = 0;
    Coord layer = 0;

    /// Its place within its layer. O(1).
    [[nodiscard]] constexpr Hex cell() const { return {q, r}; }

    friend constexpr bool operator==(const Site&, const Site&) = default;
    friend constexpr auto operator<=>(const Site& a, const Site& b) {
        return std::tie(a.q, a.r, a.layer) <=> std::tie(b.q, b.r, b.layer);
    }
    friend constexpr Site operator+(Site a, Site b) { return {a.q + b.q, a.r + b.r, a.layer + b.layer}; }
    friend constexpr Site operator-(Site a, Site b) { return {a.q - b.q, a.r - b.r, a.layer - b.layer}; }
    friend constexpr Site operator-(Site a) { return {-a.q, -a.r, -a.layer}; }
    friend constexpr Site operator*(Site a, Coord factor) {
        return {a.q * factor, a.r * factor, a.layer * factor};
    }
    friend constexpr Site operator*(Coord factor, Site a) { return a * factor; }
    friend constexpr Site& operator+=(Site& a, Site b) { return a = a + b; }
    friend constexpr Site& operator-=(Site& a, Site b) { return a = a - b; }
    friend constexpr Site& operator*=(Site& a, Coord factor) { return a = a * factor; }

    // A step within the site's layer. These are templates so that `site += {1, 0}` is not ambiguous.
    friend constexpr Site operator+(Site a, std::same_as<Hex> auto step) { return a + Site{step.q, step.r}; }
    friend constexpr Site operator-(Site a, std::same_as<Hex> auto step) { return a + -step; }
    friend constexpr Site& operator+=(Site& a, std::same_as<Hex> auto step) { return a = a + step; }
    friend constexpr Site& operator-=(Site& a, std::same_as<Hex> auto step) { return a = a - step; }

    // `site * 0.5` would silently multiply by 0.
    friend Site operator*(Site, std::floating_point auto) = delete;
    friend Site operator*(std::floating_point auto, Site) = delete;
    friend Site& operator*=(Site&, std::floating_point auto) = delete;
};

/// Prints q, r and the layer, as in "3,-1,2". Any site; O(1).
template <typename Char>
std::basic_ostream<Char>& operator<<(std::basic_ostream<Char>& out, Site site) {
    return detail::print_numbers(out, {site.q, site.r, site.layer});
}

/// The site of a cell in a layer: `in_layer({3, -1}, 0)`. Any numbers; O(1).
constexpr Site in_layer(Hex cell, Coord layer) { return {cell.q, cell.r, layer}; }

/// True if the cell is in range, and the layer within `max_coordinate` of zero. Safe for any site. O(1).
constexpr bool in_range(Site site) {
    return in_range(site.cell()) && -max_coordinate <= site.layer && site.layer <= max_coordinate;
}

/// The sites with q, r and layer between two corners, both included. Each function is O(1), and requires
/// sites in range.
struct SiteBox {
    Site low;
    Site high;

    /// True if the site is in the box.
    [[nodiscard]] constexpr bool contains(Site site) const {
        return low.q <= site.q && site.q <= high.q && low.r <= site.r && site.r <= high.r &&
               low.layer <= site.layer && site.layer <= high.layer;
    }

    /// Half way between the corners, rounded down.
    [[nodiscard]] constexpr Site middle() const {
        return {floor_half(low.q + high.q), floor_half(low.r + high.r), floor_half(low.layer + high.layer)};
    }

    /// Grows the box as far as it takes to hold the site.
    constexpr void include(Site site) {
        low = {std::min(low.q, site.q), std::min(low.r, site.r), std::min(low.layer, site.layer)};
        high = {std::max(high.q, site.q), std::max(high.r, site.r), std::max(high.layer, site.layer)};
    }

    friend constexpr bool operator==(const SiteBox&, const SiteBox&) = default;
};

} // namespace hexscope

/// For `std::unordered_set<Site>`. Every bit is mixed. Any site; O(1).
template <>
struct std::hash<hexscope::Site> {
    constexpr std::size_t operator()(hexscope::Site site) const noexcept {
        return static_cast<std::size_t>(hexscope::scramble(std::hash<hexscope::Hex>{}(site.cell()) +
                                                           static_cast<std::uint64_t>(site.layer)));
    }
};
