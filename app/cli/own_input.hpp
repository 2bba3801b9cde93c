#pragma once

#include "cli/map_source.hpp"

#include <hexscope/io/save_map.hpp>

namespace hexscope::cli {

/// Refuses to write over the file that `map` came from, under any of its names, if something of it would be
/// lost.
Status check_input_survives(const MapSource& source, const io::OpenedMap& map, const io::PreparedSave& save);

} // namespace hexscope::cli
