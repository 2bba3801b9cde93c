#include <hexscope/edit/raise_land.hpp>

#include <hexscope/edit/channels.hpp>
#include <hexscope/hex/line.hpp>
#include <hexscope/hex/shapes.hpp>
#include <hexscope/lattice/way.hpp>
#include <hexscope/map/palettes.hpp>
#include <hexscope/map/visit.hpp>
#include <hexscope/text.hpp>

#include <unordered_map>

namespace hexscope {
namespace {

/// A Wesnoth terrain's first letter says what kind it is.
Palette with_symbols_by_code(Palette palette) {
    for (auto& [value, swatch] : palette) {
        swatch.symbol = swatch.name.starts_with('M')   ? "mountains"
                        : swatch.name.starts_with('H') ? "hills"
                                                       : swatch.symbol;
        swatch.is_water = swatch.is_water || swatch.name.starts_with('W');
    }
    return palette;
}

/// The flat map's cells, each with its height in layers.
class Relief {
public:
    Relief(const Document& flat, const LandPlan& plan) : flat_(flat), scale_(plan.scale) {
        for (Channel& channel : flat_.channels) {
            const Palette own = channel.palette ? *channel.palette : Palette();
            channel.palette = std::make_shared<Palette>(flat.convention == &convention("wesnoth")
                                                            ? with_symbols_by_code(own)
                                                            : with_symbols_by_name(own));
        }
        for_each_filled(flat, [&](Site site) {
            layer_ = site.layer;
            cells_.push_back(site.cell());
        });
        const Channel* given = flat.channel_with_id(plan.heights);
        given != nullptr ? read_heights(*given) : guess_heights();
        stretch_to(plan.peak);
    }

    [[nodiscard]] const std::vector<Hex>& cells() const { return cells_; }
    [[nodiscard]] Site flat_site(Hex cell) const { return in_layer(cell, layer_); }
    [[nodiscard]] double height(Hex cell) const { return height_or(cell, 0); }

    /// The cell that a place on the enlarged map belongs to.
    [[nodiscard]] Hex cell_under(Hex place) const {
        const Triangle around = triangle_around(place);
        return std::ranges::max(around, {}, &Triangle::value_type::second).first;
    }

    [[nodiscard]] Coord top_layer(Hex place) const {
        const Hex own = cell_under(place);
        double sum = 0;
        for (const auto& [cell, weight] : triangle_around(place)) {
            sum += static_cast<double>(weight) * height_or(cell, height(own));
        }
        return is_water(own) ? 0 : std::llround(sum / static_cast<double>(scale_));
    }

    [[nodiscard]] bool is_water(Hex cell) const {
        const Swatch* ground = swatch_at(cell);
        return ground != nullptr && ground->is_water;
    }

private:
    /// The three cells around a place, with weights that add up to the scale.
    using Triangle = std::array<std::pair<Hex, Coord>, 3>;

    [[nodiscard]] Triangle triangle_around(Hex place) const {
        const Hex low{floor_div(place.q, scale_), floor_div(place.r, scale_)};
        const auto [q, r] = place - low * scale_;
        if (q + r <= scale_) {
            return {{{low, scale_ - q - r}, {low + Hex{1, 0}, q}, {low + Hex{0, 1}, r}}};
        }
        return {{{low + Hex{1, 0}, scale_ - r},
                 {low + Hex{0, 1}, scale_ - q},
                 {low + Hex{1, 1}, q + r - scale_}}};
    }

    [[nodiscard]] double height_or(Hex cell, double otherwise) const {
        const auto found = heights_.find(cell);
        return found != heights_.end() ? found->second : otherwise;
    }

    [[nodiscard]] const Swatch* swatch_at(Hex cell) const {
        const Swatch* top = nullptr;
        for (const Channel& channel : flat_.channels) {
            const Swatch* own = channel.swatch(channel.values.get(flat_site(cell)));
            top = own != nullptr && channel.visible && row_of(channel.kind).colors_cells ? own : top;
        }
        return top;
    }

    void read_heights(const Channel& channel) {
        for (const Hex cell : cells_) {
            const Value value = channel.values.get(flat_site(cell));
            if (value != no_value && std::isfinite(channel.numbers.number(value)) && !is_water(cell)) {
                heights_[cell] = channel.numbers.number(value);
            }
        }
    }

    void guess_heights() {
        static const std::map<std::string, double> lifts{
            {"hills", 3}, {"wooded-hills", 3}, {"rocks", 4}, {"mountains", 7}, {"peaks", 9}};
        for (const Hex cell : cells_) {
            const Swatch* ground = swatch_at(cell);
            const auto lift = ground != nullptr ? lifts.find(ground->symbol) : lifts.end();
            if (!is_water(cell)) {
                heights_[cell] = 1 + (lift != lifts.end() ? lift->second : 0);
            }
        }
        // Blurring slopes the shores, and makes the middle of a range its highest part.
        for (int round = 0; round < 2; ++round) {
            auto blurred = heights_;
            for (auto& [cell, own] : blurred) {
                checkpoint(6);
                for (const Hex beside : neighbors(cell)) {
                    own += (is_water(beside) ? 0 : height_or(beside, height(cell))) / 4;
                }
            }
            heights_ = std::move(blurred);
        }
    }

