#include "markers.hpp"

#include "tile_shape.hpp"

namespace hexscope::io::tiled {
namespace {

bool holds_markers(const Element& layer) {
    const Element* tag = layer.property("hexscope");
    return layer.name == "objectgroup" && tag != nullptr && tag->attribute("value") == "markers";
}

std::optional<Marker> as_marker(const Element& object, const TileShape& shape) {
    const std::string type =
        object.attribute("type", object.attribute("class")); // Tiled 1.9 alone says class.
    const std::optional<Hex> cell = shape.cell_at({object.real("x", 0), object.real("y", 0)});
    if ((type != "start" && type != "note") || object.children.size() != 1 ||
        object.child("point") == nullptr || !cell) {
        return std::nullopt;
    }
    return Marker{type == "start" ? Marker::Kind::start : Marker::Kind::note, in_layer(*cell, 0),
                  object.attribute("name")};
}

} // namespace

std::vector<Marker> take_markers(Element& map) {
    std::vector<Marker> markers;
    const std::optional<TileShape> shape = TileShape::of(map);
    const auto layer = std::find_if(map.children.begin(), map.children.end(), holds_markers);
    if (!shape || layer == map.children.end()) {
        return markers;
    }
    for (Element& object : std::exchange(layer->children, {})) {
        if (std::optional<Marker> marker = as_marker(object, *shape)) {
            markers.push_back(std::move(*marker));
        } else {
            layer->children.push_back(std::move(object));
        }
    }
    if (layer->children.size() == 1 && layer->children[0].children.size() == 1) {
        map.children.erase(layer);
    }
    return markers;
}

void add_markers(Element& map, const std::vector<Marker>& markers) {
    if (markers.empty()) {
        return;
    }
    auto layer = std::find_if(map.children.begin(), map.children.end(), holds_markers);
    if (layer == map.children.end()) {
        layer = map.children.insert(layer, {"objectgroup", 1, {{"name", "Markers"}}});
        layer->set_property("hexscope", "string", "markers");
    }
    const TileShape shape = TileShape::of(map).value_or(TileShape{});
    for (const Marker& marker : markers) {
        const Point at = shape.center(marker.site.cell());
        layer->children.push_back({"object",
                                   1,
                                   {{"name", marker.text},
                                    {"type", marker.kind == Marker::Kind::start ? "start" : "note"},
                                    {"x", format_number(at.x)},
                                    {"y", format_number(at.y)}},
                                   {{"point"}}});
    }
}

} // namespace hexscope::io::tiled
