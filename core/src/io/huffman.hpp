#pragma once

#include <string>
#include <string_view>

namespace hexscope::io {

/// A zlib stream of one block that codes each byte on its own. That is all that noise allows, and zlib's own
/// Z_HUFFMAN_ONLY takes several times as long over it.
std::string huffman_stream(std::string_view bytes);

} // namespace hexscope::io
