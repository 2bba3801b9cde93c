#pragma once

#include "tile_grid.hpp"

#include <hexscope/io/save_map.hpp>

// For formats that know only tiles: a tile for each of a channel's values, and one image of them all.
namespace hexscope::io {

class TilePlan {
public:
    static constexpr std::size_t max_tiles = 4096;

    /// With `parts_flags`, a Tiled tile that is flipped or turned is another tile. Otherwise it shares one.
    TilePlan(const Channel& channel, bool parts_flags);

    std::vector<Swatch> swatches;
    std::vector<double> numbers; ///< Rising, for a channel of numbers.
    std::vector<Value> values;   ///< Rising, for any other.

    /// Empty for a value that did not fit.
    [[nodiscard]] std::optional<std::size_t> place_of(Value value) const;

    /// How the sentence on its sheet ends if some values did not fit, and otherwise empty.
    [[nodiscard]] std::string shortfall() const;

private:
    void plan_numbers();
    void plan_swatches();
    [[nodiscard]] Value key_of(Value value) const;

    const Channel* channel_;
    bool parts_flags_;
    bool is_exact_ = true;
};

struct TileSheet {
    FileContent file;
    int tile_width = 0; ///< Each tile is centred on its cell, and may be larger.
    int tile_height = 0;
    int columns = 0;
    int rows = 0;
};

/// Draws the map's own pictures where it has them, and otherwise coloured hexagons with their symbols. The
/// file's name begins with `stem` and follows its content, so it never replaces an image that another map or
/// an older save needs. Requires a plan with a tile.
Result<TileSheet> draw_sheet(const Document& document, const Channel& channel, const TilePlan& plan,
                             const TileGrid& grid, std::filesystem::path stem, const Artist* artist);

/// True if it is coloured hexagons from `draw_sheet`, and has not been retouched.
bool is_plain_sheet(std::string_view file_name, const Image& image);

} // namespace hexscope::io
