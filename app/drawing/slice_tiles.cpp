#include "drawing/slice_tiles.hpp"

namespace hexscope::app {
namespace {

/// The mean of the filled ones, so that a lone cell stays visible however far out the view is.
Color mean_of_filled(const std::array<Color, 4>& colors) {
    std::array<int, 3> sum{};
    int count = 0;
    for (const Color color : colors) {
        sum = {sum[0] + color.red, sum[1] + color.green, sum[2] + color.blue};
        count += color.alpha != 0 ? 1 : 0;
    }
    const auto mean = [&](int total) {
        // Most are full, and dividing by a constant is several times as fast.
        return static_cast<std::uint8_t>(count == 4 ? (total + 2) / 4 : (total + count / 2) / count);
    };
    return count == 0 ? Color{} : Color{mean(sum[0]), mean(sum[1]), mean(sum[2]), 255};
}

} // namespace

void SliceTiles::update(const SiteColors& colors, Family family, Coord layer) {
    auto changed = family == family_ && layer == layer_ ? colors.changes_since(colors_) : std::nullopt;
    if (changed && changed->empty()) {
        return;
    }
    colors_ = colors;
    family_ = family;
    layer_ = layer;
    ++revision_;
    if (!changed || family != Family::a) {
        tiles_ = {};
        changed = colors_.document().visible_chunks();
    }
    if (family != Family::a) {
        gather_slanted_layer();
        return;
    }
    for (const ChunkKey key : *changed) {
        if (key.layer == layer) {
            mark_changed({key.q, key.r});
        }
    }
}

SliceTiles::Tile& SliceTiles::mark_changed(Hex tile) {
    for (int level = 0; level < levels; ++level) {
        Tile& entry = tiles_[level][{tile.q >> level, tile.r >> level}];
        if (entry.revision == revision_) {
            break;
        }
        entry = {revision_, nullptr};
    }
    return tiles_[0][tile];
}

void SliceTiles::gather_slanted_layer() {
    for (const ChunkKey key : colors_.document().visible_chunks()) {
        const auto layer_at = [&](std::size_t slot) { return to_slice(key.site(slot), family_).layer; };
        const auto [first, last] =
            std::minmax({layer_at(0), layer_at(chunk_side - 1), layer_at(chunk_cells - chunk_side),
                         layer_at(chunk_cells - 1)});
        if (layer_ < first || layer_ > last) {
            continue;
        }
        for (std::size_t slot = 0; slot < chunk_cells; ++slot) {
            const Site in_slice = to_slice(key.site(slot), family_);
            if (in_slice.layer != layer_) {
                continue;
            }
            const ChunkKey where = chunk_of(in_slice);
            Tile& tile = mark_changed({where.q, where.r});
            if (!tile.texels) {
                tile.texels = std::make_unique<ChunkColors>();
            }
            (*tile.texels)[slot_of(in_slice)] = colors_.color(key.site(slot));
        }
    }
}

std::uint64_t SliceTiles::revision(int level, Hex tile) const {
    const auto found = tiles_[level].find(tile);
    return found == tiles_[level].end() ? 0 : found->second.revision;
}

ChunkColors SliceTiles::texels(int level, Hex tile) {
    const auto found = tiles_[level].find(tile);
    if (found == tiles_[level].end()) {
        return {};
    }
    std::unique_ptr<ChunkColors>& kept = found->second.texels;
    if (!kept && level < 2) {
        // The two finest levels are quick to make and would nearly double a map's memory.
        return level == 0 ? colors_.paint({layer_, tile.r, tile.q}) : shrink_children(level, tile);
    }
    if (!kept) {
        kept = std::make_unique<ChunkColors>(shrink_children(level, tile));
    }
    return *kept;
}

ChunkColors SliceTiles::shrink_children(int level, Hex tile) {
    constexpr Coord half = chunk_side / 2;
    ChunkColors result{};
    for (const Hex quarter : {Hex{0, 0}, Hex{1, 0}, Hex{0, 1}, Hex{1, 1}}) {
        const ChunkColors child = texels(level - 1, tile * 2 + quarter);
        for (Coord r = 0; r < half; ++r) {
            for (Coord q = 0; q < half; ++q) {
                const Coord slot = 2 * r * chunk_side + 2 * q;
                result[(quarter.r * half + r) * chunk_side + quarter.q * half + q] = mean_of_filled(
                    {child[slot], child[slot + 1], child[slot + chunk_side], child[slot + chunk_side + 1]});
            }
        }
    }
    return result;
}

} // namespace hexscope::app
