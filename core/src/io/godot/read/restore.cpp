#include "restore.hpp"

#include "godot/syntax/values.hpp"

#include <hexscope/notation/cell_text.hpp>

#include <algorithm>
#include <cmath>
#include <set>

namespace hexscope::io::godot {
namespace {

/// Turns places in the legend into the numbers, or Tiled's tiles, that they stand for.
bool restore_numbers(const Legend& legend, Channel& channel) {
    Channel restored = channel;
    std::vector<Value> meanings{no_value};
    Palette palette;
    std::set<double> seen;
    for (const TileKey key : legend.keys()) {
        const Tile* tile = legend.tile(key);
        // Two tiles with one number could not be told apart when they are saved.
        if (tile == nullptr || !tile->number || key.source != legend.keys().front().source ||
            !seen.insert(*tile->number).second) {
            return false;
        }
        if (channel.kind == ChannelKind::number) {
            meanings.push_back(restored.numbers.add(*tile->number));
        } else if (*tile->number >= 1 && *tile->number <= ~Value{0}) {
            meanings.push_back(static_cast<Value>(*tile->number));
            palette.emplace(tile_id(meanings.back()), tile->swatch);
        } else {
            return false;
        }
    }
    restored.palette = palette.empty() ? nullptr : std::make_shared<Palette>(std::move(palette));
    restored.values = {};
    ValueGrid::Writer writer(restored.values);
    channel.values.for_each([&](Site site, Value value) { writer.set(site, meanings[value]); });
    channel = std::move(restored);
    return true;
}

} // namespace

std::optional<std::uint16_t> own_source_of(const Section& node) {
    const double id = number_of(node.property("metadata/hexscope_source"), -1);
    return id >= 0 && id <= 0xFFFF ? std::optional(static_cast<std::uint16_t>(id)) : std::nullopt;
}

void restore_channel(const Section& node, const Legend& legend, Channel& channel) {
    const auto text = [&](const std::string& key) {
        return text_of(node.property("metadata/hexscope_" + key));
    };
    const auto row = std::ranges::find(channel_kinds, text("kind"), &ChannelKindRow::name);
    if (row == channel_kinds.end()) {
        return;
    }
    channel.name = text("name").empty() ? channel.name : text("name");
    channel.group = text("group");
    channel.doubt = text("doubt");
    if (const Result<Point> range = parse_point(text("range"))) {
        channel.range = {range->x, range->y};
    }
    channel.kind = row->kind;
    if ((row->kind == ChannelKind::number || row->kind == ChannelKind::tile) &&
        !restore_numbers(legend, channel)) {
        channel.kind = ChannelKind::category;
    }
}

void restore_map(const Scene& scene, Document& document) {
    for (const Section& node : scene.file.sections) {
        if (const std::vector<double> size = numbers_of(node.property("metadata/hexscope_rectangle"));
            size.size() == 4 && size[2] >= 0 && size[3] >= 0 && document.convention->stagger) {
            document.rectangle = {std::llround(size[0]), std::llround(size[1]), std::llround(size[2]),
                                  std::llround(size[3])};
        }
        const std::string kind = text_of(node.property("metadata/hexscope_marker"));
        if (const std::optional<Hex> cell = !kind.empty() && scene.grid
                                                ? scene.grid->cell_at(point_of(node.property("position"), {}))
                                                : std::nullopt) {
            document.markers.push_back({find_marker_kind(kind).value_or(Marker::Kind::note),
                                        in_layer(*cell, 0), text_of(node.property("metadata/text"))});
        }
    }
}

} // namespace hexscope::io::godot
