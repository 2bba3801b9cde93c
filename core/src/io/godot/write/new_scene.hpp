#pragma once

#include "godot/syntax/text_file.hpp"

#include <hexscope/io/map_format.hpp>

namespace hexscope::io::godot {

/// A scene that holds the map and nothing else, with its atlases beside it.
Result<WrittenMap> write_new_scene(const Document& whole, const Destination& destination);

/// True if `write_new_scene` made it and nothing has changed it since, so that it can be made afresh.
/// O(text).
bool is_as_written(const TextFile& file);

} // namespace hexscope::io::godot
