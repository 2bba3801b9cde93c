#include <hexscope/io/open_map.hpp>

#include "tiled/read_map.hpp"

namespace hexscope::io {

Result<OpenedMap> open_map(const std::filesystem::path& path) {
    try {
        Result<OpenedMap> opened = tiled::read_map(path);
        if (!opened) {
            return opened.error().at(path.string());
        }
        return opened;
    } catch (const std::bad_alloc&) {
        return Error{"there is not enough memory to open it", path.string()};
    }
}

} // namespace hexscope::io
