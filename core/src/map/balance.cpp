#include <hexscope/map/balance.hpp>

#include "holdings.hpp"

#include <hexscope/lattice/way.hpp>
#include <hexscope/map/visit.hpp>
#include <hexscope/search/stepped_search.hpp>
#include <hexscope/text.hpp>

#include <algorithm>

namespace hexscope {
namespace {

struct Claim {
    double cost = 0;
    Value owner = no_value;
};

void settle(Claim& held, Claim offered, Value contested) {
    if (held.owner != no_value && nearly_equal(held.cost, offered.cost)) {
        held.owner = contested;
    } else if (held.owner == no_value || offered.cost < held.cost) {
        held = offered;
    }
}

/// Whether any channel has a value straight above or below.
bool is_filled_at(const Stacking& stacking, const Terrain& terrain, Site site, Coord rise) {
    const Site other = plumb(stacking, site, site.layer + rise);
    return in_range(other) && terrain.contains(other);
}

/// Land is played on, where a lattice with a start inside it is played in.
bool is_land(const Document& document, const Terrain& terrain, std::span<const Balance::Side> sides) {
    const auto has = [&](Coord rise) {
        return std::ranges::any_of(sides, [&](const Balance::Side& side) {
            return is_filled_at(document.stacking, terrain, side.start, rise);
        });
    };
    return has(-1) && !has(1);
}

/// Closes the sites that are open neither to a side nor upward.
Terrain without_buried_sites(const Document& document, const Terrain& terrain) {
    Document buried;
    Channel& channel = buried.add_channel({.name = "buried", .kind = ChannelKind::number});
    const Value yes = channel.numbers.add(1);
    ValueGrid::Writer writer(channel.values);
    for_each_filled(document, [&](Site site) {
        const auto is_cover = [&](Site next) {
            return next.layer < site.layer || (in_range(next) && terrain.contains(next));
        };
        if (terrain.cost(site) && std::ranges::all_of(document.stacking.neighbors(site), is_cover)) {
            writer.set(site, yes);
        }
    });
    return terrain.with_walls(Terrain(buried, 0));
}

void count_holdings(const Document& document, const Terrain& terrain, const PagedValues<Claim>& claims,
                    HoldingIndex& index, bool tops_only, Balance& balance) {
    const auto sides = static_cast<Value>(balance.sides.size());
    ValueGrid::Writer writer(balance.owners.values);
    for_each_filled(document, [&](Site site) {
        if (sides == 0 || !terrain.cost(site) ||
            (tops_only && is_filled_at(document.stacking, terrain, site, 1))) {
            return;
        }
        const Value owner = claims.get(site).owner;
        writer.set(site, owner != no_value ? owner : sides + 2);
        if (owner == no_value || owner > sides) {
            ++(owner == no_value ? balance.unreachable : balance.contested);
            return;
        }
        Balance::Side& side = balance.sides[owner - 1];
        ++side.territory;
        for (const auto& [holding, amount] : index.at(site)) {
            side.counts[holding] += amount;
        }
    });
}

Palette owner_palette(const Balance& balance) {
    Palette palette;
    const auto add = [&](const std::string& name, Color color) {
        palette.emplace(static_cast<Value>(palette.size() + 1), Swatch{name, color});
    };
    for (const Balance::Side& side : balance.sides) {
        add(side.name, side.color);
    }
    add("contested", rgb(0xFFFFFF));
    add("unreachable", rgb(0x000000));
    return palette;
}

} // namespace

std::vector<Marker> starts_in_order(const Document& document) {
    std::vector<Marker> starts = document.markers;
    std::erase_if(starts, [](const Marker& marker) { return marker.kind != Marker::Kind::start; });
    std::stable_sort(starts.begin(), starts.end(), [](const Marker& a, const Marker& b) {
        return a.text.size() != b.text.size() ? a.text.size() < b.text.size() : a.text < b.text;
    });
    return starts;
}

Color side_color(std::size_t place) {
    // The Okabe-Ito set, which stays apart under colour blindness.
    constexpr std::array hues{rgb(0xD55E00), rgb(0x0072B2), rgb(0xF0E442), rgb(0xCC79A7),
                              rgb(0x009E73), rgb(0x56B4E9), rgb(0xE69F00)};
    return place < hues.size() ? hues[place] : category_color(static_cast<std::uint32_t>(place));
}

Result<Balance> measure_balance(const Document& document, const std::function<bool(double)>& report,
                                std::optional<std::size_t> cost_channel) {
    Balance balance;
    for (const Marker& start : starts_in_order(document)) {
        balance.sides.push_back({start.text, start.site, side_color(balance.sides.size())});
    }
    if (balance.sides.size() > Balance::max_sides) {
        return Error::of(ErrorCode::too_large,
                         "the table has room for " + count_of(Balance::max_sides, "start"));
    }
    const Terrain whole(document, cost_channel);
    HEXSCOPE_CHECK(whole.check_costs());
    const bool is_on_land = is_land(document, whole, balance.sides);
    const Terrain terrain = is_on_land ? without_buried_sites(document, whole) : whole;
    const Stacked grid = terrain.is_flat() ? Stacked::flat() : Stacked(document.stacking);
    const auto sides = static_cast<Value>(balance.sides.size());
    const double cells = static_cast<double>(document.visible_chunks().size() * chunk_cells) + 1;

    PagedValues<Claim> claims;
    HoldingIndex index(document, terrain, cost_channel);
    balance.holdings = index.holdings();
    for (Value place = 0; place < sides; ++place) {
        Balance::Side& side = balance.sides[place];
        side.is_stranded = !terrain.cost(side.start);
        side.counts.resize(balance.holdings.size());
        side.nearest.resize(balance.holdings.size());
        Search search(grid, terrain, {.sources = {side.start}});
        while (search.run(20'000) == SearchState::running) {
            if (report && !report((place + static_cast<double>(search.field().size()) / cells) / sides)) {
                return Error::of(ErrorCode::cancelled, "cancelled");
            }
        }
        if (search.state() == SearchState::refused) {
            return search.error();
        }
        search.field().for_each(CellState::visited, [&](Site site, double cost) {
            settle(claims[site], {cost, place + 1}, sides + 1);
            for (const HoldingIndex::Share& share : index.at(site)) {
                side.nearest[share.holding] = std::min(side.nearest[share.holding].value_or(cost), cost);
            }
        });
        for (const Balance::Side& other : balance.sides) {
            side.costs.push_back(search.field().cost(other.start));
        }
    }

    balance.owners.palette = std::make_shared<Palette>(owner_palette(balance));
    count_holdings(document, terrain, claims, index, is_on_land, balance);
    return balance;
}

} // namespace hexscope
