#pragma once

#include <hexscope/lattice/slicing.hpp>
#include <hexscope/map/site_colors.hpp>

namespace hexscope::app {

/// One layer's colours as tiles of 32 × 32 texels, at every level of detail. A texel of level L covers
/// 2^L × 2^L cells. Tiles are made when first asked for, and again only after their chunks change.
class SliceTiles {
public:
    static constexpr int levels = 29;

    void update(const SiteColors& colors, Family family, Coord layer);

    /// Changes whenever any tile does.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }

    /// Changes whenever this tile does; 0 if it is empty.
    [[nodiscard]] std::uint64_t revision(int level, Hex tile) const;

    [[nodiscard]] ChunkColors texels(int level, Hex tile);

private:
    struct Tile {
        std::uint64_t revision = 0;
        std::unique_ptr<ChunkColors> texels;
    };

    Tile& mark_changed(Hex tile);
    void gather_slanted_layer();
    ChunkColors shrink_children(int level, Hex tile);

    SiteColors colors_;
    Family family_ = Family::a;
    Coord layer_ = 0;
    std::uint64_t revision_ = 1;
    std::array<std::map<Hex, Tile>, levels> tiles_;
};

} // namespace hexscope::app
