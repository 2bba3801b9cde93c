#include "fill_layers.hpp"

#include "rectangles.hpp"
#include "tiled/restore.hpp"
#include "tiled/source.hpp"
#include "tiled/syntax/tile_data.hpp"
#include <hexscope/io/packed_text.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace hexscope::io::tiled {
namespace {

class LayerFiller {
public:
    LayerFiller(const Element& map, const Document& document, const Convention& offsets,
                std::optional<MapRectangle> size, bool as_json)
        : map_(&map), document_(&document), offsets_(&offsets), size_(size), as_json_(as_json) {
        const Element* settings = map.child("editorsettings");
        if (const Element* chunk = settings != nullptr ? settings->child("chunksize") : nullptr) {
            const auto side = [&](std::string_view key) {
                return static_cast<Coord>(
                    std::clamp<double>(chunk->real(key, 16), least_chunk_side, most_chunk_side));
            };
            chunk_ = {0, 0, side("width"), side("height")};
        }
    }

    void fill_group(Element& group) const {
        for (Element& layer : group.children) {
            if (layer.name == "group") {
                fill_group(layer);
            } else if (layer.name == "layer") {
                fill_layer(layer, *document_->channel_with_id(linked_channel(layer)));
            }
        }
    }

private:
    void fill_block(Element& block, const Element& data, ValueGrid::Reader& values, MapRectangle area) const {
        std::vector<Value> tiles;
        tiles.reserve(area.width * area.height);
        for (Coord y = area.y; y < area.y + area.height; ++y) {
            for (Coord x = area.x; x < area.x + area.width; ++x) {
                tiles.push_back(values.get(offsets_->read_unchecked({x, y})));
            }
        }
        if (data.attribute("encoding") == "base64") {
            block.text = pack({reinterpret_cast<const char*>(tiles.data()), tiles.size() * sizeof(Value)},
                              data.attribute("compression"));
        } else if (as_json_) {
            block.tiles = std::move(tiles);
        } else {
            for (Coord i = 0; i < std::ssize(tiles); ++i) {
                block.text.append(i % area.width == 0 ? "\n" : "")
                    .append(fmt::format_int(tiles[i]).c_str()) += ',';
            }
            block.text.back() = '\n';
        }
    }

    /// Adds those that hold something, by y and then x, and returns the rectangle around them.
    MapRectangle add_chunks(Element& data, const ValueGrid& grid) const {
        std::set<std::pair<Coord, Coord>> corners;
        auto last = corners.end();
        grid.for_each([&](Site site, Value) {
            const Coordinates at = offsets_->write(site);
            last = corners.insert(
                last, {at[1] - floor_mod(at[1], chunk_.height), at[0] - floor_mod(at[0], chunk_.width)});
        });
        ValueGrid::Reader values(grid);
        MapRectangle bounds;
        for (const auto& [y, x] : corners) {
            const MapRectangle area{x, y, chunk_.width, chunk_.height};
            Element chunk{"chunk",
                          1,
                          {{"x", std::to_string(x)},
                           {"y", std::to_string(y)},
                           {"width", std::to_string(area.width)},
                           {"height", std::to_string(area.height)}}};
            fill_block(chunk, data, values, area);
            data.children.push_back(std::move(chunk));
            bounds = joined(bounds, area);
        }
        return bounds;
    }

    void choose_encoding(Element& data, const Channel& channel) const {
        if (const std::string way = data.attribute("compression");
            !way.empty() && way != "gzip" && way != "zstd") {
            data.attributes["compression"] = "zlib";
        }
        if (data.attribute("encoding") != "base64") {
            const bool is_large =
                (size_ ? size_->width * size_->height : channel.values.size()) > max_csv_cells;
            data.attributes = {
                {"encoding", is_large && data.attribute("encoding") != "csv" ? "base64" : "csv"}};
            if (data.attribute("encoding") == "base64") {
                data.attributes["compression"] = "zlib";
            }
        }
    }

    void fill_layer(Element& layer, const Channel& channel) const {
        describe_channel(layer, channel);
        // A layer's own x and y went into its cells' coordinates when it was read.
        for (const std::string& key : {channel_key, std::string("x"), std::string("y")}) {
            layer.attributes.erase(key);
        }
        layer.attributes["width"] = map_->attribute("width");
        layer.attributes["height"] = map_->attribute("height");

        Element& data = layer.own_child("data");
        // A .hexmap that was edited by hand may hold anything here.
        data = Element{"data", data.line, data.attributes};
        choose_encoding(data, channel);
        if (size_) {
            ValueGrid::Reader values(channel.values);
            fill_block(data, data, values, *size_);
        } else if (const MapRectangle bounds = add_chunks(data, channel.values); as_json_) {
            // Readers such as Phaser make an array of this size, and place the chunks in it.
            for (const auto& [key, number] : {std::pair{"startx", bounds.x},
                                              {"starty", bounds.y},
                                              {"width", bounds.width},
                                              {"height", bounds.height}}) {
                layer.attributes[key] = std::to_string(number);
            }
        }
    }

    const Element* map_;
    const Document* document_;
    const Convention* offsets_;
    std::optional<MapRectangle> size_;
    bool as_json_;
    MapRectangle chunk_{0, 0, 16, 16};
};

} // namespace

void fill_layers(Element& map, const Document& document, const Convention& offsets,
                 std::optional<MapRectangle> size, bool as_json) {
    LayerFiller(map, document, offsets, size, as_json).fill_group(map);
}

} // namespace hexscope::io::tiled
