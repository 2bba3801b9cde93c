#pragma once

#include "source_file.hpp"

#include <hexscope/io/json_reader.hpp>

namespace hexscope::io::hexjson {

inline constexpr std::string_view layout_prefix = "hexjson-";
inline constexpr std::size_t max_bytes = std::size_t{1} << 28U;

/// The file as it was read. Writing takes from it whatever the map does not hold: other members, hexes
/// that have no place, and the JSON types of values.
struct HexJsonSource final : SourceFile {
    std::shared_ptr<const std::string> text;
    const Convention* convention = nullptr;

    /// The ids of the hexes that are on no cell of the map.
    std::vector<std::string> unplaced;

    /// The keys beside `layout` and `hexes`, and beside `boundaries` if all of those are links.
    std::vector<std::string> other_members;

    /// The boundaries, as they were read.
    std::vector<LinkSet> links;

    [[nodiscard]] std::vector<Loss> extras() const override;
    [[nodiscard]] std::string_view format() const override { return ".hexjson"; }
    void write(json::Writer& out, const Document& document,
               const std::filesystem::path& folder) const override;
};

/// The member with exactly that key, or null. As in JavaScript, the last of two counts.
const json::Node* member_of(const json::Node& object, std::string_view key);

/// Where a hex or an edge is. Refuses one without whole numbers `q` and `r`.
Result<Site> site_of(const json::Node& record, const Convention& convention);

/// Null and "" give a cell no value.
bool is_blank(const json::Node& node);

void copy_value(const json::Node& node, json::Writer& out);

/// What a channel of names holds for a value: a string as it is, and anything else as JSON.
std::string text_of(const json::Node& node);

} // namespace hexscope::io::hexjson
