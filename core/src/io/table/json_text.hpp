#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Cuts JSON into its parts without building a tree. A parser would lose where each record was written, and
// would refuse the NaN and Infinity that Python prints.

namespace hexscope::io::table {

/// The length of the value at the start of the text, going by its quotes and brackets. Zero if it has no end.
std::size_t json_length(std::string_view text);

/// Removes white space, `//` comments and the fences of a Markdown block from the start of the text.
std::string_view skip_json_filler(std::string_view text);

/// Walks through the elements of an array or the members of an object.
class JsonCursor {
public:
    /// Requires text that begins with [ or {. It may be cut short.
    explicit JsonCursor(std::string_view container)
        : rest_(container.substr(1)), has_keys_(container[0] == '{') {}

    /// False at the end, or where the text is not JSON.
    bool next();

    [[nodiscard]] std::string_view key() const { return key_; }     ///< With its quotes.
    [[nodiscard]] std::string_view value() const { return value_; } ///< As it is written.

    /// After the last `next`: where the text stops being JSON, or null.
    [[nodiscard]] const char* fault() const { return is_closed_ ? nullptr : rest_.data(); }

private:
    bool take(char wanted);
    std::string_view take_value();

    std::string_view rest_;
    bool has_keys_;
    bool is_closed_ = false;
    std::string_view key_;
    std::string_view value_;
};

/// A string without its quotes and escapes, nothing for null, and any other value as it is written.
std::string json_plain_text(std::string_view value);

/// An array of records, rather than one cell's coordinates. A string counts if it is a whole cell.
bool is_list(std::string_view value);

/// Tells a JSON line, whole or not, from a log's.
bool begins_like_json(std::string_view text);

} // namespace hexscope::io::table
