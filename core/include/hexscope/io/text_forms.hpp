#pragma once

#include <hexscope/map/color.hpp>
#include <hexscope/result.hpp>

#include <optional>
#include <string_view>
#include <vector>

// Small pieces of text that several file formats share.

namespace hexscope::io {

/// O(length). Requires a `from` that is not empty.
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);

std::string encode_base64(std::string_view bytes);

/// Skips white space.
Result<std::string> decode_base64(std::string_view text);

/// "#rrggbb", or "#rrggbbaa" if it is not opaque.
std::string format_color(Color color);

/// Reads either form; the `#` may be left out.
std::optional<Color> parse_color(std::string_view text);

} // namespace hexscope::io
