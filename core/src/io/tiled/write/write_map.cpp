#include "tiled/format.hpp"

#include "fill_layers.hpp"
#include "layer_tree.hpp"
#include "rectangles.hpp"
#include "tiled/links.hpp"
#include "tiled/markers.hpp"
#include "tiled/paths.hpp"
#include "tiled/source.hpp"
#include "write_tilesets.hpp"
#include "writing.hpp"

#include <hexscope/io/file.hpp>
#include <hexscope/io/open_map.hpp>
#include <hexscope/text.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace hexscope::io::tiled {
namespace {

/// From 0,0. Empty if the map must be infinite.
std::optional<MapRectangle> finite_size(const Document& document, const Convention& offsets, Notes& notes) {
    const std::optional<MapRectangle> rectangle = rectangle_in(document, offsets);
    const auto* source = source_as<TiledSource>(document);
    if (!rectangle && source != nullptr && source->map.is_on("infinite", false)) {
        return std::nullopt;
    }
    const MapRectangle whole =
        joined(joined(rectangle.value_or(MapRectangle{}), value_bounds(document, offsets)), {0, 0, 1, 1});
    Coord size_limit = rectangle ? 2 * std::min(rectangle->width, max_channel_cells) *
                                       std::min(rectangle->height, max_channel_cells)
                                 : 0;
    for (const Channel& channel : document.channels) {
        size_limit = std::max(size_limit, 8 * channel.values.size());
    }
    const Coord most = std::min(std::max(size_limit, max_csv_cells), max_channel_cells);
    const bool fits = whole.x == 0 && whole.y == 0 && whole.width <= most / whole.height;
    if (!fits) {
        notes.emplace_back("The Tiled map is an infinite one, so that its cells keep their coordinates.");
    } else if (rectangle && whole != *rectangle) {
        notes.push_back(
            fmt::format("The Tiled map is {} × {}, not {} × {}, so that its cells keep their coordinates.",
                        whole.width, whole.height, rectangle->width, rectangle->height));
    }
    return fits ? std::optional(whole) : std::nullopt;
}

TileShape set_grid(Element& map, const Document& document, const Convention& offsets,
                   std::vector<Loss>& losses) {
    const auto* source = source_as<TiledSource>(document);
    const std::optional<TileShape> before = source != nullptr ? source->shape : std::nullopt;
    const TileGrid* grid = grid_in_use(document);
    const TileShape shape =
        before.value_or(grid != nullptr ? TileShape::like(*grid) : TileShape{}).for_stagger(*offsets.stagger);
    if (before && (before->columns != shape.columns || before->even != shape.even)) {
        losses.push_back(
            {Loss::Of::extras,
             "The stagger changed, but tile images, objects and image layers were not turned or moved."});
    } else if (!before && map.attributes.contains("tilewidth")) {
        losses.push_back(
            {Loss::Of::extras, fmt::format("The tile size made no usable grid, and is now {} × {}.",
                                           shape.width, shape.height)});
    }
    for (auto [key, value] :
         std::map<std::string, std::string>{{"orientation", "hexagonal"},
                                            {"staggeraxis", shape.columns ? "x" : "y"},
                                            {"staggerindex", shape.even ? "even" : "odd"},
                                            {"tilewidth", std::to_string(shape.width)},
                                            {"tileheight", std::to_string(shape.height)},
                                            {"hexsidelength", std::to_string(shape.side)}}) {
        map.attributes[key] = std::move(value);
    }
    map.attributes.insert({{"version", "1.8"}, {"renderorder", "right-down"}});
    for (const char* side : {"width", "height"}) {
        if (!map.number(side, 0, max_channel_cells)) {
            map.attributes[side] = "32";
        }
    }
    // Like a layer's, these went into the cells' coordinates.
    map.attributes.erase("x");
    map.attributes.erase("y");
    return shape;
}

/// XML has no way to write them. Returns how many there were.
Coord blank_control_characters(Element& element) {
    Coord count = 0;
    const auto blank = [&](std::string& text) {
        for (char& c : text) {
            if (static_cast<unsigned char>(c) < ' ' && c != '\t' && c != '\n' && c != '\r') {
                c = ' ';
                ++count;
            }
        }
    };
    blank(element.text);
    for (auto& [key, value] : element.attributes) {
        blank(value);
    }
    for (Element& child : element.children) {
        count += blank_control_characters(child);
    }
    return count;
}

bool has_embedded_image(const Element& element) {
    return (element.name == "image" && element.child("data") != nullptr) ||
           std::any_of(element.children.begin(), element.children.end(), has_embedded_image);
}

Result<WrittenMap> write_map(const Document& whole, const Destination& destination, bool as_json) {
    WrittenMap written;
    Notes& notes = written.notes;
    Document document = one_layer(whole, notes);
    const Convention& convention = destination.coords(document);
    const Convention& offsets =
        offset_convention_for(convention, convention.top.value_or(document.orientation()));
    if (!same_numbers(convention, offsets)) {
        notes.push_back(fmt::format("Tiled has no {} coordinates, so the cells are written in {}.",
                                    convention.name, offsets.name));
    }
    const Element blank{"map"};
    const auto* source = source_as<TiledSource>(document);
    const Element& before = source != nullptr ? source->map : blank;
    if (source == nullptr) {
        written.lost_extras = extras_of(document);
    }
    Element map = before;
    const TileShape shape = set_grid(map, document, offsets, written.lost_extras);
    const std::optional<MapRectangle> size = finite_size(document, offsets, notes);
    map.attributes["infinite"] = size ? "0" : "1";
    if (size) {
        map.attributes["width"] = std::to_string(size->width);
        map.attributes["height"] = std::to_string(size->height);
    }

    const std::filesystem::path folder = folder_of(destination.path);
    keep_swatches(map, document, notes);
    HEXSCOPE_TRY(sheets, generate_tilesets(map, document, shape, folder / destination.path.stem(),
                                           destination.options.artist, notes));
    written.companions = std::move(sheets);
    arrange_layers(map, document);
    update_links(map, before, document.links);
    update_markers(map, before, document.markers);
    number_layers_and_objects(map);
    make_paths_relative(map, folder);
    fill_layers(map, document, offsets, size, as_json);

    if (as_json && has_embedded_image(map)) {
        written.lost_extras.push_back(
            {Loss::Of::extras, "Images that are embedded as data are left out; .tmx keeps them."});
    }
    if (const Coord blanked = as_json ? 0 : blank_control_characters(map); blanked > 0) {
        written.lost_extras.push_back(
            {Loss::Of::extras, fmt::format("XML cannot hold {}; spaces stand for them.",
                                           count_of(blanked, "control character"))});
    }
    written.bytes = as_json ? to_json(map) : to_xml(map);
    return written;
}

} // namespace

Result<WrittenMap> write_xml(const Document& document, const Destination& destination) {
    return write_map(document, destination, false);
}

Result<WrittenMap> write_json(const Document& document, const Destination& destination) {
    return write_map(document, destination, true);
}

std::vector<Loss> losses(const Document& document, const WrittenMap& written,
                         const Destination& destination) {
    std::vector<Loss> found = losses_on_reading_back(document, written, destination);
    found.insert(found.end(), written.lost_extras.begin(), written.lost_extras.end());
    return found;
}

} // namespace hexscope::io::tiled
