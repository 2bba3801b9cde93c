#pragma once

#include <hexscope/hex/integer.hpp>
#include <hexscope/result.hpp>

#include <filesystem>
#include <map>
#include <memory>
#include <vector>

// The syntax of .tscn and .tres. Values stay as they are written, and point into the file's text.
namespace hexscope::io::godot {

struct Property {
    std::string_view key;
    std::string_view value;
};

/// A heading such as `[node name="Map"]`, and the lines under it.
struct Section {
    std::string_view tag;
    std::vector<Property> attributes{};
    std::vector<Property> properties{};
    std::size_t end = 0; ///< Just past its last value, or its heading.

    /// Empty if it is absent. Of two, the later counts.
    [[nodiscard]] std::string_view attribute(std::string_view key) const;
    [[nodiscard]] std::string_view property(std::string_view key) const;
};

struct TextFile {
    static constexpr Coord max_properties = 10'000'000; ///< Headings and their attributes included.

    std::filesystem::path path;
    std::shared_ptr<const std::string> text;
    std::vector<Section> sections{};

    // Each gives a place among the sections.
    std::map<std::string, std::size_t, std::less<>> external_ids{};
    std::map<std::string, std::size_t, std::less<>> inner_ids{};
    std::map<std::string, std::size_t, std::less<>> node_paths{};

    /// Refuses what is not a Godot 4 scene or resource. The error's place is the line.
    static Result<TextFile> parse(std::shared_ptr<const std::string> text, std::filesystem::path path);

    /// At the line of a part of its text. O(text).
    [[nodiscard]] Error error(std::string_view part, std::string cause,
                              ErrorCode code = ErrorCode::syntax) const;
};

/// "." for the root, and otherwise from the root's child down.
std::string node_path(const Section& node);

} // namespace hexscope::io::godot
