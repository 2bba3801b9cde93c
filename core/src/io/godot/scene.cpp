#include "scene.hpp"

#include "format.hpp"
#include "godot/write/new_scene.hpp"
#include "json/part.hpp"

#include <algorithm>

namespace hexscope::io::godot {
namespace {

Result<ReadMap> read_like(const Scene& model, std::string text, const FileReader& read_file, Scene& scene) {
    const auto owner = std::make_shared<const std::string>(std::move(text));
    return read_scene({*owner,
                       model.file.path,
                       read_file,
                       {.read_as = model.convention, .tilemap = model.tilemap},
                       {},
                       owner,
                       model.has_byte_order_mark},
                      scene);
}

std::vector<TileKey> read_keys(const json::Part& list) {
    std::vector<TileKey> keys;
    list.for_each([&](const json::Part& key) {
        const auto at = [&](std::size_t i) {
            return static_cast<std::uint16_t>(key.item(i).whole(0, 0xFFFF));
        };
        keys.push_back({at(0), at(2), at(1), at(3)});
    });
    return keys;
}

/// Ties the layers to the channels of a .hexmap. The tile sets may have changed since it was saved, so its
/// values go by the legends that it kept.
void relink(const json::Part& kept_layers, Scene& scene) {
    std::vector<Scene::Layer> layers;
    std::map<std::uint32_t, SourceFile::LayerStyle> styles;
    kept_layers.require(kept_layers.size() <= max_map_channels, "too many", ErrorCode::too_large);
    kept_layers.for_each([&](const json::Part& kept) {
        const auto found = std::ranges::find_if(scene.layers, [&](const Scene::Layer& layer) {
            return layer.path == kept["node"].text() && layer.data_key == kept["key"].text();
        });
        if (found != scene.layers.end()) {
            Scene::Layer& layer = layers.emplace_back(std::move(*found));
            scene.layers.erase(found);
            const SourceFile::LayerStyle style = scene.styles[layer.channel];
            layer.channel = static_cast<std::uint32_t>(kept["channel"].whole(0, max_map_channels));
            layer.legend = std::make_shared<Legend>(layer.legend->with_keys(read_keys(kept["tiles"])));
            styles[layer.channel] = style;
        }
    });
    scene.layers = std::move(layers);
    scene.styles = std::move(styles);
}

} // namespace

Result<ReadMap> Scene::read_again(std::string text, const FileReader& read_file) const {
    Scene other;
    return read_like(*this, std::move(text), read_file, other);
}

const Legend* Scene::legend_of(const Channel& channel) const {
    const auto found = std::ranges::find(layers, channel.id, &Layer::channel);
    return found != layers.end() ? found->legend.get() : nullptr;
}

bool Scene::has_pictures(const Channel& channel) const {
    return legend_of(channel) != nullptr && legend_of(channel)->has_pictures();
}

std::optional<TileSprite> Scene::sprite(const Channel& channel, Value value) const {
    const Legend* legend = legend_of(channel);
    const std::optional<TileKey> key = legend != nullptr ? legend->key_of(channel, value) : std::nullopt;
    return key ? legend->sprite(*key) : std::nullopt;
}

std::vector<TileRules> Scene::tile_rules(const Channel& channel) const {
    const Legend* legend = channel.kind == ChannelKind::category ? legend_of(channel) : nullptr;
    std::map<Coord, TileRules> by_number;
    for (std::size_t i = 0; legend != nullptr && i < legend->keys().size(); ++i) {
        const TileKey key = legend->keys()[i];
        if (const Tile* tile = key == key.unflipped() ? legend->tile(key) : nullptr;
            tile != nullptr && tile->terrain_set) {
            const TerrainSet& set = *tile->terrain_set;
            TileRules& rules = by_number[set.number];
            if (rules.tiles.empty()) {
                rules = {"terrain set " + std::to_string(set.number), set.terrains, set.points};
            }
            rules.tiles.emplace_back(tile->terrains).value = static_cast<Value>(i + 1);
        }
    }
    std::vector<TileRules> sets;
    std::ranges::transform(by_number, std::back_inserter(sets), &decltype(by_number)::value_type::second);
    return sets;
}

std::vector<Loss> Scene::extras() const {
    if (is_as_written(file)) {
        return {};
    }
    return {{Loss::Of::extras,
             "The rest of the Godot scene is left out: its tile sets, scripts and other nodes."}};
}

void Scene::write(json::Writer& out, const Document& document, const std::filesystem::path& folder) const {
    const auto write_layer = [&](const Layer& layer) {
        const Channel* channel = document.channel_with_id(layer.channel);
        out.object([&] {
            out.member("node", layer.path);
            out.member("key", layer.data_key);
            out.member("channel", channel != nullptr ? channel - document.channels.data() + 1 : 0);
            out.key("tiles").list(layer.legend->keys(), [&](TileKey key) {
                out.value(std::array{key.source, key.x, key.y, key.alternative});
            });
        });
    };
    out.object([&] {
        const std::u8string path =
            (folder.empty() ? file.path : file.path.lexically_proximate(folder)).generic_u8string();
        out.member("path", std::string(path.begin(), path.end()));
        out.member("coords", convention->name);
        out.member("tilemap", tilemap);
        out.member("byte_order_mark", has_byte_order_mark);
        out.key("layers").list(layers, write_layer, json::Spacing::lines);
        out.member("text", *file.text);
    });
}

Status read_source(const json::Part& kept, const MapText& file, ReadMap& map) {
    Scene model;
    model.file.path = (real_folder_of(file.path) / to_path(kept["path"].text())).lexically_normal();
    model.convention = kept["coords"].unwrap(find_convention(kept["coords"].text()));
    model.tilemap = kept["tilemap"].text();
    model.has_byte_order_mark = kept["byte_order_mark"].flag();
    const auto scene = std::make_shared<Scene>();
    const Result<ReadMap> as_read =
        read_like(model, std::string(kept["text"].text()), file.read_file, *scene);
    if (!as_read) {
        map.left_out.push_back({"its Godot scene is left out: " + as_read.error().cause});
        return Success{};
    }
    for (const Error& warning : as_read->warnings) {
        if (warning.cause.ends_with("stand-in colours")) {
            map.warnings.push_back({warning.cause});
        }
    }
    relink(kept["layers"], *scene);
    map.document.source = scene;
    return Success{};
}

} // namespace hexscope::io::godot
