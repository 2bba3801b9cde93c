#include "restore.hpp"

#include "tile_sheet.hpp"

#include <hexscope/notation/cell_text.hpp>

#include <algorithm>

namespace hexscope::io::tiled {
namespace {

const std::string kind_key = "hexscope-kind";
const std::string range_key = "hexscope-range";
const std::string doubt_key = "hexscope-doubt";

std::string property_text(const Element& owner, std::string_view name) {
    const Element* property = owner.property(name);
    return property != nullptr ? property->attribute("value", property->text) : "";
}

bool has_only(const Element& element, std::initializer_list<std::string_view> attributes,
              std::initializer_list<std::string_view> children) {
    return std::ranges::all_of(
               element.attributes,
               [&](const auto& entry) { return std::ranges::count(attributes, entry.first) > 0; }) &&
           std::ranges::all_of(element.children, [&](const Element& child) {
               return std::ranges::count(children,
                                         child.name == "property" ? child.attribute("name") : child.name) > 0;
           });
}

bool is_as_generated(const Tileset& set) {
    const Element* image = set.element.child("image");
    const auto is_plain_tile = [](const Element& tile) {
        return tile.name != "tile" ||
               (tile.child("properties") != nullptr && has_only(tile, {"id"}, {"properties"}) &&
                has_only(*tile.child("properties"), {},
                         {"name", "color", "cost", "blocks_sight", "symbol", "water", "value"}));
    };
    return image != nullptr && set.element.attributes.contains("firstgid") &&
           std::ranges::all_of(set.element.children, is_plain_tile) &&
           has_only(
               set.element,
               {"firstgid", "name", "tilewidth", "tileheight", "tilecount", "columns", "margin", "spacing"},
               {"image", "tile"}) &&
           (set.first_face.image == nullptr ||
            is_plain_sheet(image->attribute("source"), *set.first_face.image));
}

/// Which tilesets the layers and objects use, each by its first tile.
struct Usage {
    std::map<std::uint32_t, std::set<Value>> by_channel;
    std::map<Value, int> users;

