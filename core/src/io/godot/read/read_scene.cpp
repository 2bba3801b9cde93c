#include "godot/format.hpp"

#include "chunk_filler.hpp"
#include "godot/links.hpp"
#include "godot/scene.hpp"
#include "godot/syntax/values.hpp"
#include "grid_choice.hpp"
#include "layers.hpp"
#include "restore.hpp"
#include "tiles.hpp"

#include <hexscope/text.hpp>

#include <fmt/format.h>

#include <bit>
#include <cmath>

namespace hexscope::io::godot {
namespace {

/// A layer that is not known to be square or isometric.
struct HexLayer {
    SceneLayer layer;
    Written tile_set{}; ///< Empty if it cannot be read.
    std::optional<TileShape> shape{};
};

/// Gives what `read_unchecked` does, without a call for each cell. Every layout repeats after two columns and
/// two rows.
class SiteFinder {
public:
    explicit SiteFinder(const Convention& layout) {
        for (Coord i = 0; i < 4; ++i) {
            corners_[i] = layout.read_unchecked({i % 2, i / 2}).cell();
        }
        two_columns_ = layout.read_unchecked({2, 0}).cell() - corners_[0];
        two_rows_ = layout.read_unchecked({0, 2}).cell() - corners_[0];
    }

    Site operator()(Coord x, Coord y) const {
        return in_layer(corners_[(x & 1) + 2 * (y & 1)] + two_columns_ * (x >> 1) + two_rows_ * (y >> 1), 0);
    }

private:
    std::array<Hex, 4> corners_;
    Hex two_columns_;
    Hex two_rows_;
};

class SceneReader {
public:
    SceneReader(const MapText& text, Scene& scene)
        : options_(text.options), scene_(&scene), project_(text.path, text.read_file) {
        scene.project = project_.root();
    }

    Result<ReadMap> read() && {
        HEXSCOPE_CHECK(find_hex_layers());
        std::vector<GriddedLayer> gridded;
        gridded.reserve(layers_.size());
        for (const auto& [layer, tile_set, shape] : layers_) {
            gridded.push_back({layer.name, layer.path, shape ? shape->convention : nullptr,
                               shape ? shape->size : Point{}, count_cells(layer.data.value),
                               layer.is_visible});
        }
        HEXSCOPE_TRY(chosen, choose_grid(gridded, options_, conventions_of(Engine::godot), map_));
        scene_->convention = chosen.convention;
        map_.document = {.convention = chosen.convention, .top = chosen.convention->orientation()};
        std::vector<Channel> channels;
        for (const std::size_t index : chosen.layers) {
            HEXSCOPE_TRY(channel, read_layer(layers_[index]));
            channels.push_back(std::move(channel));
        }
        // A palette is whole only once every layer that shares it has been read.
        std::map<const Legend*, std::shared_ptr<const Palette>> palettes;
        for (std::size_t i = 0; i < channels.size(); ++i) {
            Scene::Layer& layer = scene_->layers[i];
            std::shared_ptr<const Palette>& palette = palettes[layer.legend.get()];
            channels[i].palette = palette =
                palette ? palette : std::make_shared<Palette>(layer.legend->palette());
            restore_channel(*layer.node, *layer.legend, channels[i]);
            const Channel& added = map_.document.add_channel(std::move(channels[i]));
            layer.channel = added.id;
            layer.channel_name = added.name;
            scene_->styles[added.id] = style_of(layers_[chosen.layers[i]], layers_[chosen.layers[0]]);
        }
        if (!own_source_of(*scene_->layers.front().node)) {
            show_if_all_hidden(map_.document);
        }
        restore_map(*scene_, map_.document);
        HEXSCOPE_TRY(links, read_links(*scene_));
        map_.document.links = std::move(links);
        return std::move(map_);
    }

private:
    Status find_hex_layers() {
        const TextFile& file = scene_->file;
        HEXSCOPE_TRY(found, find_layers(file, project_));
        std::optional<Error> other_shape;
        for (SceneLayer& layer : found.layers) {
            const Result<Written> tile_set =
                layer.tile_set.value.empty() ? Error{"of " + quote(layer.name) + ": the scene gives it none"}
                                             : project_.resource(layer.tile_set);
            const std::optional<TileShape> shape =
                tile_set ? std::optional(shape_of(*tile_set->section)) : std::nullopt;
            if (shape && shape->convention == nullptr) {
                const std::string what = fmt::format("{} has {} tiles", quote(layer.name), shape->name);
                other_shape = other_shape.value_or(
                    file.error(layer.node->tag, "not a hexagonal map: " + what, ErrorCode::unsupported));
                map_.warnings.push_back(file.error(layer.node->tag, what + ", and is not shown"));
            } else if (shape || !layer.tile_set.value.empty() || count_cells(layer.data.value) > 0) {
                if (!tile_set) {
                    map_.warnings.push_back(file.error(layer.node->tag, "tile set " + tile_set.error().cause +
                                                                            "; using stand-in colours"));
                }
                layers_.push_back({std::move(layer), tile_set.value_or({}), shape});
            }
        }
        const std::string elsewhere = join(found.scenes_with_cells, ", ", std::identity{});
        if (layers_.empty()) {
            return other_shape.value_or(
                Error::of(ErrorCode::empty,
                          "the scene has no TileMapLayer or TileMap with a tile set" +
                              (elsewhere.empty() ? "" : "; open a scene that it instances: " + elsewhere)));
        }
        if (!elsewhere.empty()) {
            map_.warnings.push_back(
                {"it instances scenes with cells of their own, which are not shown: " + elsewhere});
        }
        return Success{};
    }

