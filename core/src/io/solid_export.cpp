#include <hexscope/io/solid_export.hpp>

#include <hexscope/io/file.hpp>
#include <hexscope/text.hpp>

namespace hexscope::io {

Status export_solid(const SiteColors& colors, const std::filesystem::path& path) {
    const std::string format = ending(path);
    if (format != ".glb" && format != ".xyz") {
        return Error{"cannot export to " + quote(format) + "; end the name in .glb or .xyz", path_text(path)};
    }
    if (colors.document().visible_chunks().empty()) {
        return Error{"there is nothing to export: no visible channel has a value", path_text(path)};
    }
    const Result<std::string> bytes = format == ".glb" ? to_glb(colors) : to_xyz(colors);
    return bytes ? write_bytes(path, *bytes) : bytes.error().at(path_text(path));
}

} // namespace hexscope::io
