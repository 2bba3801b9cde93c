#pragma once

#include <hexscope/hex/cell.hpp>

namespace hexscope {

/// A cell in a stack of hexagonal layers. A flat map is layer 0.
struct Site {
    Coord q = 0;
    Coord r = 0;
    Coord layer = 0;

    [[nodiscard]] constexpr Hex cell() const { return {q, r}; }

    friend constexpr bool operator==(const Site&, const Site&) = default;
    friend constexpr auto operator<=>(const Site& a, const Site& b) {
        return std::tie(a.q, a.r, a.layer) <=> std::tie(b.q, b.r, b.layer);
    }
};

constexpr Site in_layer(Hex cell, Coord layer) { return {cell.q, cell.r, layer}; }

constexpr bool in_range(Site site) {
    return in_range(site.cell()) && -max_coordinate <= site.layer && site.layer <= max_coordinate;
}

/// The sites with q, r and layer between two corners, both included.
struct SiteBox {
    Site low;
    Site high;

    [[nodiscard]] constexpr bool contains(Site site) const {
        return low.q <= site.q && site.q <= high.q && low.r <= site.r && site.r <= high.r &&
               low.layer <= site.layer && site.layer <= high.layer;
    }

    [[nodiscard]] constexpr Site middle() const {
        return {floor_half(low.q + high.q), floor_half(low.r + high.r), floor_half(low.layer + high.layer)};
    }

    constexpr void include(Site site) {
        low = {std::min(low.q, site.q), std::min(low.r, site.r), std::min(low.layer, site.layer)};
        high = {std::max(high.q, site.q), std::max(high.r, site.r), std::max(high.layer, site.layer)};
    }

    friend constexpr bool operator==(const SiteBox&, const SiteBox&) = default;
};

} // namespace hexscope
