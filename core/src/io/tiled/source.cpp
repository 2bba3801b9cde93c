#include "source.hpp"

#include "format.hpp"
#include "links.hpp"
#include "markers.hpp"
#include "object_shapes.hpp"
#include "paths.hpp"
#include "scenery.hpp"
#include "json/part.hpp"

#include <hexscope/text.hpp>

#include <algorithm>
#include <cmath>

namespace hexscope::io::tiled {
namespace {

TiledSource::LayerStyle inner_look(const Element& layer, TiledSource::LayerStyle style) {
    style.offset = {style.offset.x + length_of(layer, "offsetx"),
                    style.offset.y + length_of(layer, "offsety")};
    const Color tint = parse_tiled_color(layer.attribute("tintcolor")).value_or(rgb(0xFFFFFF));
    style.tint = faded(tinted(style.tint, tint), layer.real("opacity", 1));
    return style;
}

/// Finds how each layer is drawn.
class LayerSurvey {
public:
    LayerSurvey(TiledSource& source, const FileContext& around, std::vector<Error>& warnings)
        : source_(&source), scenery_(source, around, warnings) {}

    void add_group(const Element& group, const TiledSource::LayerStyle& style, bool is_visible) {
        for (const Element& layer : group.children) {
            const bool is_shown = is_visible && layer.is_on("visible", true);
            if (layer.name == "group") {
                add_group(layer, inner_look(layer, style), is_shown);
            } else if (layer.name == "layer") {
                channels_under_.push_back(linked_channel(layer));
                source_->styles[linked_channel(layer)] = inner_look(layer, style);
            } else if (layer.is_layer() && !holds_only_markers(layer, source_->map) &&
                       !holds_only_links(layer, source_->map)) {
                source_->other_layers.push_back(layer.attribute("name"));
                source_->scenery_offsets.push_back(inner_look(layer, style).offset);
                if (is_shown && std::ssize(source_->scenery) < max_map_channels) {
                    scenery_.add(layer, inner_look(layer, style), channels_under_);
                }
            }
        }
    }

private:
    TiledSource* source_;
    SceneryReader scenery_;
    std::vector<std::uint32_t> channels_under_;
};

double overhang_of(const Tilesets& tilesets, const TileShape& shape) {
    double farthest = 0;
    for (const auto& entry : tilesets) {
        const auto include = [&](const TileFace& face) {
            const TileSprite sprite = entry.second.sprite(shape, face, 1);
            farthest = std::max(farthest, std::hypot(sprite.center.x, sprite.center.y) +
                                              std::hypot(sprite.across.x, sprite.down.y));
        };
        if (entry.second.first_face.image != nullptr) {
            include(entry.second.first_face);
        }
        for (const auto& [id, face] : entry.second.own_faces) {
            include(face);
        }
    }
    return farthest;
}

void renumber_links(Element& group, const Document& document) {
    const auto channel_of = [&](const Element& layer) {
        return document.channel_with_id(linked_channel(layer));
    };
    std::erase_if(group.children,
                  [&](const Element& e) { return e.name == "layer" && channel_of(e) == nullptr; });
    for (Element& layer : group.children) {
        if (layer.name == "group") {
            renumber_links(layer, document);
        } else if (layer.name == "layer") {
            const auto place = channel_of(layer) - document.channels.data();
            layer.attributes[channel_key] = std::to_string(place + 1);
        }
    }
}

/// True if it has any setting that a map made here would not have.
bool has_own_settings(const Element& element) {
    constexpr std::array<std::string_view, 8> keys{"class",     "backgroundcolor", "offsetx",   "offsety",
                                                   "tintcolor", "parallaxx",       "parallaxy", "locked"};
    const bool is_own = element.name == "property"
                            ? element.attribute("name") != "hexscope"
                            : element.name == "tileset" || element.real("opacity", 1) != 1;
    return is_own ||
           std::ranges::any_of(keys,
                               [&](std::string_view key) { return element.attributes.contains(key); }) ||
           std::ranges::any_of(element.children, has_own_settings);
}

} // namespace

void link_layer(Element& layer, const Channel& channel) {
    layer.attributes[channel_key] = std::to_string(channel.id);
    if (channel.name != layer.attribute("name")) {
        layer.attributes[given_name_key] = channel.name;
    }
    Element& data = layer.own_child("data");
    data = Element{"data", data.line, data.attributes};
}

std::uint32_t linked_channel(const Element& layer) {
    const Result<Coord> id = layer.number(channel_key, 1, ~std::uint32_t{0});
    return id ? static_cast<std::uint32_t>(*id) : 0;
}

std::set<Value> used_tiles(const Document& document) {
    constexpr std::size_t most = 1U << 16U;
    std::set<Value> used;
    std::array<Value, 1024> recent{};
    for (const Channel& channel : document.channels) {
        if (channel.kind != ChannelKind::tile) {
            continue;
        }
        channel.values.for_each([&](Site, Value value) {
            const Value id = tile_id(value);
            if (Value& seen = recent[id % recent.size()]; seen != id && used.size() < most) {
                seen = id;
                used.insert(id);
            }
        });
    }
    return used;
}

std::shared_ptr<TiledSource> make_source(Element map, const FileContext& around, const std::set<Value>& used,
                                         std::vector<Error>& warnings) {
    make_paths_whole(map, around.folder);
    auto source = std::make_shared<TiledSource>();
    source->map = std::move(map);
    source->tilesets = read_tilesets(source->map, around, used, source->images, warnings);
    source->shape = TileShape::of(source->map);
    if (source->shape) {
        source->grid = source->shape->grid();
        source->overhang = overhang_of(source->tilesets, *source->shape);
    }
    LayerSurvey(*source, around, warnings).add_group(source->map, {}, true);
    return source;
}

bool TiledSource::has_pictures(const Channel& channel) const {
    return channel.kind == ChannelKind::tile && std::ranges::any_of(tilesets, [](const auto& entry) {
               return entry.second.first_face.image != nullptr || !entry.second.own_faces.empty();
           });
}

std::optional<TileSprite> TiledSource::sprite(const Channel& channel, Value value) const {
    const auto* owner = channel.kind == ChannelKind::tile ? tileset_of(tilesets, value) : nullptr;
    const auto face = owner != nullptr ? owner->second.face(tile_id(value) - owner->first) : std::nullopt;
    return face ? std::optional(owner->second.sprite(shape.value_or(TileShape{}), *face, value))
                : std::nullopt;
}

std::vector<Loss> TiledSource::extras() const {
    std::vector<Loss> losses;
    if (!other_layers.empty()) {
        losses.push_back({Loss::Of::extras, "Tiled's object and image layers are left out: " +
                                                join(other_layers, ", ", quote) + '.'});
    }
    const auto is_own = [&](const Element& child) {
        return !holds_only_links(child, map) && has_own_settings(child);
    };
    if (has_own_settings({map.name, 1, map.attributes}) || std::ranges::any_of(map.children, is_own) ||
        shape.value_or(TileShape{}).for_stagger(Stagger::odd_r) != TileShape{}) {
        losses.push_back(
            {Loss::Of::extras, "Tiled's tilesets, tile size and custom properties are left out."});
    }
    return losses;
}

void TiledSource::write(json::Writer& out, const Document& document,
                        const std::filesystem::path& folder) const {
    Element kept = map;
    renumber_links(kept, document);
    make_paths_relative(kept, folder);
    out.value(to_xml(kept));
}

Status read_source(const json::Part& kept, const MapText& file, ReadMap& map) {
    std::vector<Error> inner;
    Element element = kept.unwrap(parse_xml(std::string(kept.text()), inner));
    kept.require(element.name == "map", "must be a Tiled map");
    map.document.source = make_source(std::move(element), {real_folder_of(file.path), file.read_file},
                                      used_tiles(map.document), inner);
    for (const Error& warning : inner) {
        map.warnings.push_back({warning.cause}); // Its line would be one within the text.
    }
    return Success{};
}

} // namespace hexscope::io::tiled
