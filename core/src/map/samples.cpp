#include <hexscope/map/samples.hpp>

#include <hexscope/hex/ring.hpp>
#include <hexscope/map/palettes.hpp>

namespace hexscope {
namespace {

enum IslandTerrain : Value { deep_water = 1, water, sand, grass, forest, rock, snow, soil, bedrock };

Palette island_palette() {
    return {{deep_water, {"deep water", rgb(0x2F6FB5), std::nullopt}},
            {water, {"water", rgb(0x56A8DE), 4}},
            {sand, {"sand", rgb(0xE6CF8E), 2}},
            {grass, {"grass", rgb(0x8CC269)}},
            {forest, {"forest", rgb(0x2F8563), 3, true}},
            {rock, {"rock", rgb(0x9A9CAB), 5, true}},
            {snow, {"snow", rgb(0xF1F5FA), 6}},
            {soil, {"soil", rgb(0xA9744F), 3}},
            {bedrock, {"bedrock", rgb(0x6B6480), std::nullopt, true}}};
}

/// `from_peak` is the level distance to the hill's axis.
Value shore_terrain(double from_peak) {
    constexpr std::array<std::pair<double, Value>, 4> belts{
        {{2.2, forest}, {3.5, grass}, {4.2, sand}, {5.0, water}}};
    const auto belt = std::find_if(belts.begin(), belts.end(), [&](auto b) { return from_peak < b.first; });
    return belt == belts.end() ? deep_water : belt->second;
}

Value island_terrain(const Stacking& stacking, Site site) {
    const Vector at = stacking.position(site);
    const double from_middle = std::hypot(at.x, at.y);
    const double from_peak = std::hypot(at.x + 0.5, at.y + 1.45);
    const auto layer = static_cast<double>(site.layer);
    if (site.layer == 0) {
        return shore_terrain(from_peak);
    }
    if (site.layer < 0) {
        const Value material = site.layer > -3 ? soil : bedrock;
        return from_middle < 4.35 + 0.8 * layer ? material : no_value;
    }
    constexpr std::array<Value, 4> slopes{forest, rock, rock, snow};
    return from_peak < 2.75 - 0.56 * layer ? slopes[site.layer - 1] : no_value;
}

Channel category_channel(std::string name, Palette palette) {
    return {.name = std::move(name), .palette = std::make_shared<Palette>(std::move(palette))};
}

} // namespace

Document sample_island() {
    Document island;
    ValueGrid& values = island.add_channel(category_channel("terrain", island_palette())).values;
    for (Coord layer = -4; layer <= 4; ++layer) {
        for (Coord index = 0; index < board_size(4); ++index) {
            const Site site = in_layer(from_spiral(index), layer);
            values.set(site, island_terrain(island.stacking, site));
        }
    }
    return island;
}

Document sample_settled_island() {
    Document island = sample_island();
    const PaletteSet& land = palette_sets().front();
    Palette palette = *island.channels[0].palette;
    for (const auto& [value, name] : {std::pair{deep_water, "water"},
                                      {water, "shallows"},
                                      {sand, "sand"},
                                      {grass, "grass"},
                                      {forest, "forest"}}) {
        const Swatch& look = std::ranges::find_if(land.terrains, [&, wanted = name](const auto& entry) {
                                 return entry.second.name == wanted;
                             })->second;
        palette[value] = {palette[value].name,         look.color,  palette[value].cost,
                          palette[value].blocks_sight, look.symbol, look.is_water};
    }
    palette[rock].symbol = "mountains";
    palette[snow].symbol = "peaks";
    palette[soil].symbol = "rocks";
    island.channels[0].palette = std::make_shared<Palette>(std::move(palette));

    Channel& features = island.add_channel({.name = "features",
                                            .kind = ChannelKind::feature,
                                            .palette = std::make_shared<Palette>(land.features)});
    for (const auto& [cell, name] :
         {std::pair{Hex{-3, 1}, "town"}, {{3, -2}, "castle"}, {{0, -4}, "tower"}, {{-2, 4}, "ship"}}) {
        features.values.set(in_layer(cell, 0), features.value_named(name));
    }
    island.markers = {{Marker::Kind::name, {-3, 1, 0}, "Saltwick"},
                      {Marker::Kind::large_name, {3, -2, 0}, "Highgate"}};

    const std::vector<LinkKind> kinds = usual_link_kinds();
    LinkSet river{*std::ranges::find(kinds, "river", &LinkKind::name)};
    for (const auto& [cell, side] : {std::pair{Hex{0, -2}, 0},
                                     {{0, -1}, 5},
                                     {{0, -1}, 0},
                                     {{0, 0}, 5},
                                     {{0, 0}, 0},
                                     {{0, 0}, 1},
                                     {{-1, 1}, 0},
                                     {{-1, 2}, 5},
                                     {{-1, 2}, 0},
                                     {{-1, 3}, 5}}) {
        river.set({Edge::of(cell, side)});
    }
    LinkSet road{*std::ranges::find(kinds, "road", &LinkKind::name)};
    for (const auto& [cell, side] :
         {std::pair{Hex{-3, 1}, 0}, {{-2, 1}, 0}, {{-1, 1}, 0}, {{0, 1}, 5}, {{1, 0}, 5}, {{2, -1}, 5}}) {
        road.set({Edge::of(cell, side)});
    }
    island.links = {river, road};
    return island;
}

Result<Document> shape_document(const Shape& shape, const Stacking& stacking, const KeepGoing& keep_going) {
    HEXSCOPE_CHECK(check_shape(shape, stacking));
    Document document{stacking, &convention("site")};
    const Palette palette{{1, {"solid", rgb(0xC9B79C)}}};
    ValueGrid::Writer writer(document.add_channel(category_channel("solid", palette)).values);
    if (!for_each_site(
            shape, stacking, [&](Site site) { writer.set(site, 1); }, keep_going)) {
        return Error::of(ErrorCode::cancelled, "cancelled");
    }
    return document;
}

} // namespace hexscope
