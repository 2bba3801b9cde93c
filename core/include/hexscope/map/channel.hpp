#pragma once

#include <hexscope/map/named_colors.hpp>
#include <hexscope/map/number_table.hpp>
#include <hexscope/map/value_grid.hpp>

#include <array>
#include <string>
#include <string_view>

namespace hexscope {

enum class ChannelKind {
    category,  ///< Terrain and the like: values are keys of the palette.
    tile,      ///< Values are Tiled's: a tile id, with flips and turns in the top four bits.
    number,    ///< Values belong to the channel's `numbers`.
    text,      ///< Values are keys of the palette, whose names are the texts.
    direction, ///< As text, but each names a way to go, and is drawn as an arrow.
    feature,   ///< What stands on the terrain, such as towns. Values are keys of the palette.
    region,    ///< Named areas, which are drawn as borders. Values are keys of the palette.
};

struct ChannelKindRow {
    ChannelKind kind;
    std::string_view name;    ///< As files and the window write it.
    bool is_text = false;     ///< Its palette holds texts, rather than kinds of terrain.
    std::string_view entry{}; ///< What an entry of its palette is called, if the user makes them.
    bool colors_cells = true; ///< Otherwise it is drawn over the terrain, and changes no cost.
};

inline constexpr auto channel_kinds =
    std::to_array<ChannelKindRow>({{ChannelKind::category, "terrain", false, "terrain"},
                                   {ChannelKind::tile, "tiles"},
                                   {ChannelKind::number, "numbers"},
                                   {ChannelKind::text, "text", true},
                                   {ChannelKind::direction, "directions", true},
                                   {ChannelKind::feature, "features", false, "feature", false},
                                   {ChannelKind::region, "regions", false, "region", false}});

/// The kind's row of `channel_kinds`. O(1).
constexpr const ChannelKindRow& row_of(ChannelKind kind) {
    return channel_kinds[static_cast<std::size_t>(kind)];
}

/// "terrain", "tiles", "numbers" and so on. O(1).
std::string_view name(ChannelKind kind);

/// True for text and directions. O(1).
bool holds_text(ChannelKind kind);

/// A tile's value without its flips and turns. O(1).
constexpr Value tile_id(Value value) { return value & 0x0FFF'FFFFU; }

struct Swatch {
    std::string name;
    Color color;
    std::optional<double> cost = 1; ///< Of entering the cell: finite and not negative. Empty if nothing may.
    bool blocks_sight = false;
    std::string symbol{};  ///< The name of a built-in symbol, or a PNG as a `data:` URL. Empty for none.
    bool is_water = false; ///< A coast is drawn where it meets other terrain.

    /// True if nobody chose anything but its name, as for a table's words. O(1).
    [[nodiscard]] bool is_plain() const {
        return cost == 1 && !blocks_sight && symbol.empty() && !is_water &&
               (is_category_color(color) || is_ground_color(color));
    }

    friend bool operator==(const Swatch&, const Swatch&) = default;
};

using Palette = std::map<Value, Swatch>;

/// True if more than half of its names have a `ground_color`. O(palette).
bool is_mostly_ground(const Palette& palette);

/// The numbers at the two ends of a colour ramp.
struct NumberRange {
    double low = 0;
    double high = 1;

    friend bool operator==(const NumberRange&, const NumberRange&) = default;
};

/// One named value per site.
struct Channel {
    std::string name;
    ChannelKind kind = ChannelKind::category;
    std::string group{}; ///< The path of the Tiled groups around it, joined by slashes.
    bool visible = true;
    std::shared_ptr<const Palette> palette{}; ///< May be null, or lack some values.
    ValueGrid values{};
    NumberTable numbers{};
    NumberRange range{};
    std::uint32_t id = 0; ///< Given by the document; it outlasts renaming and reordering.

    /// Why the values are not to be trusted, with the place: its table had an error value, or gave a cell
    /// twice. Paths and sight refuse such a channel.
    std::string doubt{};

    // How a view shows it. No file keeps these.
    std::span<const Color> ramp{}; ///< In place of the usual one. It must outlive the channel.
    bool is_overlay = false;       ///< It is drawn over the cells, and colours only those that no other does.
    bool is_backdrop = false;      ///< It only makes cells exist, in the first colour of its ramp.

    /// Of the channels that have a value at a site, the highest in this colours it. O(1).
    [[nodiscard]] int precedence() const {
        return is_backdrop ? 1 : is_overlay || !row_of(kind).colors_cells ? 0 : 2;
    }

    /// The value without a tile's flips and turns. O(1).
    [[nodiscard]] Value palette_key(Value value) const {
        return kind == ChannelKind::tile ? tile_id(value) : value;
    }

    /// The palette's entry for the value's key, or null. O(log palette).
    [[nodiscard]] const Swatch* swatch(Value value) const;

    /// The palette's or the ramp's colour, or else a stable one made from the value. Requires a value of this
    /// channel. O(log palette).
    [[nodiscard]] Color color(Value value) const;

    /// As a table holds it: the name, the text, the number, or a tile's value with its flag bits. Requires a
    /// value of this channel. O(log palette).
    [[nodiscard]] std::string text(Value value) const;

    /// As `text`, but a tile reads "tile 7, flipped horizontally, turned 60°". O(log palette).
    [[nodiscard]] std::string describe(Value value) const;

    /// The palette's key for that name, which is added if it is new. O(palette).
    Value value_named(std::string_view wanted);

    /// From the least number to the greatest. Requires a channel of numbers. O(sites).
    [[nodiscard]] NumberRange number_extent() const;
};

/// True if they differ in nothing but their values. Palettes and tables count as equal only when shared.
/// O(1).
bool same_settings(const Channel& a, const Channel& b);

} // namespace hexscope
