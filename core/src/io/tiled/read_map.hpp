#pragma once

#include <hexscope/io/open_map.hpp>

namespace hexscope::io::tiled {

/// Warnings name the file; the caller adds it to any error.
Result<OpenedMap> read_map(const std::filesystem::path& path);

} // namespace hexscope::io::tiled
