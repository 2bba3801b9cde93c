#include "formats.hpp"
#include "tiled/paths.hpp"
#include "tiled/source.hpp"
#include "tiled/write_map.hpp"

#include <hexscope/io/engine_settings.hpp>
#include <hexscope/io/file.hpp>
#include <hexscope/io/solid_export.hpp>
#include <hexscope/map/extent.hpp>
#include <hexscope/text.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace hexscope::io {
namespace {

/// How many values and markers each layer has.
std::map<Coord, Coord> layer_counts(const Document& document) {
    std::map<Coord, Coord> counts;
    for (const Channel& channel : document.channels) {
        for (const auto& [key, chunk] : channel.values.chunks()) {
            counts[key.layer] += chunk->filled;
        }
    }
    for (const Marker& marker : document.markers) {
        ++counts[marker.site.layer];
    }
    return counts;
}

bool leaves_layer_0(const std::map<Coord, Coord>& counts) { return counts.size() > counts.count(0); }

/// Layer 0, or the lowest if that is empty, as a flat map.
Document one_layer(Document document, Notes& notes) {
    const std::map<Coord, Coord> counts = layer_counts(document);
    if (!leaves_layer_0(counts)) {
        return document;
    }
    const Coord kept = counts.contains(0) ? 0 : counts.begin()->first;
    Coord lost = 0;
    for (const auto& [layer, count] : counts) {
        lost += layer != kept ? count : 0;
    }
    notes.push_back(fmt::format(
        "This format is flat: only layer {} is written, which leaves out the stacking and {} in {}.", kept,
        count_of(lost, "value"), count_of(std::ssize(counts) - 1, "other layer")));
    for (Channel& channel : document.channels) {
        const ValueGrid all = std::exchange(channel.values, {});
        for (const auto& [key, chunk] : all.chunks()) {
            if (key.layer == kept) {
                channel.values.replace_chunk({0, key.r, key.q}, chunk);
            }
        }
    }
    std::erase_if(document.markers, [&](const Marker& marker) { return marker.site.layer != kept; });
    for (Marker& marker : document.markers) {
        marker.site.layer = 0;
    }
    return document;
}

void note_markers(const Document& document, Notes& notes) {
    if (!document.markers.empty()) {
        notes.push_back(fmt::format("Start positions and notes are left out: {}.",
                                    count_of(std::ssize(document.markers), "marker")));
    }
}

void note_hidden_channels(const Document& document, Notes& notes) {
    for (const Channel& channel : document.channels) {
        if (!channel.visible) {
            notes.push_back(fmt::format("Channel {} is hidden, and is left out.", quote(channel.name)));
        }
    }
}

void note_other_layers(const Document& document, Notes& notes) {
    if (document.tiled && !document.tiled->other_layers.empty()) {
        notes.push_back(fmt::format("Tiled's object and image layers are left out: {}.",
                                    join(document.tiled->other_layers, ", ", quote)));
    }
}

void note_tiled_source(const Document& document, Notes& notes) {
    note_other_layers(document, notes);
    if (document.tiled) {
        notes.emplace_back("Tiled's tilesets, tile size and custom properties are left out.");
    }
}

Status save_tiled(const Document& document, const std::filesystem::path& path, const Convention& form,
                  Notes& notes) {
    HEXSCOPE_TRY(written, tiled::write_map(one_layer(document, notes), path, form, notes));
    if (written.text.size() > max_file_bytes) {
        return Error{"too large to open again: the limit is 1 GiB for a file"};
    }
    for (const tiled::Sheet& sheet : written.sheets) {
        HEXSCOPE_CHECK(write_png(sheet.path, sheet.image));
    }
    return write_bytes(path, written.text);
}

Status save_records(const Document& document, const std::filesystem::path& path, const Convention* form,
                    Notes& notes) {
    if (form->needs_fcc() && !document.stacking.is_fcc()) {
        return Error{fmt::format("{} coordinates need the fcc stacking, and the map's is {}", form->name,
                                 document.stacking.name())};
    }
    if (!form->has_layer() && leaves_layer_0(layer_counts(document))) {
        notes.push_back(fmt::format(
            "The map has layers, and {} coordinates have none, so the cells are written as sites.",
            form->name));
        form = &convention("site");
    }
    if (form->top && form->top != document.orientation()) {
        notes.push_back(fmt::format("{} coordinates are for {} tops, so the map is turned by 30°.",
                                    form->name, top_name(*form->top)));
    }
    note_tiled_source(document, notes);
    if (ending(path) == ".json") {
        return write_bytes(path, to_json_records(document, *form, notes));
    }
    note_markers(document, notes);
    const auto has_more = [](const Channel& c) {
        return (c.palette && c.kind != ChannelKind::text) || !c.visible || !c.group.empty();
    };
    if (std::any_of(document.channels.begin(), document.channels.end(), has_more)) {
        notes.emplace_back(
            "CSV holds only values; .json also keeps palettes, groups and which channels are hidden.");
    }
    if (form->has_layer() && !form->needs_fcc()) {
        notes.push_back(
            fmt::format("CSV does not name the stacking, which is {}.", document.stacking.name()));
    }
    for (std::string& sentence : describe_engine_settings(*form, document.orientation())) {
        notes.push_back(std::move(sentence));
    }
    return write_bytes(path, to_csv(document, *form, notes));
}

Status save_view(const Document& document, const std::filesystem::path& path, const SaveOptions& options,
                 Notes& notes) {
    const Coloring& coloring = options.coloring;
    assert(coloring.by != Coloring::By::channel || coloring.index < document.channels.size());
    note_hidden_channels(document, notes);
    note_markers(document, notes);
    if (ending(path) == ".png") {
        note_other_layers(document, notes);
        HEXSCOPE_TRY(picture, to_picture(document, options, notes));
        return write_png(path, picture);
    }
    note_tiled_source(document, notes);
    const auto has_names = [](const Channel& c) {
        return c.visible && c.palette && c.kind != ChannelKind::tile;
    };
    if (ending(path) == ".xyz" &&
        std::any_of(document.channels.begin(), document.channels.end(), has_names)) {
        notes.emplace_back(
            "Terrain and text are written as their numbers in the palette, without their names.");
    }
    return export_solid({document, coloring, hull_sites(document)}, path);
}

Status save_by_ending(const Document& document, const std::filesystem::path& path, const SaveOptions& options,
                      Notes& notes) {
    const std::string format = ending(path);
    const Convention* form = options.coords != nullptr ? options.coords : document.convention;
    if (format == ".hexmap") {
        HEXSCOPE_TRY(text, to_hexmap(document, tiled::folder_of(path)));
        return write_bytes(path, text);
    }
    if (format == ".tmx" || format == ".tmj") {
        return save_tiled(document, path, *form, notes);
    }
    if (format == ".map") {
        note_tiled_source(document, notes);
        HEXSCOPE_TRY(text, to_wesnoth(one_layer(document, notes), notes));
        return write_bytes(path, text);
    }
    if (format == ".csv" || format == ".json") {
        return save_records(document, path, form, notes);
    }
    if (format == ".png" || format == ".glb" || format == ".xyz") {
        return save_view(document, path, options, notes);
    }
    return Error{fmt::format("cannot export to {}; end the name in {} or {}", quote(format),
                             fmt::join(save_endings.begin(), save_endings.end() - 1, ", "),
                             save_endings.back())};
}

} // namespace

Result<Notes> save_map(const Document& document, const std::filesystem::path& path,
                       const SaveOptions& options) {
    try {
        Notes notes;
        if (const Status saved = save_by_ending(document, path, options, notes); !saved) {
            return saved.error().place == path_text(path) ? saved.error() : saved.error().at(path_text(path));
        }
        return notes;
    } catch (const std::bad_alloc&) {
        return Error{"there is not enough memory to write it", path_text(path)};
    }
}

} // namespace hexscope::io
