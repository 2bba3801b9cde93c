#pragma once

#include <hexscope/map/document.hpp>

namespace hexscope::io {

/// Reads what `to_hexmap` gives. Tile images that cannot be found are drawn as colours. Refuses damaged text,
/// and a map past the limits in `open_map.hpp`. O(length + chunks).
Result<Document> from_hexmap(const std::string& text);

} // namespace hexscope::io
