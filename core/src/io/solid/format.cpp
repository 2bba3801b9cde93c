#include "format.hpp"

#include "source_file.hpp"
#include "writing.hpp"

#include <hexscope/edit/build.hpp>
#include <hexscope/io/solid_export.hpp>
#include <hexscope/map/extent.hpp>

#include <algorithm>

namespace hexscope::io::solid {
namespace {

Result<WrittenMap> write_model(const Document& document, const Destination& destination,
                               const std::function<Result<std::string>(const SiteColors&)>& encode) {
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
    return write_model(document, destination,
                       [&](const SiteColors& colors) { return to_glb(colors, destination.options.model); });
}

Result<WrittenMap> write_stl(const Document& document, const Destination& destination) {
    HEXSCOPE_TRY(written, write_model(document, destination, [&](const SiteColors&) {
                     return to_stl(document, destination.options.model);
                 }));
    const Result<SiteSet> piece = piece_at(document, hull_sites(document).front());
    Coord filled = 0;
    for_each_filled(document, [&](Site) { ++filled; });
    if (piece && piece->size() < filled) {
        written.notes.emplace_back(
            "The model is in more than one piece, so its parts will not hold together.");
    }
    return std::move(written);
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

hexscope::Status hexscope::io::ModelOptions::check() const {
    if (scale && !(*scale >= least_scale && *scale <= most_scale)) {
        return Error::of(ErrorCode::out_of_range, "a model's scale must be a number from 0.0001 to 10000");
    }
    return Success{};
}
