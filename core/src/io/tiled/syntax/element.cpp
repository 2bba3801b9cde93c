#include "element.hpp"

#include <hexscope/io/json_reader.hpp>
#include <hexscope/io/text_codecs.hpp>
#include <hexscope/notation/cell_text.hpp>
#include <hexscope/text.hpp>

#include <algorithm>
#include <charconv>
#include <utility>

namespace hexscope::io::tiled {

const Element* Element::child(std::string_view child_name) const {
    const auto found = std::find_if(children.begin(), children.end(),
                                    [&](const Element& e) { return e.name == child_name; });
    return found == children.end() ? nullptr : &*found;
}

std::string Element::attribute(std::string_view key, std::string_view fallback) const {
    const auto found = attributes.find(key);
    return std::string(found == attributes.end() || found->second.empty() ? fallback : found->second);
}

Result<Coord> Element::number(std::string_view key, Coord low, Coord high,
                              std::optional<Coord> fallback) const {
    const std::string what = "the " + name + "'s " + std::string(key);
    const std::string written = attribute(key);
    if (written.empty()) {
        return fallback ? Result<Coord>(*fallback) : error(what + " is missing");
    }
    Result<Coord> value = parse_whole(written);
    if (!value) {
        return error(what + ' ' + value.error().cause, value.error().code);
    }
    if (*value < low || *value > high) {
        return error(what + " is " + with_commas(*value) + ", but must be from " + with_commas(low) + " to " +
                         with_commas(high),
                     ErrorCode::out_of_range);
    }
    return value;
}

double Element::real(std::string_view key, double fallback) const {
    const Result<double> value = parse_real(attribute(key));
    return value ? *value : fallback;
}

bool Element::is_on(std::string_view key, bool fallback) const {
    const std::string value = attribute(key);
    return value.empty() ? fallback : value != "0" && value != "false";
}

Element& Element::own_child(const std::string& child_name) {
    if (child(child_name) == nullptr) {
        children.push_back({child_name, line});
        sort_children();
    }
    return children[child(child_name) - children.data()];
}

const Element* Element::property(std::string_view property_name) const {
    if (const Element* list = child("properties")) {
        for (const Element& entry : list->children) {
            if (entry.attribute("name") == property_name) {
                return &entry;
            }
        }
    }
    return nullptr;
}

void Element::set_property(const std::string& property_name, const std::string& type,
                           const std::string& value) {
    std::vector<Element>& list = own_child("properties").children;
    const Element* old = property(property_name);
    (old != nullptr ? list[old - list.data()] : list.emplace_back()) = {
        "property", line, {{"name", property_name}, {"type", type}, {"value", value}}};
}

bool Element::is_layer() const {
    return name == "layer" || name == "group" || name == "objectgroup" || name == "imagelayer";
}

void Element::sort_children() {
    const auto rank = [](const Element& element) {
        constexpr std::array<std::string_view, 10> first{
            "editorsettings", "tileoffset", "grid", "transformations", "properties", "image",
            "terraintypes",   "tileset",    "tile", "wangcolor"};
        return std::find(first.begin(), first.end(), element.name) - first.begin();
    };
    std::stable_sort(children.begin(), children.end(),
                     [&](const Element& a, const Element& b) { return rank(a) < rank(b); });
}

Error Element::error(std::string cause, ErrorCode code) const {
    return error_at_line(line, std::move(cause), code);
}

Result<Value> parse_tile(std::string_view text) {
    Value plain = 0;
    const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), plain);
    if (failure == std::errc{} && end == text.data() + text.size()) {
        return plain;
    }
    const Result<Coord> number = parse_whole(text);
    if (!number || !std::in_range<Value>(*number)) {
        return Error::of(ErrorCode::syntax,
                         quote(text) + " is not a tile value, a whole number from 0 to 4,294,967,295");
    }
    return static_cast<Value>(*number);
}

std::optional<Color> parse_tiled_color(const std::string& text) {
    return parse_color(text.size() == 9 ? text.substr(3) + text.substr(1, 2) : text);
}

Result<Element> parse_element(const std::string& text, std::vector<Error>& left_out) {
    const std::string_view content = trim(text);
    if (content.empty()) {
        return Error::of(ErrorCode::empty, "the file is empty");
    }
    if (content.front() == '<') {
        return parse_xml(text, left_out);
    }
    if (json::skip_filler(text).starts_with('{')) {
        return parse_json(text, left_out);
    }
    return Error::of(ErrorCode::unsupported,
                     "not a Tiled file: it is neither XML (.tmx) nor a JSON object (.tmj, .json)");
}

} // namespace hexscope::io::tiled
