#include "formats.hpp"

#include <hexscope/io/file.hpp>
#include <hexscope/io/solid_export.hpp>
#include <hexscope/map/extent.hpp>

namespace hexscope::io {

Result<Notes> save_map(const Document& document, const std::filesystem::path& path,
                       const SaveOptions& options) {
    if (ending(path) != ".hexmap") {
        HEXSCOPE_CHECK(export_solid({document, options.coloring, hull_sites(document)}, path));
        return Notes{};
    }
    HEXSCOPE_TRY(bytes, to_hexmap(document, std::filesystem::absolute(path).parent_path()));
    HEXSCOPE_CHECK(write_bytes(path, bytes));
    return Notes{};
}

} // namespace hexscope::io
