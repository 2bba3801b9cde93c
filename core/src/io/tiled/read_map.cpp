#include "read_map.hpp"

#include "tile_colors.hpp"
#include "tile_data.hpp"

#include <hexscope/text.hpp>

namespace hexscope::io::tiled {
namespace {

constexpr Coord max_layer_cells = Coord{1} << 28U;
constexpr Coord max_map_cells = Coord{1} << 30U;
constexpr Coord max_chunks = Coord{1} << 19U;
constexpr Coord max_tile_layers = 1000;
constexpr std::size_t max_colored_tiles = 1U << 16U;

Result<const Convention*> stagger_convention(const Element& map) {
    if (map.name != "map") {
        return map.error(map.name == "tileset" ? "this is a tileset; open a map that uses it"
                                               : "not a Tiled map: its top level is " + quote(map.name));
    }
    const std::string orientation = map.attribute("orientation");
    if (orientation != "hexagonal") {
        return map.error("not a hexagonal map: its orientation is " +
                         (orientation.empty() ? "missing" : quote(orientation)));
    }
    const std::string axis = map.attribute("staggeraxis", "y");
    const std::string index = map.attribute("staggerindex", "odd");
    if (axis != "x" && axis != "y") {
        return map.error("unknown stagger axis " + quote(axis) + "; it must be x or y");
    }
    if (index != "odd" && index != "even") {
        return map.error("unknown stagger index " + quote(index) + "; it must be odd or even");
    }
    return &convention(index + (axis == "y" ? "-r" : "-q"));
}

bool is_on(const Element& element, std::string_view key, std::string_view fallback) {
    const std::string value = element.attribute(key, fallback);
    return value != "0" && value != "false";
}

/// A rectangle of cells in the file's offset coordinates.
struct Block {
    Coord x;
    Coord y;
    Coord width;
    Coord height;
};

/// `around` gives the origin, and the size where the element leaves it out.
Result<Block> read_block(const Element& element, Block around) {
    HEXSCOPE_TRY(x, element.number("x", -2 * max_coordinate, 2 * max_coordinate, 0));
    HEXSCOPE_TRY(y, element.number("y", -2 * max_coordinate, 2 * max_coordinate, 0));
    const auto side = [&](std::string_view key, Coord fallback) {
        return element.number(key, 0, max_layer_cells, fallback < 0 ? std::nullopt : std::optional(fallback));
    };
    HEXSCOPE_TRY(width, side("width", around.width));
    HEXSCOPE_TRY(height, side("height", around.height));
    return Block{around.x + x, around.y + y, width, height};
}

class LayerReader {
public:
    LayerReader(Document& document, Block map_size, bool infinite)
        : document_(&document), map_size_(map_size), infinite_(infinite) {}

    [[nodiscard]] const std::set<Value>& used_tiles() const { return used_; }
    [[nodiscard]] const std::vector<const Element*>& skipped_layers() const { return skipped_; }

    Status read_group(const Element& group, const std::string& path, bool visible) {
        for (const Element& child : group.children) {
            const std::string name = child.attribute("name");
            const bool shown = visible && is_on(child, "visible", "1");
            if (child.name == "group") {
                const std::string prefix = path.empty() ? "" : path + '/';
                HEXSCOPE_CHECK(read_group(child, prefix + name, shown));
            } else if (child.name == "layer") {
                if (const Status read = read_layer(child, {name, ChannelKind::tile, path, shown}); !read) {
                    return Error{"layer " + quote(name) + ": " + read.error().cause, read.error().place};
                }
            } else if (child.name == "objectgroup" || child.name == "imagelayer") {
                skipped_.push_back(&child);
            }
        }
        return Success{};
    }

private:
    Status read_layer(const Element& layer, Channel channel) {
        if (std::ssize(document_->channels) == max_tile_layers) {
            return layer.error("too many tile layers: the limit is " + with_commas(max_tile_layers));
        }
        HEXSCOPE_TRY(whole, read_block(layer, map_size_));
        const Element* data = layer.child("data");
        if (data == nullptr) {
            return layer.error("it has no data");
        }
        ValueGrid& values = document_->add_channel(std::move(channel)).values;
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
        chunks_ += std::ssize(values.chunks());
        return Success{};
    }

    Status check_size(const Element& source, Block block) {
        const Coord cells = block.width * block.height;
        if (cells > max_layer_cells) {
            return source.error("too large: " + with_commas(block.width) + " × " + with_commas(block.height) +
                                " is past the limit of " + count_of(max_layer_cells, "cell") + " in a layer");
        }
        cells_ += cells;
        if (cells_ > max_map_cells) {
            return source.error("too large: the limit is " + count_of(max_map_cells, "cell") +
                                " in all layers");
        }
        return Success{};
    }

    Status fill(ValueGrid& values, const Element& data, const Element& source, Block block) {
        HEXSCOPE_CHECK(check_size(source, block));
        ValueGrid::Writer writer(values);
        Coordinates at{block.x, block.y};
        return read_tiles(
            data, source, block.width, block.height, [&](std::span<const Value> tiles) -> Status {
                for (const Value tile : tiles) {
                    if (tile_id(tile) != no_value) {
                        const Site site = document_->convention->read_unchecked(at);
                        if (!in_range(site)) {
                            return Error{"cell " + std::to_string(at[0]) + ',' + std::to_string(at[1]) +
                                         " is " + out_of_range_error().cause};
                        }
                        writer.set(site, tile);
                        note_use(tile_id(tile));
                    }
                    if (++at[0] == block.x + block.width) {
                        at = {block.x, at[1] + 1};
                    }
                }
                if (chunks_ + std::ssize(values.chunks()) > max_chunks) {
                    return Error{"too large: the map would pass the limit of 2 GiB of cells in memory"};
                }
                return Success{};
            });
    }

    void note_use(Value id) {
        Value& recent = recently_used_[id % recently_used_.size()];
        if (recent != id && used_.size() < max_colored_tiles) {
            recent = id;
            used_.insert(id);
        }
    }

    Document* document_;
    Block map_size_;
    bool infinite_;
    Coord cells_ = 0;
    Coord chunks_ = 0;
    std::set<Value> used_;
    std::array<Value, 1024> recently_used_{};
    std::vector<const Element*> skipped_;
};

} // namespace

Result<Document> read_map(const std::string& text, const std::filesystem::path& folder,
                          std::vector<Error>& warnings) {
    HEXSCOPE_TRY(map, parse_element(text));
    HEXSCOPE_TRY(stagger, stagger_convention(map));
    HEXSCOPE_TRY(size, read_block(map, {}));
    OpenedMap opened{{.convention = stagger}, {}};
    LayerReader layers(opened.document, size, is_on(map, "infinite", "0"));
    HEXSCOPE_CHECK(layers.read_group(map, "", true));

    const auto palette =
        std::make_shared<Palette>(read_tile_colors(map, folder, layers.used_tiles(), warnings));
    for (Channel& channel : opened.document.channels) {
        channel.palette = palette;
    }
    if (const auto& skipped = layers.skipped_layers(); !skipped.empty()) {
        const auto name = [](const Element* layer) { return quote(layer->attribute("name")); };
        warnings.push_back(
            skipped[0]->error("object and image layers are not shown: " + join(skipped, ", ", name)));
    }
    return opened.document;
}

} // namespace hexscope::io::tiled
