#include "tile_set.hpp"

#include <fmt/format.h>

#include <set>

namespace hexscope::io::godot {
namespace {

/// The source, and then the place in the atlas and the alternative as a .tres writes them.
std::string key_text(TileKey key) {
    const TileKey plain = key.unflipped();
    return fmt::format("{}/{}:{}{}", plain.source, plain.x, plain.y,
                       plain.alternative != 0 ? fmt::format("/{}", plain.alternative) : "");
}

std::string flips_text(TileKey key) {
    return std::string(key.has(TileKey::flips_horizontally) ? ", flipped horizontally" : "") +
           (key.has(TileKey::flips_vertically) ? ", flipped vertically" : "") +
           (key.has(TileKey::transposes) ? ", transposed" : "");
}

} // namespace

TileGrid grid_of(const Convention& convention, Point tile_size, bool is_hexagon) {
    const bool columns = convention.orientation() == Orientation::flat;
    const double overlap = is_hexagon ? 0.75 : 1;
    TileGrid grid{columns,
                  tile_size,
                  columns ? Point{overlap * tile_size.x, tile_size.y}
                          : Point{tile_size.x, overlap * tile_size.y},
                  {tile_size.x / 2, tile_size.y / 2}};
    // Godot shifts the even lines forward there, where the other layouts leave line 0 in place.
    if (convention.stagger == Stagger::even_r || convention.stagger == Stagger::even_q) {
        grid.origin = columns ? Point{grid.origin.x, tile_size.y} : Point{tile_size.x, grid.origin.y};
    }
    return grid;
}

Legend::Legend(std::shared_ptr<const Tiles> tiles, std::optional<std::uint16_t> only_source)
    : tiles_(std::move(tiles)), is_ours_(only_source.has_value()) {
    for (const auto& [key, tile] : *tiles_) {
        if (key.source == only_source.value_or(key.source)) {
            value_of(key);
        }
    }
}

Legend Legend::with_keys(const std::vector<TileKey>& keys) const {
    Legend kept = *this;
    kept.keys_.clear();
    kept.values_.clear();
    for (const TileKey key : keys) {
        kept.value_of(key);
    }
    return kept;
}

std::optional<Value> Legend::value_of(TileKey key) {
    if (const auto known = values_.find(key); known != values_.end()) {
        return known->second;
    }
    if (keys_.size() == max_tiles) {
        return std::nullopt;
    }
    const Tile* own = tile(key);
    has_pictures_ = has_pictures_ || is_drawn(own);
    if (own != nullptr && own->number) {
        by_number_.emplace(*own->number, key);
    }
    keys_.push_back(key);
    return values_[key] = static_cast<Value>(keys_.size());
}

const Tile* Legend::tile(TileKey key) const {
    const auto found = tiles_->find(key.unflipped());
    return found != tiles_->end() ? &found->second : nullptr;
}

bool Legend::is_drawn(const Tile* tile) const {
    return tile != nullptr && tile->sprite && !(is_ours_ && tile->is_plain_hexagon);
}

std::optional<TileKey> Legend::key_of(const Channel& channel, Value value) const {
    if (channel.kind != ChannelKind::number && channel.kind != ChannelKind::tile) {
        return value >= 1 && value <= keys_.size() ? std::optional(keys_[value - 1]) : std::nullopt;
    }
    const auto found =
        by_number_.find(channel.kind == ChannelKind::number ? channel.numbers.number(value) : value);
    return found != by_number_.end() ? std::optional(found->second) : std::nullopt;
}

std::optional<TileSprite> Legend::sprite(TileKey key) const {
    const Tile* own = tile(key);
    std::optional<TileSprite> sprite = is_drawn(own) ? own->sprite : std::nullopt;
    if (!sprite) {
        return sprite;
    }
    for (Point* point : {&sprite->center, &sprite->across, &sprite->down}) {
        const Point turned = key.has(TileKey::transposes) ? Point{point->y, point->x} : *point;
        *point = {key.has(TileKey::flips_horizontally) ? -turned.x : turned.x,
                  key.has(TileKey::flips_vertically) ? -turned.y : turned.y};
    }
    return sprite;
}

Palette Legend::palette() const {
    std::multiset<std::string_view> names;
    for (const TileKey key : keys_) {
        if (const Tile* own = tile(key); own != nullptr && key == key.unflipped()) {
            names.insert(own->swatch.name);
        }
    }
    Palette palette;
    for (const TileKey key : keys_) {
        const auto value = static_cast<Value>(palette.size() + 1);
        const Tile* own = tile(key);
        Swatch swatch = own != nullptr ? own->swatch : Swatch{};
        if (swatch.color == Color{}) {
            swatch.color = ground_color(swatch.name).value_or(category_color(value - 1));
        }
        const auto [first, last] = names.equal_range(swatch.name);
        if (swatch.name.empty()) {
            swatch.name = "tile " + key_text(key);
        } else if (first == last || std::next(first) != last) {
            swatch.name += " (" + key_text(key) + ')';
        }
        swatch.name += flips_text(key);
        palette.emplace_hint(palette.end(), value, std::move(swatch));
    }
    return palette;
}

} // namespace hexscope::io::godot
