#pragma once

#include <hexscope/io/open_map.hpp>

namespace hexscope::io::tiled {

/// `text` is XML or JSON, and `folder` is the file's. The caller adds the file to errors and warnings.
Result<Document> read_map(const std::string& text, const std::filesystem::path& folder,
                          std::vector<Error>& warnings);

} // namespace hexscope::io::tiled
