#pragma once

#include <hexscope/result.hpp>

#include <deque>
#include <optional>
#include <string>
#include <vector>

namespace hexscope::io::hexjson {

/// Where the parts of a file are, so that its hexes can be parsed one at a time. A tree of them all would be
/// several times the file's size.
struct Outline {
    struct Part {
        std::string text; ///< The layout's name, or a hex's id.
        std::size_t offset = 0;
    };

    std::optional<Part> layout;
    std::deque<Part> hexes;
    std::optional<std::size_t> boundaries; ///< Where their object begins.

    /// The first few keys beside `layout` and `hexes`.
    std::vector<std::string> other_members;
};

/// Refuses broken JSON, and any without an object `hexes`. Of two members with one key, the last counts.
Result<Outline> outline_of(std::string_view text);

} // namespace hexscope::io::hexjson
