#include <hexscope/map/samples.hpp>

#include <hexscope/hex/ring.hpp>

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

Result<Document> shape_document(const Shape& shape, const Stacking& stacking) {
    HEXSCOPE_CHECK(check_shape(shape, stacking));
    Document document{stacking, &convention("site")};
    const Palette palette{{1, {"solid", rgb(0xC9B79C)}}};
    ValueGrid::Writer writer(document.add_channel(category_channel("solid", palette)).values);
    for_each_site(shape, stacking, [&](Site site) { writer.set(site, 1); });
    return document;
}

} // namespace hexscope
