#include "tiled/format.hpp"

#include "layer_cells.hpp"
#include "tiled/links.hpp"
#include "tiled/markers.hpp"
#include "tiled/restore.hpp"
#include "tiled/source.hpp"
#include "tiled/syntax/tile_data.hpp"

#include <hexscope/text.hpp>

namespace hexscope::io::tiled {
namespace {

constexpr Coord max_map_cells = Coord{1} << 30U;

/// Data for more cells than this is checked to its end first, so that damage costs no memory and little time.
constexpr Coord precheck_cells = Coord{1} << 25U;

Result<const Convention*> convention_of_map(const Element& map) {
    if (map.name != "map") {
        return map.error(map.name == "tileset" ? "this is a tileset; open a map that uses it"
                                               : "not a Tiled map: its top level is " + quote(map.name),
                         ErrorCode::unsupported);
    }
    const std::string orientation = map.attribute("orientation");
    if (orientation != "hexagonal") {
        return map.error("not a hexagonal map: its orientation is " +
                             (orientation.empty() ? "missing" : quote(orientation)),
                         ErrorCode::unsupported);
    }
    const std::string axis = map.attribute("staggeraxis", "y");
    const std::string index = map.attribute("staggerindex", "odd");
    if (axis != "x" && axis != "y") {
        return map.error("unknown stagger axis " + quote(axis) + "; it must be x or y");
    }
    if (index != "odd" && index != "even") {
        return map.error("unknown stagger index " + quote(index) + "; it must be odd or even");
    }
    if (axis == "y") {
        return &offset_convention(index == "odd" ? Stagger::odd_r : Stagger::even_r);
    }
    return &offset_convention(index == "odd" ? Stagger::odd_q : Stagger::even_q);
}

/// A rectangle of cells in the file's offset coordinates.
struct Block {
    Coord x;
    Coord y;
    Coord width;
    Coord height;
};

/// `around` gives the origin, and the size where the element leaves it out.
Result<Block> read_block(const Element& element, Block around, Coord longest_side = max_channel_cells) {
    HEXSCOPE_TRY(x, element.number("x", -2 * max_coordinate, 2 * max_coordinate, 0));
    HEXSCOPE_TRY(y, element.number("y", -2 * max_coordinate, 2 * max_coordinate, 0));
    const auto side = [&](std::string_view key, Coord fallback) {
        return element.number(key, 0, longest_side, fallback < 0 ? std::nullopt : std::optional(fallback));
    };
    HEXSCOPE_TRY(width, side("width", around.width));
    HEXSCOPE_TRY(height, side("height", around.height));
    return Block{around.x + x, around.y + y, width, height};
}

class LayerReader {
public:
    LayerReader(Document& document, Block map_size, bool infinite)
        : document_(&document), map_size_(map_size), infinite_(infinite) {}

    Status read_group(Element& group, const std::string& path, bool visible) {
        for (Element& child : group.children) {
            const std::string name = child.attribute("name");
            const bool shown = visible && child.is_on("visible", true);
            if (child.name == "group") {
                const std::string prefix = path.empty() ? "" : path + '/';
                HEXSCOPE_CHECK(read_group(child, prefix + name, shown));
            } else if (child.name == "layer") {
                if (const Status read = read_layer(child, {name, ChannelKind::tile, path, shown}); !read) {
                    return Error::of(read.error().code, "layer " + quote(name) + ": " + read.error().cause,
                                     read.error().place);
                }
                link_layer(child, document_->channels.back());
            }
        }
        return Success{};
    }

private:
    Status read_layer(const Element& layer, Channel channel) {
        if (std::ssize(document_->channels) == max_map_channels) {
            return layer.error("too many tile layers: the limit is " + with_commas(max_map_channels),
                               ErrorCode::too_large);
        }
        const Element* data = layer.child("data");
        if (data == nullptr) {
            return layer.error("it has no data");
        }
        // A layer of chunks has the size of the rectangle around them, however far apart they are.
        HEXSCOPE_TRY(whole,
                     read_block(layer, map_size_,
                                data->child("chunk") != nullptr ? 8 * max_coordinate : max_channel_cells));
        LayerCells values(*document_->convention);
        const bool has_own_tiles = !data->tiles.empty() || !trim(data->text).empty();
        if (has_own_tiles || (!infinite_ && data->child("chunk") == nullptr)) {
            HEXSCOPE_CHECK(fill(values, *data, *data, whole));
        }
        for (const Element& chunk : data->children) {
            if (chunk.name == "chunk") {
                HEXSCOPE_TRY(block, read_block(chunk, {whole.x, whole.y, -1, -1}));
                HEXSCOPE_CHECK(fill(values, *data, chunk, block));
            }
        }
        chunks_ += values.chunk_count();
        channel.values = std::move(values).grid();
        document_->add_channel(std::move(channel));
        return Success{};
    }

