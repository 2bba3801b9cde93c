#include "source.hpp"

#include "markers.hpp"
#include "paths.hpp"

#include <hexscope/text.hpp>

#include <algorithm>

namespace hexscope::io::tiled {
namespace {

TiledSource::LayerStyle inner_look(const Element& layer, TiledSource::LayerStyle style) {
    // Groups add their offsets up, and the sum must stay finite.
    const auto offset = [&](std::string_view key) { return std::clamp(layer.real(key, 0), -1e12, 1e12); };
    style.offset = {style.offset.x + offset("offsetx"), style.offset.y + offset("offsety")};
    const Color tint = parse_tiled_color(layer.attribute("tintcolor")).value_or(rgb(0xFFFFFF));
    style.tint = faded(tinted(style.tint, tint), layer.real("opacity", 1));
    return style;
}

void survey_layers(const Element& group, const TiledSource::LayerStyle& style, TiledSource& source,
                   std::vector<const Element*>& others) {
    for (const Element& layer : group.children) {
        if (layer.name == "group") {
            survey_layers(layer, inner_look(layer, style), source, others);
        } else if (layer.name == "layer") {
            source.styles[linked_channel(layer)] = inner_look(layer, style);
        } else if (layer.is_layer() && !holds_only_markers(layer, source.map)) {
            others.push_back(&layer);
        }
    }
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
    auto source = std::make_shared<TiledSource>(TiledSource{std::move(map)});
    source->tilesets = read_tilesets(source->map, around, used, warnings);
    source->shape = TileShape::of(source->map);
    std::vector<const Element*> others;
    survey_layers(source->map, {}, *source, others);
    for (const Element* layer : others) {
        source->other_layers.push_back(layer->attribute("name"));
    }
    if (!others.empty()) {
        warnings.push_back(others[0]->error("object and image layers are kept, but are not shown: " +
                                            join(source->other_layers, ", ", quote)));
    }
    return source;
}

std::vector<Loss> extras_of(const Document& document) {
    std::vector<Loss> losses;
    if (!document.tiled) {
        return losses;
    }
    const TiledSource& source = *document.tiled;
    if (!source.other_layers.empty()) {
        losses.push_back({Loss::Of::extras, "Tiled's object and image layers are left out: " +
                                                join(source.other_layers, ", ", quote) + '.'});
    }
    const TileShape shape = source.shape.value_or(TileShape{}).for_stagger(Stagger::odd_r);
    if (has_own_settings(source.map) || shape != TileShape{}) {
        losses.push_back(
            {Loss::Of::extras, "Tiled's tilesets, tile size and custom properties are left out."});
    }
    return losses;
}

std::string source_text(const Document& document, const std::filesystem::path& folder) {
    Element map = document.tiled->map;
    renumber_links(map, document);
    make_paths_relative(map, folder);
    return to_xml(map);
}

} // namespace hexscope::io::tiled
