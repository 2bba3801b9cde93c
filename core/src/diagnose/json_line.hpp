#pragma once

#include <hexscope/hex/integer.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hexscope::diagnose {

/// A JSON value in a flat list, followed there by all that it holds. A list that is used again for each line
/// spares a long log a tree of allocations per line.
struct JsonNode {
    enum class Kind { null, boolean, number, string, array, object };

    Kind kind = Kind::null;
    std::string key{};
    std::string text{};
    double number = 0;            ///< 0 or 1 for a boolean.
    std::optional<Coord> whole{}; ///< Also for 3.0.
    std::size_t count = 0;        ///< Of its children.
    std::size_t span = 1;         ///< Of itself and all that it holds.

    struct Iterator {
        const JsonNode* node;

        const JsonNode& operator*() const { return *node; }
        void operator++() { node += node->span; }
        friend bool operator==(Iterator, Iterator) = default;
    };
    [[nodiscard]] Iterator begin() const { return {this + 1}; }
    [[nodiscard]] Iterator end() const { return {this + span}; }

    /// Requires `index < count`. O(index).
    [[nodiscard]] const JsonNode& at(std::size_t index) const;

    /// Null if it is absent. Keys ignore case, `_` and `-`; `wanted` is in lower case and has neither.
    [[nodiscard]] const JsonNode* find(std::string_view wanted) const;

    [[nodiscard]] bool is(Kind other) const { return kind == other; }
    [[nodiscard]] bool is_nested() const { return kind == Kind::array || kind == Kind::object; }
};

/// Parses the value that `text` starts with into `nodes`, and ignores what follows. False if it is not JSON,
/// though a list or an object may end with a comma.
bool parse_json(std::string_view text, std::vector<JsonNode>& nodes);

} // namespace hexscope::diagnose
