#include <hexscope/edit/terrain_brush.hpp>

#include <algorithm>
#include <cmath>
#include <set>
#include <unordered_map>

namespace hexscope {
namespace {

/// Another cell that has one of a cell's points.
struct Sharer {
    Hex step;
    std::size_t point;
};

class TileFitter {
public:
    TileFitter(ValueGrid& tiles, const TileRules& rules, int terrain)
        : tiles_(tiles), rules_(rules), terrain_(terrain) {
        for (const TileRules::Tile& tile : rules.tiles) {
            by_value_.emplace(tile.value, &tile);
        }
        for (const Hex point : rules.points) {
            std::vector<Sharer>& sharers = sharers_.emplace_back();
            for (std::size_t other = 0; other < rules.points.size(); ++other) {
                if (const Hex gap = point - rules.points[other];
                    gap != Hex{} && gap.q % 6 == 0 && gap.r % 6 == 0) {
                    sharers.push_back({{gap.q / 6, gap.r / 6}, other});
                }
            }
        }
    }

    void paint(std::span<const Site> sites) {
        std::ranges::copy_if(sites, std::inserter(painted_, painted_.end()),
                             [](Site site) { return in_range(site); });
        std::set<Site> ring = painted_;
        for (int steps = 0; steps <= 4 && !ring.empty(); ++steps) {
            std::set<Site> next;
            for (const Site site : ring) {
                settle(site, next);
            }
            std::erase_if(next, [&](Site site) { return settled_.contains(site); });
            ring = std::move(next);
        }
    }

private:
    /// What a point should be, and how much it matters.
    struct Wish {
        int terrain = TileRules::no_terrain;
        int weight = 0;
    };

    [[nodiscard]] const TileRules::Tile* tile_at(Site site) const {
        const auto found = by_value_.find(tiles_.get(site));
        return found != by_value_.end() ? found->second : nullptr;
    }

    [[nodiscard]] int middle_at(Site site) const {
        return painted_.contains(site)    ? terrain_
               : tile_at(site) != nullptr ? tile_at(site)->middle
                                          : TileRules::no_terrain;
    }

    [[nodiscard]] Wish wish_at(Site site, std::size_t point) const {
        const int own = middle_at(site);
        bool is_surrounded = own != TileRules::no_terrain;
        Wish wish{TileRules::no_terrain, 1};
        for (const Sharer& sharer : sharers_[point]) {
            const Site other = in_layer(site.cell() + sharer.step, site.layer);
            is_surrounded = is_surrounded && middle_at(other) == own;
            const TileRules::Tile* tile = tile_at(other);
            if (tile != nullptr && settled_.contains(other)) {
                return {tile->terrains[sharer.point], 100};
            }
            if (tile != nullptr && !painted_.contains(other)) {
                wish = {tile->terrains[sharer.point], 2};
            }
        }
        // With no middle to show it, a painted tile has the terrain all over.
        if (painted_.contains(site) ? is_surrounded || !has_middles_ : is_surrounded && own == terrain_) {
            return {terrain_, 10};
        }
        // Nothing lies beyond the map's rim, so a tile there keeps what it has.
        const bool keeps_own = wish.weight == 1 && !painted_.contains(site) && tile_at(site) != nullptr;
        return keeps_own ? Wish{tile_at(site)->terrains[point], 1} : wish;
    }

    /// Null if the cell is better left as it is.
    [[nodiscard]] const TileRules::Tile* best_tile(Site site) const {
        std::vector<Wish> wishes(rules_.points.size());
        for (std::size_t point = 0; point < wishes.size(); ++point) {
            wishes[point] = wish_at(site, point);
        }
        const TileRules::Tile* present = tile_at(site);
        const int middle = middle_at(site);
        std::optional<std::pair<std::pair<int, double>, const TileRules::Tile*>> best;
        for (const TileRules::Tile& tile : rules_.tiles) {
            int misfit = 0;
            for (std::size_t point = 0; point < wishes.size(); ++point) {
                // Where no tile has what is wished, as at the map's rim, the cell's own terrain is next best.
                const int terrain = tile.terrains[point];
                misfit += terrain != wishes[point].terrain
                              ? 16 * wishes[point].weight + (terrain != middle ? 1 : 0)
                              : 0;
            }
            // Of exponential waits, each is the shortest in proportion to its rate.
            const double chance =
                static_cast<double>(scramble(std::hash<Hex>{}(site.cell()) + tile.value) >> 11U) * 0x1p-53;
            const std::pair rank{misfit,
                                 &tile == present ? -1 : -std::log1p(-chance) / std::max(tile.weight, 1e-9)};
            if ((!has_middles_ || tile.middle == middle) && (!best || rank < best->first)) {
                best = {rank, &tile};
            }
        }
        // An empty cell takes only the very tile that closes the painted patch.
        const bool may_change =
            painted_.contains(site) || present != nullptr ||
            (!has_middles_ && tiles_.get(site) == no_value && best && best->first.first == 0);
        return best && may_change ? best->second : nullptr;
    }

    /// Adds the cells around it that may no longer fit to `next`.
    void settle(Site site, std::set<Site>& next) {
        const TileRules::Tile* tile = best_tile(site);
        if (tile == nullptr) {
            return;
        }
        tiles_.set(site, tile->value);
        settled_.insert(site);
        for (std::size_t point = 0; point < sharers_.size(); ++point) {
            for (const Sharer& sharer : sharers_[point]) {
                const Site other = in_layer(site.cell() + sharer.step, site.layer);
                const int theirs = tile_at(other) != nullptr ? tile_at(other)->terrains[sharer.point]
                                                             : TileRules::no_terrain;
                if (theirs != tile->terrains[point] && in_range(other)) {
                    next.insert(other);
                }
            }
        }
    }

    ValueGrid& tiles_;
    const TileRules& rules_;
    int terrain_;
    bool has_middles_ = std::ranges::count(rules_.tiles, terrain_, &TileRules::Tile::middle) > 0;
    std::unordered_map<Value, const TileRules::Tile*> by_value_;
    std::vector<std::vector<Sharer>> sharers_; ///< For each point.
    std::set<Site> painted_;
    std::set<Site> settled_;
};

} // namespace

void paint_terrain(ValueGrid& tiles, const TileRules& rules, int terrain, std::span<const Site> sites) {
    TileFitter(tiles, rules, terrain).paint(sites);
}

} // namespace hexscope
