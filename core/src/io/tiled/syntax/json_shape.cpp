#include "json_shape.hpp"

#include <hexscope/io/text_codecs.hpp>
#include <hexscope/text.hpp>

#include <algorithm>

namespace hexscope::io::tiled {
namespace {

std::vector<Element> take_children(Element& parent, std::string_view name) {
    std::vector<Element> taken;
    std::vector<Element> left;
    for (Element& child : parent.children) {
        (child.name == name ? taken : left).push_back(std::move(child));
    }
    parent.children = std::move(left);
    return taken;
}

std::string take_attribute(Element& element, const std::string& key) {
    auto node = element.attributes.extract(key);
    return node ? std::move(node.mapped()) : "";
}

void reshape_properties(Element& owner) {
    const std::vector<Element> old_types = take_children(owner, "propertytypes");
    for (Element& entry : take_children(owner, "properties")) {
        std::vector<Element>& list = owner.own_child("properties").children;
        if (entry.attributes.contains("name")) {
            reshape_property(list.emplace_back(std::move(entry)), "property");
            continue;
        }
        for (Element& member : entry.children) {
            if (std::string& type = member.attributes["type"]; !old_types.empty()) {
                type = old_types[0].attribute(member.attribute("name"), type);
            }
            reshape_property(list.emplace_back(std::move(member)), "property");
        }
    }
}

void reshape_image(Element& owner) {
    Element image{"image", owner.line};
    for (const auto& [key, attribute] : {std::pair{"image", "source"},
                                         {"imagewidth", "width"},
                                         {"imageheight", "height"},
                                         {"transparentcolor", "trans"}}) {
        if (const std::string value = take_attribute(owner, key); !value.empty()) {
            image.attributes[attribute] = value.substr(value[0] == '#' && attribute[0] == 't' ? 1 : 0);
        }
    }
    if (image.attributes.contains("source")) {
        owner.children.push_back(std::move(image));
    }
}

/// Before Tiled 1.2 the tiles were one object, keyed by id, and their properties another.
void list_keyed_tiles(Element& tileset) {
    std::map<std::string, Element> keyed;
    for (Element& entry : take_children(tileset, "tiles")) {
        if (entry.attributes.contains("id")) {
            tileset.children.push_back(std::move(entry));
            continue;
        }
        for (const Element& tile : entry.children) {
            keyed[tile.name] = tile;
        }
    }
    for (const Element& entry : take_children(tileset, "tileproperties")) {
        for (const Element& members : entry.children) {
            keyed[members.name].own_child("properties").children = members.children;
        }
    }
    take_children(tileset, "tilepropertytypes");
    for (auto& [id, tile] : keyed) {
        tile.name = "tiles";
        tile.attributes["id"] = id;
        tileset.children.push_back(std::move(tile));
    }
}

void reshape_tile_layer(Element& layer) {
    Element data{"data", layer.line, {{"encoding", layer.attribute("encoding", "csv")}}};
    if (const std::string compression = take_attribute(layer, "compression"); !compression.empty()) {
        data.attributes["compression"] = compression;
    }
    for (const char* key : {"encoding", "startx", "starty"}) {
        layer.attributes.erase(key);
    }
    data.text = std::exchange(layer.text, {});
    data.tiles = std::exchange(layer.tiles, {});
    data.children = take_children(layer, "chunks");
    for (Element& chunk : data.children) {
        chunk.name = "chunk";
    }
    layer.children.push_back(std::move(data));
}

void reshape_object(Element& object) {
    for (const char* shape : {"polygon", "polyline"}) {
        if (const std::vector<Element> points = take_children(object, shape); !points.empty()) {
            object.own_child(shape).attributes["points"] = join(points, " ", [](const Element& p) {
                return p.attribute("x", "0") + ',' + p.attribute("y", "0");
            });
        }
    }
    for (const auto& [key, value] : object.attributes) {
        if (is_bare_shape(key) && value == "true") {
            object.own_child(key);
        }
    }
    std::erase_if(object.attributes, [](const auto& entry) { return is_bare_shape(entry.first); });
}

void reshape_attributes(Element& element) {
    for (auto& [key, value] : std::exchange(element.attributes, {})) {
        if (is_switch(key) && (value == "true" || value == "false")) {
            value = value == "true" ? "1" : "0";
        }
        // A corner without terrain is -1 in JSON, and blank in XML.
        element.attributes[xml_name(key)] =
            key == "terrain" ? replace_all(value, "-1", "") : std::move(value);
    }
}

Status name_child(const Element& parent, Element& child) {
    child.name = xml_name(child.name);
    if (child.name == "layers" && (parent.name == "map" || parent.name == "group")) {
        const std::string type = child.attribute("type", "tilelayer");
        child.name = type == "tilelayer" ? "layer" : type;
        if (!child.is_layer() || type == "layer") {
            return child.error("layer " + quote(child.attribute("name")) + ": unknown type " + quote(type) +
                                   "; Tiled writes tilelayer, group, objectgroup or imagelayer",
                               ErrorCode::unsupported);
        }
    }
    for (const Listing& listing : listings) {
        if (listing.parent == parent.name && listing.key == child.name) {
            child.name = listing.item;
        }
    }
    return Success{};
}

Status reshape(Element& element) {
    if (element.is_layer() || element.name == "map" || element.name == "tileset") {
        element.attributes.erase("type");
    }
    if (element.name == "tileset") {
        list_keyed_tiles(element);
    }
    reshape_properties(element);
    if (element.name == "object") {
        reshape_object(element);
    } else if (element.name == "text") {
        element.text = take_attribute(element, "text");
    }
    for (Element& child : element.children) {
        if (child.name != "properties" && child.name != "chunks") {
            HEXSCOPE_CHECK(name_child(element, child));
            HEXSCOPE_CHECK(reshape(child));
        }
    }
    for (const Listing& listing : listings) {
        if (listing.parent == element.name && !listing.wrapper.empty() &&
            element.child(listing.item) != nullptr) {
            element.children.push_back(
                {std::string(listing.wrapper), element.line, {}, take_children(element, listing.item)});
        }
    }
    if (element.name == "layer") {
        reshape_tile_layer(element);
    }
    reshape_image(element);
    reshape_attributes(element);
    element.sort_children();
    return Success{};
}

/// A .hexmap keeps the elements as XML, which must read back. JSON allows any name and more depth.
Status fit_for_xml(Element& element, int depth) {
    if (depth > max_nesting) {
        return nesting_error(element.line);
    }
    element.name = xml_name(std::move(element.name));
    std::erase_if(element.attributes, [](const auto& entry) { return entry.first != xml_name(entry.first); });
    if (element.name == "data" || element.name == "chunk") {
        std::erase_if(element.children, [](const Element& e) { return e.name == "tile"; });
    }
    for (Element& child : element.children) {
        HEXSCOPE_CHECK(fit_for_xml(child, depth + 1));
    }
    return Success{};
}

} // namespace

std::string xml_name(std::string key) {
    const auto is_letter = [](char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
    };
    std::replace_if(
        key.begin(), key.end(), [&](char c) { return !is_letter(c) && (c < '0' || c > '9') && c != '-'; },
        '_');
    key.insert(0, key.empty() || !is_letter(key[0]) ? 1 : 0, '_');
    return key;
}

void reshape_property(Element& property, const std::string& name) {
    property.name = name;
    for (Element& value : take_children(property, "value")) {
        if (property.attribute("type") == "list") {
            reshape_property(value, "item");
            property.children.push_back(std::move(value));
        } else {
            property.own_child("properties").children = std::move(value.children);
        }
    }
    std::erase_if(property.children,
                  [](const Element& e) { return e.name != "item" && e.name != "properties"; });
}

bool is_switch(std::string_view key) {
    constexpr std::array<std::string_view, 15> keys{"visible",   "locked",  "infinite",
                                                    "repeatx",   "repeaty", "hflip",
                                                    "vflip",     "rotate",  "preferuntransformed",
                                                    "bold",      "italic",  "underline",
                                                    "strikeout", "kerning", "wrap"};
    return std::find(keys.begin(), keys.end(), key) != keys.end();
}

bool is_bare_shape(std::string_view key) { return key == "point" || key == "ellipse" || key == "capsule"; }

Status reshape_as_tmx(Element& root) {
    const bool has_orientation = root.attributes.contains("orientation");
    const bool has_tile_size = root.attributes.contains("tilewidth");
    const bool like_tileset = has_tile_size && !has_orientation && root.child("layers") == nullptr;
    root.name = like_tileset ? "tileset"
                             : root.attribute("type", has_orientation || has_tile_size ? "map" : "object");
    if (root.name != "map" && root.name != "tileset") {
        return Success{};
    }
    HEXSCOPE_CHECK(reshape(root));
    return fit_for_xml(root, 0);
}

} // namespace hexscope::io::tiled