    void stretch_to(Coord peak) {
        double low = HUGE_VAL;
        double high = -HUGE_VAL;
        for (const auto& [cell, own] : heights_) {
            low = std::min(low, own);
            high = std::max(high, own);
        }
        const double shore = std::ranges::any_of(cells_, [&](Hex cell) { return is_water(cell); }) ? 1 : 0;
        for (auto& [cell, own] : heights_) {
            const double share = high > low ? (own / 2 - low / 2) / (high / 2 - low / 2) : 0;
            own = shore + share * (static_cast<double>(peak) - shore);
        }
        for (const Hex cell : cells_) {
            heights_.try_emplace(cell, 0);
        }
    }

    Document flat_; ///< With each terrain marked as the water, hill or mountain that its name says.
    Coord scale_;
    Coord layer_ = 0;
    std::vector<Hex> cells_;
    std::unordered_map<Hex, double> heights_;
};

Error too_much_land() {
    return Error::of(ErrorCode::too_large, "too large: the limit is " +
                                               count_of(LandPlan::max_sites, "site") +
                                               "; lower the peak or the scale, or crop the map");
}

/// The topmost visible channel of terrain, or else a new one under all the others.
std::size_t earth_channel(Document& land) {
    for (std::size_t at = land.channels.size(); at-- > 0;) {
        if (land.channels[at].visible && land.channels[at].kind == ChannelKind::category) {
            return at;
        }
    }
    land.add_channel({"ground"});
    std::rotate(land.channels.begin(), land.channels.end() - 1, land.channels.end());
    return 0;
}

class LandMaker {
public:
    LandMaker(const Document& flat, const LandPlan& plan) : flat_(flat), plan_(plan), relief_(flat, plan) {
        land_.stacking = plan.stacking;
        land_.top = flat.orientation();
        land_.convention = &convention("site");
        land_.rectangle.reset();
        land_.links.clear();
        const Channel* heights = flat.channel_with_id(plan.heights);
        const bool has_terrain =
            heights != nullptr && std::ranges::any_of(flat.channels, [&](const Channel& channel) {
                return channel.visible &&
                       (channel.kind == ChannelKind::category || channel.kind == ChannelKind::tile) &&
                       channel.values.size() >= heights->values.size();
            });
        for (Channel& channel : land_.channels) {
            // The shape now shows the heights, whose colours would hide the terrain.
            channel.visible = channel.visible && !(has_terrain && channel.id == plan.heights);
            channel.values = {};
        }
        for (Marker& marker : land_.markers) {
            marker.site = top_site(marker.site.cell() * plan.scale);
        }
    }

    Result<Document> make(const KeepGoing& keep_going) && {
        const std::vector<Hex>& cells = relief_.cells();
        for (std::size_t done = 0; done < cells.size(); ++done) {
            for (const Hex place : hexagon(cells[done] * plan_.scale, 2 * plan_.scale / 3)) {
                if (relief_.cell_under(place) == cells[done]) {
                    add_stack(cells[done], place);
                }
            }
            if (land_.channels[earth_].values.size() > LandPlan::max_sites) {
                return too_much_land();
            }
            if (keep_going && !keep_going(static_cast<double>(done) / static_cast<double>(cells.size()))) {
                return Error::of(ErrorCode::cancelled, "cancelled");
            }
        }
        // Roads come last, and so bridge rivers.
        for (const LinkRun runs : {LinkRun::along, LinkRun::across}) {
            for (const LinkSet& links : flat_.links) {
                if (plan_.has_links && links.kind.runs == runs && !links.empty()) {
                    paint_links(links);
                }
            }
        }
        return std::move(land_);
    }

private:
    [[nodiscard]] Site site_at(Hex place, Coord layer) const {
        return plumb(plan_.stacking, in_layer(place, 0), layer);
    }
    [[nodiscard]] Site top_site(Hex place) const { return site_at(place, relief_.top_layer(place)); }

    void add_stack(Hex cell, Hex place) {
        const Site top = top_site(place);
        const std::size_t added = land_.channels.size() - flat_.channels.size();
        for (std::size_t i = 0; i < flat_.channels.size(); ++i) {
            const Channel& channel = flat_.channels[i];
            if (channel.kind != ChannelKind::feature || place == cell * plan_.scale) {
                land_.channels[i + added].values.set(top, channel.values.get(relief_.flat_site(cell)));
            }
        }
        ValueGrid& earth = land_.channels[earth_].values;
        // On a steep slope the sites under the top show, so the first two are made of the same.
        const Value surface = earth.get(top);
        const bool is_bare = 2 * top.layer > plan_.peak;
        for (Coord layer = top.layer - 1; layer >= -plan_.depth; --layer) {
            const Coord under = top.layer - layer;
            earth.set(site_at(place, layer), under <= 2 && surface != no_value ? surface
                                             : under <= 4 && !is_bare          ? soil_
                                                                               : stone_);
        }
    }

