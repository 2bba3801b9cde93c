#include "json_shape.hpp"

#include <hexscope/io/text_forms.hpp>
#include <hexscope/map/number_table.hpp>
#include <hexscope/notation/cell_text.hpp>
#include <hexscope/text.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <iterator>

namespace hexscope::io::tiled {
namespace {

/// Values are JSON already. Tiled sorts its keys too.
using SortedMembers = std::map<std::string, std::string>;

std::string object_text(const SortedMembers& members) {
    return json_object({members.begin(), members.end()});
}

std::string number_or_string(const std::string& text) {
    const Result<double> number = parse_real(text);
    return number ? format_number(*number) : json_string(text);
}

std::vector<std::string> split_at(std::string_view text, char separator) {
    std::vector<std::string> parts(1);
    for (const char c : text) {
        c == separator ? void(parts.emplace_back()) : parts.back().push_back(c);
    }
    return parts;
}

std::string attribute_json(const std::string& key, const std::string& value) {
    constexpr std::array<std::string_view, 12> texts{"name",     "type",    "class",        "source",
                                                     "template", "version", "tiledversion", "fontfamily",
                                                     "target",   "format",  "color",        "propertytype"};
    if (is_switch(key)) {
        return value == "0" || value == "false" ? "false" : "true";
    }
    if (key == "wangid" && value.starts_with("0x")) {
        // Before Tiled 1.5: a digit for each side and corner, from the right.
        std::string digits = fmt::format("{:0>8}", value.substr(2));
        std::reverse(digits.begin(), digits.end());
        return fmt::format("[{}]", join(digits, ", ", [](char digit) {
                               return std::to_string(
                                   parse_color(std::string(5, '0') + digit).value_or(Color{}).blue);
                           }));
    }
    if (key == "wangid" || key == "terrain") {
        const auto item = [](const std::string& part) {
            return part.empty() ? "-1" : number_or_string(part);
        };
        return fmt::format("[{}]", join(split_at(value, ','), ", ", item));
    }
    return std::find(texts.begin(), texts.end(), key) != texts.end() ? json_string(value)
                                                                     : number_or_string(value);
}

std::string property_json(const Element& property);

std::string property_value(const Element& property) {
    const std::string type = property.attribute("type", "string");
    const std::string value = property.attribute("value", property.text);
    if (type == "class") {
        SortedMembers members;
        if (const Element* list = property.child("properties")) {
            for (const Element& member : list->children) {
                members[member.attribute("name")] = property_value(member);
            }
        }
        return object_text(members);
    }
    if (type == "list") {
        return fmt::format("[{}]", join(property.children, ", ", property_json));
    }
    if (type == "bool") {
        return fmt::to_string(property.is_on("value", false));
    }
    return type == "int" || type == "float" || type == "object" ? number_or_string(value)
                                                                : json_string(value);
}

std::string property_json(const Element& property) {
    SortedMembers members{{"type", R"("string")"}};
    for (const auto& [key, value] : property.attributes) {
        members[key] = json_string(value);
    }
    members["value"] = property_value(property);
    return object_text(members);
}

std::string points_json(const Element& shape) {
    std::vector<std::string> points;
    for (const std::string& point : split_at(shape.attribute("points"), ' ')) {
        if (const std::vector<std::string> xy = split_at(point, ','); xy.size() == 2) {
            points.push_back(json_object({{"x", number_or_string(xy[0])}, {"y", number_or_string(xy[1])}}));
        }
    }
    return fmt::format("[{}]", fmt::join(points, ", "));
}

/// What XML may leave out, but readers of JSON expect.
SortedMembers json_defaults(const Element& element) {
    if (element.is_layer()) {
        SortedMembers members{{"type", json_string(element.name == "layer" ? "tilelayer" : element.name)},
                              {"name", R"("")"},
                              {"opacity", "1"},
                              {"visible", "true"},
                              {"x", "0"},
                              {"y", "0"}};
        if (element.name == "objectgroup") {
            members.insert({{"draworder", R"("topdown")"}, {"objects", "[]"}});
        } else if (element.name != "layer") {
            members.insert(element.name == "group" ? std::pair("layers", "[]") : std::pair("image", R"("")"));
        }
        return members;
    }
    if (element.name == "object" && !element.attributes.contains("template")) {
        return {{"name", R"("")"}, {"type", R"("")"}, {"visible", "true"}, {"rotation", "0"},
                {"x", "0"},        {"y", "0"},        {"width", "0"},      {"height", "0"}};
    }
    if (element.name == "tileset" && !element.attributes.contains("source")) {
        return {{"margin", "0"}, {"spacing", "0"}};
    }
    if (element.name == "map") {
        return {{"type", R"("map")"}, {"layers", "[]"}, {"tilesets", "[]"}};
    }
    return {};
}

void add_image_members(const Element& image, SortedMembers& members) {
    members["image"] = json_string(image.attribute("source"));
    for (const std::string side : {"width", "height"}) {
        if (image.attributes.contains(side)) {
            members["image" + side] = number_or_string(image.attribute(side));
        }
    }
    if (const std::optional<Color> key = parse_color(image.attribute("trans"))) {
        members["transparentcolor"] = json_string(format_color(*key));
    }
}

void add_data_members(const Element& data, SortedMembers& members) {
    const bool is_base64 = data.attribute("encoding") == "base64";
    const auto tiles = [&](const Element& block) {
        return is_base64 ? fmt::format(R"("{}")", trim(block.text)) : fmt::format("[{}]", block.text);
    };
    if (is_base64) {
        members["encoding"] = R"("base64")";
        members["compression"] = json_string(data.attribute("compression"));
    }
    if (!data.text.empty()) {
        members["data"] = tiles(data);
        return;
    }
    std::vector<std::string> chunks;
    for (const Element& chunk : data.children) {
        SortedMembers own(chunk.attributes.begin(), chunk.attributes.end());
        own["data"] = tiles(chunk);
        chunks.push_back(object_text(own));
    }
    members["chunks"] = json_array(chunks);
}

/// False if the child is not one of those that JSON folds into their parent.
bool fold_child(const Element& child, SortedMembers& members) {
    if (child.name == "properties") {
        members["properties"] = fmt::format("[{}]", join(child.children, ", ", property_json));
    } else if (child.name == "image") {
        add_image_members(child, members);
    } else if (child.name == "polygon" || child.name == "polyline") {
        members[child.name] = points_json(child);
    } else if (is_bare_shape(child.name)) {
        members[child.name] = "true";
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
        members["text"] = json_string(element.text);
    }
    return members;
}

/// `is_in_tree` holds for the map and its own layers. Only their data was written by us, and can go in as it
/// is.
SortedMembers element_members(const Element& element, bool is_in_tree = false) {
    SortedMembers members = members_without_children(element);
    std::map<std::string, std::vector<std::string>> lists;
    std::map<std::string, std::vector<std::string>> others;
    for (const Element& child : element.children) {
        if (const Listing* listing = listing_for(element, child)) {
            for (const Element& item : listed_items(*listing, child)) {
                lists[std::string(listing->key)].push_back(object_text(element_members(item)));
            }
        } else if (child.is_layer() && (element.name == "map" || element.name == "group")) {
            lists["layers"].push_back(object_text(element_members(child, is_in_tree)));
        } else if (is_in_tree && element.name == "layer" && &child == element.child("data")) {
            add_data_members(child, members);
        } else if (child.name == "wangcornercolor" || child.name == "wangedgecolor") {
            lists[child.name.substr(4) + 's'].push_back(object_text(element_members(child)));
        } else if (!fold_child(child, members)) {
            others[child.name].push_back(object_text(element_members(child)));
        }
    }
    for (const auto& [key, items] : lists) {
        members[key] = json_array(items);
    }
    for (const auto& [key, items] : others) {
        if (!is_structure(element, key)) {
            members.emplace(key, items.size() == 1 ? items[0] : json_array(items));
        }
    }
    return members;
}

} // namespace

std::string to_json(const Element& map) {
    SortedMembers members = element_members(map, true);
    return json_object({std::move_iterator(members.begin()), std::move_iterator(members.end())}, "\n") + '\n';
}

} // namespace hexscope::io::tiled
