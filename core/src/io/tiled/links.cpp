#include "links.hpp"

#include "link_settings.hpp"

#include <hexscope/io/text_codecs.hpp>
#include <hexscope/map/number_table.hpp>
#include <hexscope/notation/cell_text.hpp>
#include <hexscope/text.hpp>

#include <algorithm>
#include <set>
#include <sstream>

namespace hexscope::io::tiled {
namespace {

bool is_tagged_for_links(const Element& layer) {
    const Element* tag = layer.property("hexscope");
    return layer.name == "objectgroup" && tag != nullptr && tag->attribute("value") == "links";
}

bool is_polyline(const Element& object) {
    return object.name == "object" && object.child("polyline") != nullptr;
}

/// The corner or the centre nearest to a pixel, in thirds.
std::optional<Hex> snapped(Point pixel, const TileGrid& grid, LinkRun runs) {
    const std::optional<Hex> cell = grid.cell_at(pixel);
    if (!cell || runs == LinkRun::across) {
        return cell ? std::optional(*cell * 3) : std::nullopt;
    }
    return std::ranges::min(corners_of(*cell), {},
                            [&](Corner corner) {
                                const Point gap = grid.at_thirds(corner.thirds) - pixel;
                                return std::hypot(gap.x, gap.y);
                            })
        .thirds;
}

Status add_polyline(const Element& object, Point origin, const TileGrid& grid, LinkSet& links) {
    origin += {object.real("x", 0), object.real("y", 0)};
    std::istringstream words(object.child("polyline")->attribute("points"));
    std::optional<Hex> last;
    for (std::string word; words >> word;) {
        const Result<Point> point = parse_point(word);
        const std::optional<Hex> next = point && object.real("rotation", 0) == 0
                                            ? snapped(origin + *point, grid, links.kind.runs)
                                            : std::nullopt;
        const std::optional<Edge> edge =
            last && next ? edge_between(*last, *next, links.kind.runs) : std::nullopt;
        if (!next || (last && last != next && !edge)) {
            return object.error("the point " + quote(word) +
                                " of a line is not at a neighbour of the one before it");
        }
        if (edge) {
            links.set({*edge});
        }
        last = next;
    }
    return Success{};
}

Result<LinkSet> read_link_layer(const Element& layer, const Element& map) {
    const auto setting = [&](std::string_view key, std::string_view) {
        return layer.property(key) != nullptr ? layer.property(key)->attribute("value") : "";
    };
    const Result<LinkKind> kind = link_kind_from(layer.attribute("name"), setting);
    const std::optional<TileShape> shape = TileShape::of(map);
    if (!kind || !shape) {
        return layer.error(kind ? "the tile size makes no usable grid" : kind.error().cause);
    }
    LinkSet links{*kind};
    for (const Element& object : layer.children) {
        if (is_polyline(object)) {
            HEXSCOPE_CHECK(add_polyline(object, {layer.real("offsetx", 0), layer.real("offsety", 0)},
                                        shape->grid(), links));
        }
    }
    return links;
}

void write_link_settings(Element& layer, const LinkKind& kind) {
    layer.set_property("hexscope", "string", "links");
    std::erase_if(layer.own_child("properties").children, [](const Element& property) {
        constexpr std::array<std::string_view, 5> optional_keys{"adds", "blocks", "cost", "look", "color"};
        return std::ranges::count(optional_keys, property.attribute("name")) > 0;
    });
    for (const LinkSetting& setting : settings_of(kind)) {
        layer.set_property(std::string(setting.key), std::string(setting.type), setting.value);
    }
    layer.attributes["color"] = format_color({kind.color.red, kind.color.green, kind.color.blue, 255});
}

void write_polylines(Element& layer, const LinkSet& links, const TileGrid& grid) {
    std::erase_if(layer.children, is_polyline);
    const auto text = [](double number) { return format_number(std::round(number * 100) / 100); };
    for (const LinkChain& chain : chains_of(links)) {
        const Point start = grid.at_thirds(chain.thirds.front());
        const std::string points = join(chain.thirds, " ", [&](Hex thirds) {
            const Point at = grid.at_thirds(thirds) - start;
            return text(at.x) + ',' + text(at.y);
        });
        layer.children.push_back({"object",
                                  1,
                                  {{"x", text(start.x - layer.real("offsetx", 0))},
                                   {"y", text(start.y - layer.real("offsety", 0))}},
                                  {{"polyline", 1, {{"points", points}}}}});
    }
}

/// Under the features, so that a road runs into its town.
std::vector<Element>::iterator place_for_links(Element& map) {
    return std::ranges::find_if(map.children, [](const Element& layer) {
        const Element* kind = layer.property("hexscope-kind");
        return kind != nullptr && kind->attribute("value") == name(ChannelKind::feature);
    });
}

} // namespace

void read_links(const Element& map, Document& document, std::vector<Error>& warnings) {
    for (const Element& layer : map.children) {
        if (!is_tagged_for_links(layer)) {
            continue;
        }
        const Result<LinkSet> links = read_link_layer(layer, map);
        if (const Status added = links ? document.add_link_kind(links->kind) : links.error(); added) {
            document.links.back() = *links;
        } else {
            warnings.push_back(Error::of(added.error().code,
                                         "layer " + quote(layer.attribute("name")) +
                                             " is kept as objects, not links: " + added.error().cause,
                                         added.error().place));
        }
    }
}

bool holds_only_links(const Element& layer, const Element& map) {
    const auto is_of_links = [](const Element& child) {
        return child.name == "properties" || is_polyline(child);
    };
    return is_tagged_for_links(layer) && &layer >= map.children.data() && &layer <= &map.children.back() &&
           std::ranges::all_of(layer.children, is_of_links) && read_link_layer(layer, map);
}

void update_links(Element& map, const Element& before, const std::vector<LinkSet>& links) {
    const TileGrid grid = TileShape::of(map).value_or(TileShape{}).grid();
    std::set<std::string> seen;
    for (Element& layer : map.children) {
        const Result<LinkSet> old = is_tagged_for_links(layer) ? read_link_layer(layer, before) : Error{};
        if (!old || !seen.insert(old->kind.name).second) {
            continue;
        }
        const auto now =
            std::ranges::find_if(links, [&](const LinkSet& set) { return set.kind.name == old->kind.name; });
        if (now == links.end()) {
            // Whatever else was put in the layer stays.
            std::erase_if(layer.children, is_polyline);
            std::erase_if(layer.own_child("properties").children,
                          [](const Element& property) { return property.attribute("name") == "hexscope"; });
            layer.name = layer.children.size() > 1 ? layer.name : "";
            continue;
        }
        if (now->kind != old->kind) {
            write_link_settings(layer, now->kind);
        }
        if (now->kind.runs != old->kind.runs || !have_same_edges(*now, &*old) ||
            TileShape::of(map) != TileShape::of(before)) {
            write_polylines(layer, *now, grid);
        }
    }
    std::erase_if(map.children, [](const Element& layer) { return layer.name.empty(); });
    for (const LinkSet& set : links) {
        if (!seen.contains(set.kind.name)) {
            Element& layer =
                *map.children.insert(place_for_links(map), {"objectgroup", 1, {{"name", set.kind.name}}});
            write_link_settings(layer, set.kind);
            write_polylines(layer, set, grid);
        }
    }
}

} // namespace hexscope::io::tiled