    /// As far down as the stack is bare, so that a river falls from step to step without a break.
    void paint_down(Hex place, Value value) {
        const Coord top = relief_.top_layer(place);
        Coord lowest = top;
        for (const Hex beside : neighbors(place)) {
            lowest = std::min(lowest, relief_.top_layer(beside) + 1);
        }
        for (Coord layer = lowest; layer <= top; ++layer) {
            land_.channels[earth_].values.set(site_at(place, layer), value);
        }
    }

    void paint_links(const LinkSet& links) {
        const LinkKind& kind = links.kind;
        const std::optional<double> cost = kind.cost.value_or(1 + kind.adds);
        Channel& earth = land_.channels[earth_];
        const Value value = value_for(earth, {kind.name, kind.color, kind.blocks ? std::nullopt : cost});
        const auto paint_line = [&](Hex from, Hex to) {
            for (const Hex place : line(from, to)) {
                const Hex cell = relief_.cell_under(place);
                if (flat_.top_channel(relief_.flat_site(cell)) != nullptr && !relief_.is_water(cell)) {
                    paint_down(place, value);
                }
            }
        };
        const auto place_of = [&](Corner corner) {
            const Hex thirds = corner.thirds * plan_.scale;
            return Hex{floor_div(thirds.q + 1, 3), floor_div(thirds.r + 1, 3)};
        };
        links.for_each([&](Link link) {
            const auto [first, second] = cells_of(link.edge);
            const auto [start, end] = corners_of(link.edge);
            kind.runs == LinkRun::across ? paint_line(first * plan_.scale, second * plan_.scale)
                                         : paint_line(place_of(start), place_of(end));
        });
    }

    const Document& flat_;
    const LandPlan& plan_;
    Relief relief_;
    Document land_ = flat_;
    std::size_t earth_ = earth_channel(land_);
    Value soil_ = value_for(land_.channels[earth_], {"soil", rgb(0x9A6B47), 3, true});
    Value stone_ = value_for(land_.channels[earth_], {"stone", rgb(0x94969E), std::nullopt, true});
};

} // namespace

std::uint32_t height_channel(const Document& document) {
    for (const Channel& channel : document.channels) {
        const std::string name = fold_name(channel.name);
        const auto is_in_name = [&](const char* word) { return name.find(word) != std::string::npos; };
        if (channel.kind == ChannelKind::number &&
            (name == "z" || name == "h" ||
             std::ranges::any_of(std::array{"height", "elev", "alt"}, is_in_name))) {
            return channel.id;
        }
    }
    return 0;
}

Result<Coord> check_land(const Document& document, const LandPlan& plan) {
    const std::vector<ChunkKey> keys = document.visible_chunks();
    if (keys.empty() || keys.front().layer != keys.back().layer) {
        return Error::of(ErrorCode::invalid_argument, "it needs a flat map with some cells");
    }
    if (plan.peak < 1 || plan.depth < 0 || std::max(plan.peak, plan.depth) > LandPlan::max_peak ||
        plan.scale < 1 || plan.scale > LandPlan::max_scale) {
        return Error::of(ErrorCode::out_of_range,
                         "the peak is from 1 and the depth from 0 to 256 layers, and the scale from 1 to 16");
    }
    const Channel* heights = document.channel_with_id(plan.heights);
    if (plan.heights != 0 && (heights == nullptr || heights->kind != ChannelKind::number)) {
        return Error::of(ErrorCode::invalid_argument, "the heights must be a channel of numbers");
    }
    const auto fits = [&](Site site) { return in_range(site * plan.scale * 2 + Hex{1024, 1024}); };
    if (!std::ranges::all_of(keys, [&](ChunkKey key) { return fits(in_layer(key.site().cell(), 0)); })) {
        return Error::of(ErrorCode::out_of_range, "the map is too far from the origin for that scale");
    }
    Coord cells = 0;
    for (const Channel& channel : document.channels) {
        cells = std::max(cells, channel.visible ? channel.values.size() : 0);
    }
    const Coord sites = cells * plan.scale * plan.scale * (plan.depth + 1 + plan.peak / 4);
    return sites <= LandPlan::max_sites ? Result(sites) : too_much_land();
}

Status raise_land(Document& document, const LandPlan& plan, const KeepGoing& keep_going) {
    HEXSCOPE_CHECK(check_land(document, plan));
    HEXSCOPE_TRY(land, LandMaker(document, plan).make(keep_going));
    document = std::move(land);
    return Success{};
}

} // namespace hexscope
