#include "write_map.hpp"

#include "layer_tree.hpp"
#include "markers.hpp"
#include "paths.hpp"
#include "source.hpp"
#include "stagger.hpp"
#include "unpack.hpp"

#include <hexscope/io/file.hpp>
#include <hexscope/io/open_map.hpp>
#include <hexscope/text.hpp>

#include <fmt/format.h>

namespace hexscope::io::tiled {
namespace {

constexpr Coord tiled_chunk_side = 16;
constexpr Coord max_csv_cells = Coord{1} << 20U;

/// From 0,0. Empty if the map must be infinite.
std::optional<Frame> finite_size(const Document& document, const Convention& stagger, Notes& notes) {
    const std::optional<Frame> frame = frame_in(document, stagger);
    if (!frame && document.tiled && document.tiled->map.is_on("infinite", false)) {
        return std::nullopt;
    }
    const Frame whole =
        joined(joined(frame.value_or(Frame{}), value_bounds(document, stagger)), {0, 0, 1, 1});
    Coord roomy =
        frame ? 2 * std::min(frame->width, max_channel_cells) * std::min(frame->height, max_channel_cells)
              : 0;
    for (const Channel& channel : document.channels) {
        roomy = std::max(roomy, 8 * channel.values.size());
    }
    const Coord most = std::min(std::max(roomy, max_csv_cells), max_channel_cells);
    const bool fits = whole.x == 0 && whole.y == 0 && whole.width <= most / whole.height;
    if (!fits) {
        notes.emplace_back("The Tiled map is an infinite one, so that its cells keep their coordinates.");
    } else if (frame && whole != *frame) {
        notes.push_back(
            fmt::format("The Tiled map is {} × {}, not {} × {}, so that its cells keep their coordinates.",
                        whole.width, whole.height, frame->width, frame->height));
    }
    return fits ? std::optional(whole) : std::nullopt;
}

std::string block_text(const Element& data, ValueGrid::Reader& values, const Convention& stagger,
                       Frame block) {
    const bool is_csv = data.attribute("encoding") == "csv";
    std::string text = is_csv ? "\n" : "";
    for (Coord y = block.y; y < block.y + block.height; ++y) {
        for (Coord x = block.x; x < block.x + block.width; ++x) {
            const Value tile = values.get(stagger.read_unchecked({x, y}));
            if (is_csv) {
                text.append(fmt::format_int(tile).c_str())
                    .append(x + 1 < block.x + block.width ? "," : ",\n");
            } else {
                text.append(reinterpret_cast<const char*>(&tile), sizeof tile);
            }
        }
    }
    return is_csv ? text.erase(text.size() - 2, 1) : pack(text, data.attribute("compression"));
}

/// The chunks of an infinite map that hold something, by y and then x.
std::set<std::pair<Coord, Coord>> filled_chunks(const ValueGrid& values, const Convention& stagger) {
    std::set<std::pair<Coord, Coord>> corners;
    auto last = corners.end();
    values.for_each([&](Site site, Value) {
        const Coordinates at = stagger.write(site);
        last = corners.insert(
            last, {at[1] - floor_mod(at[1], tiled_chunk_side), at[0] - floor_mod(at[0], tiled_chunk_side)});
    });
    return corners;
}

void fill_layer(Element& layer, const Channel& channel, const Convention& stagger,
                std::optional<Frame> size) {
    Element& data = layer.own_child("data");
    // A .hexmap that was edited by hand may hold anything here.
    data = Element{"data", data.line, data.attributes};
    if (const std::string way = data.attribute("compression");
        !way.empty() && way != "gzip" && way != "zstd") {
        data.attributes["compression"] = "zlib";
    }
    if (data.attribute("encoding") != "base64") {
        const bool is_large = (size ? size->width * size->height : channel.values.size()) > max_csv_cells;
        data.attributes = {{"encoding", is_large && data.attribute("encoding") != "csv" ? "base64" : "csv"}};
        if (data.attribute("encoding") == "base64") {
            data.attributes["compression"] = "zlib";
        }
    }
    ValueGrid::Reader values(channel.values);
    if (size) {
        data.text = block_text(data, values, stagger, *size);
        return;
    }
    const std::string side = std::to_string(tiled_chunk_side);
    for (const auto& [y, x] : filled_chunks(channel.values, stagger)) {
        data.children.push_back(
            {"chunk",
             1,
             {{"x", std::to_string(x)}, {"y", std::to_string(y)}, {"width", side}, {"height", side}},
             {},
             block_text(data, values, stagger, {x, y, tiled_chunk_side, tiled_chunk_side})});
    }
}

void fill_layers(Element& group, const Element& map, const Document& document, const Convention& stagger,
                 std::optional<Frame> size) {
    for (Element& layer : group.children) {
        if (layer.name == "group") {
            fill_layers(layer, map, document, stagger, size);
        } else if (layer.name == "layer") {
            fill_layer(layer, *document.channel_with_id(linked_channel(layer)), stagger, size);
            // A layer's own x and y went into its cells' coordinates when it was read.
            for (const std::string& key : {channel_key, std::string("x"), std::string("y")}) {
                layer.attributes.erase(key);
            }
            layer.attributes["width"] = map.attribute("width");
            layer.attributes["height"] = map.attribute("height");
        }
    }
}

TileShape set_grid(Element& map, const Document& document, const Convention& stagger, Notes& notes) {
    const std::optional<TileShape> before = document.tiled ? document.tiled->shape : std::nullopt;
    const TileShape shape = before.value_or(TileShape{}).for_stagger(stagger);
    if (before && (before->columns != shape.columns || before->even != shape.even)) {
        notes.emplace_back(
            "The stagger changed, but tile images, objects and image layers were not turned or moved.");
    } else if (!before && map.attributes.contains("tilewidth")) {
        notes.push_back(
            fmt::format("The tile size made no usable grid, and is now {} × {}.", shape.width, shape.height));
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

} // namespace

Result<WrittenMap> write_map(Document document, const std::filesystem::path& path, const Convention& form,
                             Notes& notes) {
    const Convention& stagger = stagger_for(form, form.top.value_or(document.orientation()));
    if (!same_numbers(form, stagger)) {
        notes.push_back(fmt::format("Tiled has no {} coordinates, so the cells are written in {}.", form.name,
                                    stagger.name));
    }
    Element map = document.tiled ? document.tiled->map : Element{"map"};
    const TileShape shape = set_grid(map, document, stagger, notes);
    const std::optional<Frame> size = finite_size(document, stagger, notes);
    map.attributes["infinite"] = size ? "0" : "1";
    if (size) {
        map.attributes["width"] = std::to_string(size->width);
        map.attributes["height"] = std::to_string(size->height);
    }
    const std::filesystem::path folder = folder_of(path);
    keep_swatches(map, document, notes);
    HEXSCOPE_TRY(sheets, generate_tilesets(map, document, shape, folder / path.stem(), notes));
    arrange_layers(map, document);
    add_markers(map, document.markers);
    number_layers_and_objects(map);
    make_paths_relative(map, folder);

    const bool as_json = ending(path) == ".tmj";
    if (as_json && has_embedded_image(map)) {
        notes.emplace_back("Images that are embedded as data are left out; .tmx keeps them.");
    }
    if (const Coord blanked = as_json ? 0 : blank_control_characters(map); blanked > 0) {
        notes.push_back(fmt::format("XML cannot hold {}; spaces stand for them.",
                                    count_of(blanked, "control character")));
    }
    fill_layers(map, map, document, stagger, size);
    return WrittenMap{as_json ? to_json(map) : to_xml(map), std::move(sheets)};
}

} // namespace hexscope::io::tiled
