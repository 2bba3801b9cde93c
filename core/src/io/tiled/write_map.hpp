#pragma once

#include "write_tilesets.hpp"

namespace hexscope::io::tiled {

struct WrittenMap {
    std::string text;
    std::vector<Sheet> sheets;
};

/// JSON if `path` ends in .tmj, and otherwise XML. Requires a document with nothing outside layer 0.
Result<WrittenMap> write_map(Document document, const std::filesystem::path& path, const Convention& form,
                             Notes& notes);

} // namespace hexscope::io::tiled
