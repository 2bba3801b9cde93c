// Tiled knows four sides and four corners. On a hexagonal map it takes the cells for diamonds, so that a
// tile's top side faces up and to the right, and its top right corner straight to the right.

#include "source.hpp"

#include <hexscope/notation/cell_text.hpp>

#include <sstream>

namespace hexscope::io::tiled {
namespace {

/// In the order of a `wangid`.
std::vector<Hex> wang_points(bool columns) {
    const std::array<Hex, 4> sides = columns
                                         ? std::array{direction(5), direction(0), direction(2), direction(3)}
                                         : std::array{direction(5), direction(1), direction(2), direction(4)};
    std::vector<Hex> points;
    for (std::size_t i = 0; i < sides.size(); ++i) {
        points.insert(points.end(), {sides[i] * 3, (sides[i] + sides[(i + 1) % sides.size()]) * 3});
    }
    return points;
}

/// Each counts from `first`; any other is no terrain.
std::vector<int> terrains_in(const std::string& list, Coord first, const TileRules& rules) {
    std::vector<int> terrains;
    std::istringstream fields(list + ',');
    for (std::string field; std::getline(fields, field, ',');) {
        const Coord number = parse_whole(field).value_or(-1);
        terrains.push_back(number >= first && number - first < std::ssize(rules.terrains)
                               ? static_cast<int>(number - first)
                               : TileRules::no_terrain);
    }
    return terrains;
}

void add_rule_tile(TileRules& rules, const Tilesets::value_type& owner, const Result<Coord>& id,
                   std::vector<int> terrains) {
    if (id && terrains.size() == rules.points.size() && owner.first + *id <= tile_id(~Value{0})) {
        const auto place = owner.second.tile_places.find(*id);
        const double weight = place != owner.second.tile_places.end()
                                  ? owner.second.element.children[place->second].real("probability", 1)
                                  : 1;
        rules.tiles.push_back(
            {static_cast<Value>(owner.first + *id), std::move(terrains), TileRules::no_terrain, weight});
    }
}

TileRules named_terrains(const Element& list, std::string name, std::string_view entry, bool columns) {
    TileRules rules{.name = std::move(name), .points = wang_points(columns)};
    for (const Element& child : list.children) {
        if (child.name == entry) {
            const auto count = static_cast<std::uint32_t>(rules.terrains.size());
            rules.terrains.push_back(
                {child.attribute("name"),
                 parse_tiled_color(child.attribute("color")).value_or(category_color(count))});
        }
    }
    return rules;
}

TileRules wang_rules(const Element& set, const Tilesets::value_type& owner, bool columns) {
    TileRules rules = named_terrains(set, set.attribute("name"), "wangcolor", columns);
    for (const Element& tile : set.children) {
        add_rule_tile(rules, owner, tile.number("tileid", 0, max_coordinate),
                      terrains_in(tile.attribute("wangid"), 1, rules));
    }
    return rules;
}

/// Before Tiled 1.5, a tile listed the terrains of its top left, top right, bottom left and bottom right.
TileRules corner_rules(const Element& types, const Tilesets::value_type& owner, bool columns) {
    TileRules rules = named_terrains(types, owner.second.element.attribute("name"), "terrain", columns);
    rules.points = {rules.points[7], rules.points[1], rules.points[5], rules.points[3]};
    for (const Element& tile : owner.second.element.children) {
        add_rule_tile(rules, owner, tile.number("id", 0, max_coordinate),
                      terrains_in(tile.attribute("terrain"), 0, rules));
    }
    return rules;
}

} // namespace

std::vector<TileRules> TiledSource::tile_rules(const Channel& channel) const {
    std::vector<TileRules> sets;
    if (channel.kind != ChannelKind::tile || !shape) {
        return sets;
    }
    for (const auto& owner : tilesets) {
        if (const Element* list = owner.second.element.child("wangsets")) {
            std::ranges::transform(list->children, std::back_inserter(sets), [&](const Element& set) {
                return wang_rules(set, owner, shape->columns);
            });
        }
        if (const Element* types = owner.second.element.child("terraintypes")) {
            sets.push_back(corner_rules(*types, owner, shape->columns));
        }
    }
    return sets;
}

} // namespace hexscope::io::tiled
