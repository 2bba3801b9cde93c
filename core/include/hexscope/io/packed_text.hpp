#pragma once

#include <hexscope/result.hpp>

#include <functional>
#include <string_view>

namespace hexscope::io {

/// Takes the next piece of output. An error stops the unpacking, so nothing larger than expected is made.
using ByteSink = std::function<Status(std::string_view)>;

/// Decodes base64 and then `compression`: empty, `gzip`, `zlib` or `zstd`. O(bytes).
Status unpack(std::string_view base64, std::string_view compression, const ByteSink& sink);

/// The reverse. O(bytes).
std::string pack(std::string_view bytes, std::string_view compression);

} // namespace hexscope::io
