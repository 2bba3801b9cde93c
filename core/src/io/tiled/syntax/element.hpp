#pragma once

#include <hexscope/io/line_errors.hpp>
#include <hexscope/map/chunk.hpp>
#include <hexscope/map/color.hpp>
#include <hexscope/result.hpp>

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace hexscope::io::tiled {

/// A node of a Tiled file in the shape that TMX has. JSON is rearranged to match, so one reader serves both.
struct Element {
    std::string name;
    Coord line = 1;
    std::map<std::string, std::string, std::less<>> attributes{};
    std::vector<Element> children{};
    std::string text{};
    std::vector<Value> tiles{}; ///< From `<tile>` children or a JSON array.

    [[nodiscard]] const Element* child(std::string_view child_name) const;
    [[nodiscard]] std::string attribute(std::string_view key, std::string_view fallback = "") const;

    /// A whole number in `[low, high]`. Without a fallback the attribute is required.
    [[nodiscard]] Result<Coord> number(std::string_view key, Coord low, Coord high,
                                       std::optional<Coord> fallback = std::nullopt) const;

    /// The fallback also stands for anything that is not a finite number.
    [[nodiscard]] double real(std::string_view key, double fallback) const;
    [[nodiscard]] bool is_on(std::string_view key, bool fallback) const;

    /// The first child of that name, which is added in its proper place if there is none.
    Element& own_child(const std::string& child_name);

    /// One of Tiled's custom properties, or null.
    [[nodiscard]] const Element* property(std::string_view property_name) const;
    void set_property(const std::string& property_name, const std::string& type, const std::string& value);

    /// A layer of any kind, or a group of them.
    [[nodiscard]] bool is_layer() const;

    /// Puts the children in the order that Tiled reads them in, such as tilesets before layers.
    void sort_children();

    [[nodiscard]] Error error(std::string cause, ErrorCode code = ErrorCode::syntax) const;
};

/// A tile value: an unsigned 32-bit number.
Result<Value> parse_tile(std::string_view text);

/// Tiled writes alpha first, as #aarrggbb, or leaves it out.
std::optional<Color> parse_tiled_color(const std::string& text);

// `left_out` gets what the elements do not keep, such as comments.
Result<Element> parse_xml(const std::string& text, std::vector<Error>& left_out);
Result<Element> parse_json(const std::string& text, std::vector<Error>& left_out);
Result<Element> parse_element(const std::string& text, std::vector<Error>& left_out); ///< Either form.

std::string to_xml(const Element& root);
std::string to_json(const Element& map);

} // namespace hexscope::io::tiled