    Result<std::shared_ptr<Legend>> legend_for(const HexLayer& hex) {
        // Two tile sets that are both missing are still two.
        const std::string missing = hex.shape ? "" : std::string(hex.layer.tile_set.value);
        std::shared_ptr<const Tiles>& tiles = tile_sets_[hex.tile_set.section];
        if (!tiles) {
            HEXSCOPE_TRY(read, hex.shape ? read_tiles(hex.tile_set, project_, scene_->images, map_.warnings)
                                         : Tiles{});
            for (const auto& [key, tile] : read) {
                const Point reach = tile.sprite ? tile.sprite->reach() : Point{};
                const Point center = tile.sprite ? tile.sprite->center : Point{};
                scene_->overhang =
                    std::max({scene_->overhang, std::abs(center.x) + reach.x, std::abs(center.y) + reach.y});
            }
            tiles = std::make_shared<Tiles>(std::move(read));
        }
        const std::optional<std::uint16_t> own_source = own_source_of(*hex.layer.node);
        std::shared_ptr<Legend>& legend = legends_[{tiles.get(), missing, own_source}];
        if (!legend) {
            legend = std::make_shared<Legend>(tiles, own_source);
            all_tiles_ += legend->keys().size();
        }
        if (all_tiles_ > 16 * max_tiles) {
            return Error::of(ErrorCode::too_large, "too large: the limit is " +
                                                       count_of(16 * max_tiles, "tile") +
                                                       " in all tile sets");
        }
        return legend;
    }

    Result<Channel> read_layer(const HexLayer& hex) {
        const SceneLayer& layer = hex.layer;
        const bool is_own = layer.data.file == &scene_->file;
        const auto placed = [&](const Error& error) {
            return scene_->file.error(is_own ? layer.data.value : layer.node->tag,
                                      "layer " + quote(layer.name) + ": " + error.cause, error.code);
        };
        const Result<std::shared_ptr<Legend>> legend = legend_for(hex);
        Result<ValueGrid> values = legend ? read_values(layer.data.value, **legend) : legend.error();
        if (!values) {
            return placed(values.error());
        }
        if (hex.shape && scene_->tilemap.empty()) {
            scene_->tilemap = layer.path;
            const TileGrid grid = grid_of(*scene_->convention, hex.shape->size, hex.shape->is_hexagon);
            scene_->grid = grid.is_usable() && grid.spacing() >= 1 ? std::optional(grid) : std::nullopt;
        }
        scene_->layers.push_back({layer.node,
                                  layer.path,
                                  layer.data_key,
                                  is_own ? "" : std::string(layer.data.value),
                                  *legend,
                                  0,
                                  {}});
        return Channel{.name = layer.name,
                       .group = layer.group,
                       .visible = layer.is_visible,
                       .values = std::move(*values)};
    }

