#include "json_shape.hpp"

#include <hexscope/io/json_writer.hpp>
#include <hexscope/io/text_codecs.hpp>
#include <hexscope/map/number_table.hpp>
#include <hexscope/notation/cell_text.hpp>
#include <hexscope/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <functional>

namespace hexscope::io::tiled {
namespace {

/// Writes one value. Tiled sorts its keys, so values are gathered before any is written.
using Json = std::function<void(json::Writer&)>;
using SortedMembers = std::map<std::string, Json>;

template <typename T>
Json json_of(T content) {
    return [content = std::move(content)](json::Writer& out) { out.value(content); };
}

Json json_object(SortedMembers members, json::Spacing spacing = json::Spacing::spaces) {
    return [members = std::move(members), spacing](json::Writer& out) {
        const auto write_members = [&] {
            for (const auto& [key, write] : members) {
                write(out.key(key));
            }
        };
        out.object(write_members, spacing);
    };
}

Json json_list(std::vector<Json> items, json::Spacing spacing = json::Spacing::spaces) {
    return [items = std::move(items), spacing](json::Writer& out) {
        out.list(
            items, [&](const Json& write) { write(out); }, spacing);
    };
}

template <typename Items, typename Convert>
Json json_list_of(const Items& items, const Convert& convert) {
    std::vector<Json> converted(items.size());
    std::ranges::transform(items, converted.begin(), convert);
    return json_list(std::move(converted));
}

Json number_or_string(const std::string& text) {
    const Result<double> number = parse_real(text);
    return number ? json_of(*number) : json_of(text);
}

std::vector<std::string> split_at(std::string_view text, char separator) {
    std::vector<std::string> parts(1);
    for (const char c : text) {
        c == separator ? void(parts.emplace_back()) : parts.back().push_back(c);
    }
    return parts;
}

Json attribute_json(const std::string& key, const std::string& value) {
    constexpr std::array<std::string_view, 12> texts{"name",     "type",    "class",        "source",
                                                     "template", "version", "tiledversion", "fontfamily",
                                                     "target",   "format",  "color",        "propertytype"};
    if (is_switch(key)) {
        return json_of(value != "0" && value != "false");
    }
    if (key == "wangid" && value.starts_with("0x")) {
        // Before Tiled 1.5: a digit for each side and corner, from the right.
        std::string digits = fmt::format("{:0>8}", value.substr(2));
        std::reverse(digits.begin(), digits.end());
        return json_list_of(digits, [](char digit) {
            return json_of(parse_color(std::string(5, '0') + digit).value_or(Color{}).blue);
        });
    }
    if (key == "wangid" || key == "terrain") {
        const auto item = [](const std::string& part) {
            return part.empty() ? json_of(-1) : number_or_string(part);
        };
        return json_list_of(split_at(value, ','), item);
    }
    return std::find(texts.begin(), texts.end(), key) != texts.end() ? json_of(value)
                                                                     : number_or_string(value);
}

Json property_json(const Element& property);

Json property_value(const Element& property) {
    const std::string type = property.attribute("type", "string");
    const std::string value = property.attribute("value", property.text);
    if (type == "class") {
        SortedMembers members;
        if (const Element* list = property.child("properties")) {
            for (const Element& member : list->children) {
                members[member.attribute("name")] = property_value(member);
            }
        }
        return json_object(std::move(members));
    }
    if (type == "list") {
        return json_list_of(property.children, property_json);
    }
    if (type == "bool") {
        return json_of(property.is_on("value", false));
    }
    return type == "int" || type == "float" || type == "object" ? number_or_string(value) : json_of(value);
}

Json property_json(const Element& property) {
    SortedMembers members{{"type", json_of("string")}};
    for (const auto& [key, value] : property.attributes) {
        members[key] = json_of(value);
    }
    members["value"] = property_value(property);
    return json_object(std::move(members));
}

Json points_json(const Element& shape) {
    std::vector<Json> points;
    for (const std::string& point : split_at(shape.attribute("points"), ' ')) {
        if (const std::vector<std::string> xy = split_at(point, ','); xy.size() == 2) {
            points.push_back(json_object({{"x", number_or_string(xy[0])}, {"y", number_or_string(xy[1])}}));
        }
    }
    return json_list(std::move(points));
}

/// What XML may leave out, but readers of JSON expect.
SortedMembers json_defaults(const Element& element) {
    if (element.is_layer()) {
        SortedMembers members{{"type", json_of(element.name == "layer" ? "tilelayer" : element.name)},
                              {"name", json_of("")},
                              {"opacity", json_of(1)},
                              {"visible", json_of(true)},
                              {"x", json_of(0)},
                              {"y", json_of(0)}};
        if (element.name == "objectgroup") {
            members.insert({{"draworder", json_of("topdown")}, {"objects", json_list({})}});
        } else if (element.name != "layer") {
            members.insert(element.name == "group" ? std::pair("layers", json_list({}))
                                                   : std::pair("image", json_of("")));
        }
        return members;
    }
    if (element.name == "object" && !element.attributes.contains("template")) {
        return {{"name", json_of("")},    {"type", json_of("")}, {"visible", json_of(true)},
                {"rotation", json_of(0)}, {"x", json_of(0)},     {"y", json_of(0)},
                {"width", json_of(0)},    {"height", json_of(0)}};
    }
    if (element.name == "tileset" && !element.attributes.contains("source")) {
        return {{"margin", json_of(0)}, {"spacing", json_of(0)}};
    }
    if (element.name == "map") {
        return {{"type", json_of("map")}, {"layers", json_list({})}, {"tilesets", json_list({})}};
    }
    return {};
}

void add_image_members(const Element& image, SortedMembers& members) {
    members["image"] = json_of(image.attribute("source"));
    for (const std::string side : {"width", "height"}) {
        if (image.attributes.contains(side)) {
            members["image" + side] = number_or_string(image.attribute(side));
        }
    }
    if (const std::optional<Color> key = parse_color(image.attribute("trans"))) {
        members["transparentcolor"] = json_of(format_color(*key));
    }
}

void add_data_members(const Element& data, std::string_view layer_width, SortedMembers& members) {
    const bool is_base64 = data.attribute("encoding") == "base64";
    const auto tiles = [&](const Element& block) -> Json {
        const Result<Coord> width = parse_whole(block.attribute("width", layer_width));
        return [&block, is_base64, row = std::max<Coord>(width ? *width : 1, 1)](json::Writer& out) {
            const auto write_tile = [&](const Value& tile) {
                if ((&tile - block.tiles.data()) % row == 0) {
                    out.break_line();
                }
                out.value(tile);
            };
            is_base64 ? out.value(block.text) : out.list(block.tiles, write_tile, json::Spacing::none);
        };
    };
    if (is_base64) {
        members["encoding"] = json_of("base64");
        members["compression"] = json_of(data.attribute("compression"));
    }
    if (!data.text.empty() || !data.tiles.empty()) {
        members["data"] = tiles(data);
        return;
    }
    std::vector<Json> chunks;
    for (const Element& chunk : data.children) {
        SortedMembers own{{"data", tiles(chunk)}};
        for (const auto& [key, value] : chunk.attributes) {
            own[key] = number_or_string(value);
        }
        chunks.push_back(json_object(std::move(own)));
    }
    members["chunks"] = json_list(std::move(chunks), json::Spacing::lines);
}

/// False if the child is not one of those that JSON folds into their parent.
bool fold_child(const Element& child, SortedMembers& members) {
    if (child.name == "properties") {
        members["properties"] = json_list_of(child.children, property_json);
    } else if (child.name == "image") {
        add_image_members(child, members);
    } else if (child.name == "polygon" || child.name == "polyline") {
        members[child.name] = points_json(child);
    } else if (is_bare_shape(child.name)) {
        members[child.name] = json_of(true);
    } else {
        return false;
    }
    return true;
}

/// Null if JSON has no array for such children.
const Listing* listing_for(const Element& parent, const Element& child) {
    const auto found = std::find_if(listings.begin(), listings.end(), [&](const Listing& listing) {
        return listing.parent == parent.name &&
               child.name == (listing.wrapper.empty() ? listing.item : listing.wrapper);
    });
    return found == listings.end() ? nullptr : &*found;
}

std::span<const Element> listed_items(const Listing& listing, const Element& child) {
    return listing.wrapper.empty() ? std::span(&child, 1) : std::span(child.children);
}

/// True for the members that hold a map together. Whatever else had such a name in XML must not take their
/// place.
bool is_structure(const Element& element, std::string_view key) {
    constexpr std::array<std::string_view, 7> keys{"type",   "layers",   "tilesets",   "data",
                                                   "chunks", "encoding", "compression"};
    return (element.name == "map" || element.is_layer()) &&
           std::find(keys.begin(), keys.end(), key) != keys.end();
}

SortedMembers members_without_children(const Element& element) {
    SortedMembers members = json_defaults(element);
    for (const auto& [key, value] : element.attributes) {
        if (!is_structure(element, key)) {
            members[key] = attribute_json(key, value);
        }
    }
    if (element.name == "text" || !trim(element.text).empty()) {
        members["text"] = json_of(element.text);
    }
    return members;
}

/// `is_in_tree` holds for the map and its own layers. Only their data was written by us.
SortedMembers element_members(const Element& element, bool is_in_tree = false) {
    SortedMembers members = members_without_children(element);
    std::map<std::string, std::vector<Json>> lists;
    std::map<std::string, std::vector<Json>> others;
    for (const Element& child : element.children) {
        if (const Listing* listing = listing_for(element, child)) {
            for (const Element& item : listed_items(*listing, child)) {
                lists[std::string(listing->key)].push_back(json_object(element_members(item)));
            }
        } else if (child.is_layer() && (element.name == "map" || element.name == "group")) {
            lists["layers"].push_back(json_object(element_members(child, is_in_tree)));
        } else if (is_in_tree && element.name == "layer" && &child == element.child("data")) {
            add_data_members(child, element.attribute("width"), members);
        } else if (child.name == "wangcornercolor" || child.name == "wangedgecolor") {
            lists[child.name.substr(4) + 's'].push_back(json_object(element_members(child)));
        } else if (!fold_child(child, members)) {
            others[child.name].push_back(json_object(element_members(child)));
        }
    }
    for (auto& [key, items] : lists) {
        members[key] = json_list(std::move(items), json::Spacing::lines);
    }
    for (const auto& [key, items] : others) {
        if (!is_structure(element, key)) {
            members.emplace(key, items.size() == 1 ? items[0] : json_list(items, json::Spacing::lines));
        }
    }
    return members;
}

} // namespace

std::string to_json(const Element& map) {
    json::Writer out;
    json_object(element_members(map, true), json::Spacing::lines)(out);
    return out.finish();
}

} // namespace hexscope::io::tiled
