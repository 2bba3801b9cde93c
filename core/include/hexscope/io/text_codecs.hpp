#pragma once

#include <hexscope/map/color.hpp>
#include <hexscope/result.hpp>

#include <optional>
#include <string_view>
#include <vector>

// Small pieces of text that several file formats share.

namespace hexscope::io {

/// The text with each `from` replaced by `to`. Requires a `from` that is not empty. O(length).
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);

/// Any bytes as padded base64. O(bytes).
std::string encode_base64(std::string_view bytes);

/// The reverse. Skips white space, and refuses any other character that base64 lacks. O(length).
Result<std::string> decode_base64(std::string_view text);

/// "#rrggbb", or "#rrggbbaa" if it is not opaque. O(1).
std::string format_color(Color color);

/// Reads what `format_color` writes; the `#` may be left out. Empty for any other text. O(1).
std::optional<Color> parse_color(std::string_view text);

/// UTF-8 text with no difference of case, in any alphabet. O(length).
std::string fold_case(std::string_view text);

/// A line of UTF-8 for a painter that goes from left to right, one character at a time: Hebrew and Arabic are
/// reversed, and Arabic letters take their joined forms. Other text stays as it is. O(text).
std::string in_drawing_order(std::string_view text);

} // namespace hexscope::io