    void survey(Element& group, const Document& document, const Tilesets& tilesets) {
        const auto first_of = [&](Value tile) {
            const auto* owner = tileset_of(tilesets, tile);
            return owner != nullptr ? owner->first : no_value;
        };
        for (Element& child : group.children) {
            if (const Channel* channel = document.channel_with_id(linked_channel(child))) {
                std::set<Value>& own = by_channel[channel->id];
                std::array<Value, 256> seen{};
                channel->values.for_each([&](Site, Value value) {
                    if (std::exchange(seen[value % seen.size()], value) != value &&
                        own.insert(first_of(value)).second) {
                        ++users[first_of(value)];
                    }
                });
            } else if (const Result<Value> tile = parse_tile(child.attribute("gid"))) {
                ++users[first_of(*tile)];
            } else if (child.is_layer()) {
                survey(child, document, tilesets);
            }
        }
    }
};

void find_described_layers(Element& group, std::vector<Element*>& layers) {
    for (Element& child : group.children) {
        if (child.name == "group") {
            find_described_layers(child, layers);
        } else if (child.name == "layer" && child.property(kind_key) != nullptr) {
            layers.push_back(&child);
        }
    }
}

/// Gives `channel` the tiles' numbers or swatches, and returns the value that each tile stands for.
std::optional<std::map<Value, Value>> read_meanings(const Tilesets::value_type& owner, Channel& channel) {
    const auto& [first, set] = owner;
    std::map<Value, Value> meanings;
    Palette palette;
    for (const auto& [id, place] : set.tile_places) {
        const Swatch swatch = *set.swatch(first, id);
        Value& meaning = meanings[static_cast<Value>(first + id)];
        if (channel.kind != ChannelKind::number) {
            palette[meaning = static_cast<Value>(id + 1)] = swatch;
            continue;
        }
        const Result<double> number = parse_real(property_text(set.element.children[place], "value"));
        if (!number || swatch.blocks_sight != (*number != 0) || swatch.cost.value_or(*number) != *number) {
            return std::nullopt;
        }
        meaning = channel.numbers.add(*number);
    }
    channel.palette = palette.empty() ? nullptr : std::make_shared<Palette>(std::move(palette));
    return meanings;
}

/// `owner` is null for an empty layer without a tileset.
std::optional<Channel> restored(const Channel& tiles, const Element& layer,
                                const Tilesets::value_type* owner) {
    Channel channel{.name = tiles.name,
                    .group = tiles.group,
                    .visible = tiles.visible,
                    .id = tiles.id,
                    .doubt = property_text(layer, doubt_key)};
    const auto row = std::ranges::find(channel_kinds, property_text(layer, kind_key), &ChannelKindRow::name);
    if (row == channel_kinds.end() || row->kind == ChannelKind::tile ||
        (owner != nullptr && !is_as_generated(owner->second))) {
        return std::nullopt;
    }
    channel.kind = row->kind;
    if (const Result<Point> range = parse_point(property_text(layer, range_key))) {
        channel.range = {range->x, range->y};
    }
    const auto meanings = owner != nullptr ? read_meanings(*owner, channel) : std::map<Value, Value>();
    bool is_whole = meanings.has_value();
    ValueGrid::Writer writer(channel.values);
    tiles.values.for_each([&](Site site, Value tile) {
        is_whole = is_whole && meanings->contains(tile);
        writer.set(site, is_whole ? meanings->at(tile) : no_value);
    });
    return is_whole ? std::optional(std::move(channel)) : std::nullopt;
}

void remove_description(Element& layer) {
    for (const std::string& key : {kind_key, range_key, doubt_key}) {
        std::erase_if(layer.own_child("properties").children,
                      [&](const Element& e) { return e.attribute("name") == key; });
    }
    std::erase_if(layer.children,
                  [](const Element& e) { return e.name == "properties" && e.children.empty(); });
}

} // namespace

void describe_channel(Element& layer, const Channel& channel) {
    if (channel.kind == ChannelKind::tile) {
        return;
    }
    layer.set_property(kind_key, "string", std::string(name(channel.kind)));
    if (channel.kind == ChannelKind::number) {
        layer.set_property(range_key, "string",
                           format_number(channel.range.low) + ", " + format_number(channel.range.high));
    }
    if (!channel.doubt.empty()) {
        layer.set_property(doubt_key, "string", channel.doubt);
    }
}

bool restore_channels(Document& document, TiledSource& source) {
    std::vector<Element*> layers;
    find_described_layers(source.map, layers);
    if (layers.empty()) {
        return false;
    }
    Usage usage;
    usage.survey(source.map, document, source.tilesets);
    std::set<Value> dropped;
    for (Element* layer : layers) {
        Channel& channel = *std::ranges::find(document.channels, linked_channel(*layer), &Channel::id);
        const std::set<Value>& own = usage.by_channel[channel.id];
        const auto owner = std::ranges::find_if(source.tilesets, [&](const Tilesets::value_type& entry) {
            return usage.users[entry.first] == std::ssize(own) &&
                   (own.empty() ? entry.second.element.attribute("name") == channel.name
                                : own == std::set{entry.first});
        });
        const bool has_tileset = owner != source.tilesets.end();
        if (std::optional<Channel> back = restored(channel, *layer, has_tileset ? &*owner : nullptr)) {
            channel = std::move(*back);
            remove_description(*layer);
            dropped.insert(has_tileset ? owner->first : no_value);
        }
    }
    std::erase_if(source.tilesets, [&](const auto& entry) { return dropped.contains(entry.first); });
    std::erase_if(source.map.children, [&](const Element& e) {
        const Result<Value> first = parse_tile(e.attribute("firstgid"));
        return e.name == "tileset" && first && dropped.contains(*first);
    });
    return true;
}

} // namespace hexscope::io::tiled
