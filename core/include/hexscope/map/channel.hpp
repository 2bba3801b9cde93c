#pragma once

#include <hexscope/map/color.hpp>
#include <hexscope/map/value_grid.hpp>

#include <string>

namespace hexscope {

enum class ChannelKind {
    category, ///< Values are keys of the palette.
    tile,     ///< Values are Tiled's: a tile id, with flips and turns in the top four bits.
};

constexpr Value tile_id(Value value) { return value & 0x0FFF'FFFFU; }

struct Swatch {
    std::string name;
    Color color;
};

using Palette = std::map<Value, Swatch>;

/// One named value per site.
struct Channel {
    std::string name;
    ChannelKind kind = ChannelKind::category;
    std::string group{}; ///< The path of the Tiled groups around it, joined by slashes.
    bool visible = true;
    std::shared_ptr<const Palette> palette{}; ///< May be null, or lack some values.
    ValueGrid values{};

    /// The palette's colour, or else a stable one made from the value.
    [[nodiscard]] Color color(Value value) const;

    /// "forest", or "tile 7, flipped horizontally, turned 60°".
    [[nodiscard]] std::string describe(Value value) const;
};

} // namespace hexscope