    Result<ValueGrid> read_values(std::string_view data, Legend& legend) {
        ChunkFiller values;
        std::vector<std::pair<std::uint64_t, Value>> recent(1024);
        const SiteFinder to_site(*scene_->convention);
        const auto take = [&](std::span<const TileCell> cells) -> Status {
            for (const auto& [x, y, key] : cells) {
                const auto bits = std::bit_cast<std::uint64_t>(key);
                auto& [known, value] = recent[bits * 0x9E37'79B9'7F4A'7C15U >> 54U];
                if (known != bits || value == no_value) {
                    const std::optional<Value> found = key.erases() ? no_value : legend.value_of(key);
                    if (!found) {
                        return Error::of(ErrorCode::too_large, "too large: the limit is " +
                                                                   with_commas(max_tiles) +
                                                                   " different tiles");
                    }
                    known = bits;
                    value = *found;
                }
                values.set(to_site(x, y), value);
            }
            return check_chunk_count(chunks_ + values.chunk_count());
        };
        HEXSCOPE_CHECK(read_cells(data, take));
        chunks_ += values.chunk_count();
        return std::move(values).grid();
    }

    /// A layer is drawn a little aside, as for height. One far from the first is drawn by its cells' numbers.
    [[nodiscard]] SourceFile::LayerStyle style_of(const HexLayer& hex, const HexLayer& first) const {
        const Point aside{hex.layer.style.offset.x - first.layer.style.offset.x,
                          hex.layer.style.offset.y - first.layer.style.offset.y};
        const bool is_near = scene_->grid && std::hypot(aside.x, aside.y) < scene_->grid->spacing();
        return {is_near ? aside : Point{}, hex.layer.style.tint};
    }

    ReadOptions options_;
    Scene* scene_;
    Project project_;
    ReadMap map_;
    std::vector<HexLayer> layers_;
    std::map<const Section*, std::shared_ptr<const Tiles>> tile_sets_;
    std::map<std::tuple<const Tiles*, std::string, std::optional<std::uint16_t>>, std::shared_ptr<Legend>>
        legends_;
    std::size_t all_tiles_ = 0;
    Coord chunks_ = 0;
};

} // namespace

bool is_resource(const ContentSample& sample) { return sample.start.starts_with("[gd_resource"); }

bool recognises(const ContentSample& sample) {
    return sample.start.starts_with("[gd_scene") || is_resource(sample);
}

Result<ReadMap> read_scene(const MapText& file, Scene& scene) {
    HEXSCOPE_TRY(parsed, TextFile::parse(file.owner, real_folder_of(file.path) / file.path.filename()));
    if (const Section& heading = parsed.sections.front(); heading.tag != "gd_scene") {
        return parsed.error(heading.tag,
                            "this is a Godot resource, of type " + quote(text_of(heading.attribute("type"))) +
                                "; open a scene that uses it",
                            ErrorCode::unsupported);
    }
    scene.file = std::move(parsed);
    scene.has_byte_order_mark = file.had_byte_order_mark;
    return SceneReader(file, scene).read();
}

Result<ReadMap> read(const MapText& file) {
    const auto scene = std::make_shared<Scene>();
    HEXSCOPE_TRY(map, read_scene(file, *scene));
    map.document.source = scene;
    return std::move(map);
}

} // namespace hexscope::io::godot