    Status check_size(const Element& source, Block block) {
        const Coord cells =
            std::min(block.width, max_channel_cells + 1) * std::min(block.height, max_channel_cells + 1);
        if (cells > max_channel_cells) {
            return source.error("too large: " + with_commas(block.width) + " × " + with_commas(block.height) +
                                    " is past the limit of " + count_of(max_channel_cells, "cell") +
                                    " in a layer",
                                ErrorCode::too_large);
        }
        cells_ += cells;
        if (cells_ > max_map_cells) {
            return source.error("too large: the limit is " + count_of(max_map_cells, "cell") +
                                    " in all layers",
                                ErrorCode::too_large);
        }
        return Success{};
    }

    Status fill(LayerCells& values, const Element& data, const Element& source, Block block) {
        HEXSCOPE_CHECK(check_size(source, block));
        if (cells_ > precheck_cells) {
            HEXSCOPE_CHECK(read_tiles(data, source, block.width, block.height,
                                      [](std::span<const Value>) { return Success{}; }));
        }
        Coord done = 0;
        return read_tiles(
            data, source, block.width, block.height, [&](std::span<const Value> tiles) -> Status {
                while (!tiles.empty()) {
                    const Coord column = done % block.width;
                    const auto row = tiles.first(std::min<Coord>(std::ssize(tiles), block.width - column));
                    HEXSCOPE_CHECK(values.set_row(block.x + column, block.y + done / block.width, row));
                    done += std::ssize(row);
                    tiles = tiles.subspan(row.size());
                    HEXSCOPE_CHECK(check_chunk_count(chunks_ + values.chunk_count()));
                }
                return Success{};
            });
    }

    Document* document_;
    Block map_size_;
    bool infinite_;
    Coord cells_ = 0;
    Coord chunks_ = 0;
};

/// Tiled would not show a layer anywhere but in the map or a group.
void note_stray_layers(const Element& parent, std::vector<Error>& left_out) {
    constexpr std::size_t most = 20;
    for (const Element& child : parent.children) {
        if (child.name == "layer" && parent.name != "map" && parent.name != "group" &&
            left_out.size() < most) {
            left_out.push_back(child.error("layer " + quote(child.attribute("name")) +
                                           " is left out, since it lies within a " + parent.name));
        } else if (child.name == "data" && parent.name == "layer" && &child != parent.child("data") &&
                   left_out.size() < most) {
            left_out.push_back(child.error("a layer's second data is left out"));
        } else {
            note_stray_layers(child, left_out);
        }
    }
}

/// Null if it has none.
const Element* first_chunk(const Element& parent) {
    const Element* found = parent.child("chunk");
    for (auto child = parent.children.begin(); found == nullptr && child != parent.children.end(); ++child) {
        found = first_chunk(*child);
    }
    return found;
}

/// Other tools choose a size of chunk without Tiled's setting for it.
void record_chunk_size(Element& map) {
    const Element* chunk = first_chunk(map);
    const Element* settings = map.child("editorsettings");
    if (chunk == nullptr || (settings != nullptr && settings->child("chunksize") != nullptr)) {
        return;
    }
    const std::string side = chunk->attribute("width");
    if (side != "16" && side == chunk->attribute("height") &&
        chunk->number("width", least_chunk_side, most_chunk_side)) {
        map.own_child("editorsettings").own_child("chunksize").attributes = {{"width", side},
                                                                             {"height", side}};
    }
}

} // namespace

bool recognises_xml(const ContentSample& sample) { return sample.start.starts_with('<'); }

bool recognises_json(const ContentSample& sample) {
    const bool has_grid =
        sample.has("tilewidth") || sample.has("hexsidelength") || sample.has("orientation", "hexagonal");
    return sample.has("tiledversion") || sample.has("tilesets") || sample.has("type", "tileset") ||
           (has_grid && (sample.has("layers") || sample.has("tilecount")));
}

bool is_tile_set(const ContentSample& sample) {
    return sample.has("type", "tileset") || sample.has("tilecount");
}

Result<ReadMap> read(const MapText& file) {
    ReadMap result;
    HEXSCOPE_TRY(map, parse_element(file.text, result.left_out));
    HEXSCOPE_TRY(offsets, convention_of_map(map));
    HEXSCOPE_TRY(size, read_block(map, {}));
    const bool infinite = map.is_on("infinite", false);
    Document& document = result.document = {.convention = offsets, .top = offsets->orientation()};
    if (!infinite && size.width > 0 && size.height > 0) {
        document.rectangle = {0, 0, size.width, size.height};
    }
    note_stray_layers(map, result.left_out);
    record_chunk_size(map);
    HEXSCOPE_CHECK(LayerReader(document, size, infinite).read_group(map, "", true));
    document.markers = read_markers(map);
    read_links(map, document, result.warnings);

    std::set<Value> used = used_tiles(document);
    const std::shared_ptr<TiledSource> source =
        make_source(std::move(map), {folder_of(file.path), file.read_file}, used, result.warnings);
    if (restore_channels(document, *source)) {
        used = used_tiles(document);
    }
    document.source = source;
    const auto palette = std::make_shared<Palette>(tile_palette(source->tilesets, used));
    for (Channel& channel : document.channels) {
        channel.palette = channel.kind == ChannelKind::tile ? palette : channel.palette;
    }
    return result;
}

} // namespace hexscope::io::tiled
