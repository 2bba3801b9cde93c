#include "markers.hpp"

#include <algorithm>

namespace hexscope::io::tiled {
namespace {

bool holds_markers(const Element& layer) {
    const Element* tag = layer.property("hexscope");
    return layer.name == "objectgroup" && tag != nullptr && tag->attribute("value") == "markers";
}

/// Tiled 1.9 alone says class.
const char* type_key(const Element& object) {
    return object.attribute("type").empty() && object.attributes.contains("class") ? "class" : "type";
}

std::optional<Marker> as_marker(const Element& object, const Element& layer,
                                const std::optional<TileShape>& shape) {
    const std::optional<Marker::Kind> kind = find_marker_kind(object.attribute(type_key(object)));
    if (!shape || !kind || object.children.size() != 1 || object.child("point") == nullptr) {
        return std::nullopt;
    }
    const std::optional<Hex> cell = shape->grid().cell_at(
        {object.real("x", 0) + layer.real("offsetx", 0), object.real("y", 0) + layer.real("offsety", 0)});
    if (!cell) {
        return std::nullopt;
    }
    return Marker{*kind, in_layer(*cell, 0), object.attribute("name")};
}

/// For each old marker, the new one that it has become: the same, or else moved, or else renamed.
std::vector<const Marker*> match_markers(const std::vector<std::optional<Marker>>& old,
                                         const std::vector<Marker>& markers) {
    std::vector<const Marker*> matches(old.size());
    std::vector<bool> is_taken(markers.size());
    for (const auto& pass : {std::pair{true, true}, {false, true}, {true, false}}) {
        const auto key = [&](const Marker& m) {
            return std::tuple(m.kind, pass.first ? m.site : Site{}, pass.second ? m.text : "");
        };
        std::multimap<decltype(key({})), std::size_t> free;
        for (std::size_t i = 0; i < markers.size(); ++i) {
            if (!is_taken[i]) {
                free.emplace(key(markers[i]), i);
            }
        }
        for (std::size_t i = 0; i < old.size(); ++i) {
            if (const auto found = old[i] && matches[i] == nullptr ? free.extract(key(*old[i]))
                                                                   : decltype(free)::node_type()) {
                matches[i] = &markers[found.mapped()];
                is_taken[found.mapped()] = true;
            }
        }
    }
    return matches;
}

void place_point(Element& object, const Marker& marker, const Element& layer, const TileShape& shape) {
    const std::optional<Marker> now = as_marker(object, layer, shape);
    if (!now || now->site != marker.site) {
        const Point at = shape.grid().center(marker.site.cell());
        object.attributes["x"] = format_number(at.x - layer.real("offsetx", 0));
        object.attributes["y"] = format_number(at.y - layer.real("offsety", 0));
    }
    object.attributes[type_key(object)] = name(marker.kind);
    object.attributes["name"] = marker.text;
}

} // namespace

std::vector<Marker> read_markers(const Element& map) {
    std::vector<Marker> markers;
    const std::optional<TileShape> shape = TileShape::of(map);
    if (const auto layer = std::ranges::find_if(map.children, holds_markers); layer != map.children.end()) {
        for (const Element& object : layer->children) {
            if (std::optional<Marker> marker = as_marker(object, *layer, shape)) {
                markers.push_back(std::move(*marker));
            }
        }
    }
    return markers;
}

bool is_marker(const Element& object, const Element& layer, const std::optional<TileShape>& shape) {
    return holds_markers(layer) && as_marker(object, layer, shape);
}

bool holds_only_markers(const Element& layer, const Element& map) {
    const auto first = std::ranges::find_if(map.children, holds_markers);
    return first != map.children.end() && &*first == &layer &&
           layer.children.size() == read_markers(map).size() + 1;
}

void update_markers(Element& map, const Element& before, const std::vector<Marker>& markers) {
    auto layer = std::ranges::find_if(map.children, holds_markers);
    if (layer == map.children.end()) {
        if (markers.empty()) {
            return;
        }
        layer = map.children.insert(layer, {"objectgroup", 1, {{"name", "Markers"}}});
        layer->set_property("hexscope", "string", "markers");
    }
    std::vector<Element> objects = std::exchange(layer->children, {});
    std::vector<std::optional<Marker>> old(objects.size());
    std::ranges::transform(objects, old.begin(), [&, shape = TileShape::of(before)](const Element& object) {
        return as_marker(object, *layer, shape);
    });
    const std::vector<const Marker*> matches = match_markers(old, markers);

    const TileShape shape = TileShape::of(map).value_or(TileShape{});
    std::vector<bool> is_placed(markers.size());
    for (std::size_t i = 0; i < objects.size(); ++i) {
        if (matches[i] != nullptr) {
            place_point(objects[i], *matches[i], *layer, shape);
            is_placed[matches[i] - markers.data()] = true;
        }
        if (matches[i] != nullptr || !old[i]) {
            layer->children.push_back(std::move(objects[i]));
        }
    }
    for (std::size_t i = 0; i < markers.size(); ++i) {
        if (!is_placed[i]) {
            Element object{"object", 1, {}, {{"point"}}};
            place_point(object, markers[i], *layer, shape);
            layer->children.push_back(std::move(object));
        }
    }
}

} // namespace hexscope::io::tiled
