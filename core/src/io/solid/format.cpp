#include "format.hpp"

#include "source_file.hpp"
#include "writing.hpp"

#include <hexscope/io/solid_export.hpp>
#include <hexscope/map/extent.hpp>

#include <algorithm>

namespace hexscope::io::solid {
namespace {

Result<WrittenMap> write_model(const Document& document, const Destination& destination,
                               Result<std::string> (*encode)(const SiteColors&)) {
    if (document.visible_chunks().empty()) {
        return Error::of(ErrorCode::empty, "there is nothing to export: no visible channel has a value");
    }
    HEXSCOPE_TRY(bytes, encode({document, destination.options.coloring, hull_sites(document)}));
    WrittenMap written{.bytes = std::move(bytes), .notes = notes_on_view(document)};
    for (const Loss& loss : extras_of(document)) {
        written.notes.push_back(loss.text);
    }
    return written;
}

} // namespace

Result<WrittenMap> write_glb(const Document& document, const Destination& destination) {
    return write_model(document, destination, to_glb);
}

Result<WrittenMap> write_xyz(const Document& document, const Destination& destination) {
    HEXSCOPE_TRY(written, write_model(document, destination, to_xyz));
    const auto has_names = [](const Channel& c) {
        return c.visible && c.palette && c.kind != ChannelKind::tile;
    };
    if (std::ranges::any_of(document.channels, has_names)) {
        written.notes.emplace_back(
            "Terrain and text are written as their numbers in the palette, without their names.");
    }
    return std::move(written);
}

std::vector<Loss> losses(const Document& /*document*/, const WrittenMap& /*written*/,
                         const Destination& /*destination*/) {
    return {{Loss::Of::whole_map, "A model cannot be opened as a map."}};
}

} // namespace hexscope::io::solid
