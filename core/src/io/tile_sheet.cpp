#include "tile_sheet.hpp"

#include "picture/picture.hpp"
#include "source_file.hpp"

#include <hexscope/text.hpp>

#include <fmt/format.h>
#include <zlib.h>

#include <cmath>
#include <set>

namespace hexscope::io {
namespace {

constexpr std::size_t ramp_tiles = 256;

std::string sheet_hash(const Image& image) {
    const auto* bytes = reinterpret_cast<const Bytef*>(image.pixels.data());
    return fmt::format("{:08x}", crc32_z(image.width, bytes, image.pixels.size() * sizeof(Color)));
}

/// For each tile, with its layer's tint. None unless the map is drawn with pictures.
std::vector<std::optional<TileSprite>> sprites_of(const Document& document, const Channel& channel,
                                                  const TilePlan& plan) {
    std::vector<std::optional<TileSprite>> sprites(plan.swatches.size());
    if (grid_in_use(document) == nullptr) {
        return sprites;
    }
    const auto style = document.source->styles.find(channel.id);
    for (std::size_t i = 0; i < plan.values.size(); ++i) {
        sprites[i] = tile_sprite(document, channel, plan.values[i]);
        if (sprites[i] && style != document.source->styles.end()) {
            sprites[i]->tint = tinted(sprites[i]->tint, style->second.tint);
            sprites[i]->center = {sprites[i]->center.x + style->second.offset.x,
                                  sprites[i]->center.y + style->second.offset.y};
        }
    }
    return sprites;
}

/// The terrain shows through the tile of a feature or a region.
Image swatch_tile(const Swatch& swatch, ChannelKind kind, const TileGrid& grid, const Artist* artist) {
    const bool is_drawn = artist != nullptr && (!swatch.symbol.empty() || kind == ChannelKind::feature);
    const Color fill = faded(swatch.color, row_of(kind).colors_cells ? 1 : is_drawn ? 0 : 0.3);
    Image tile = grid.hexagon(fill, mix(fill, {0, 0, 0, fill.alpha}, is_drawn ? 0.15 : 0.3));
    if (is_drawn) {
        artist->paint_symbol(swatch, kind, grid.spacing() * std::min(grid.stretch().x, grid.stretch().y),
                             tile);
    }
    return tile;
}

void paste(const Image& tile, Image& sheet, Coord left, Coord top) {
    for (Coord y = 0; y < tile.height; ++y) {
        std::copy_n(tile.pixels.begin() + y * tile.width, tile.width,
                    sheet.pixels.begin() + (top + y) * sheet.width + left);
    }
}

} // namespace

TilePlan::TilePlan(const Channel& channel, bool parts_flags) : channel_(&channel), parts_flags_(parts_flags) {
    channel.kind == ChannelKind::number ? plan_numbers() : plan_swatches();
}

Value TilePlan::key_of(Value value) const { return parts_flags_ ? value : channel_->palette_key(value); }

void TilePlan::plan_numbers() {
    std::set<double> found;
    channel_->values.for_each([&](Site, Value value) {
        if (found.size() <= max_tiles) {
            found.insert(channel_->numbers.number(value));
        }
    });
    numbers.assign(found.begin(), found.end());
    is_exact_ = found.size() <= max_tiles;
    if (!is_exact_) {
        const NumberRange extent = channel_->number_extent();
        numbers.resize(ramp_tiles);
        for (std::size_t i = 0; i < ramp_tiles; ++i) {
            numbers[i] = std::lerp(extent.low, extent.high, static_cast<double>(i) / (ramp_tiles - 1));
        }
    }
    Channel ramp = *channel_;
    for (const double number : numbers) {
        swatches.push_back({format_number(number), ramp.color(ramp.numbers.add(number)),
                            number >= 0 ? std::optional(number) : std::nullopt, number != 0});
    }
}

void TilePlan::plan_swatches() {
    std::set<Value> keys;
    const auto want = [&](Value key) {
        return keys.size() < max_tiles ? (keys.insert(key), true) : keys.contains(key);
    };
    channel_->values.for_each([&](Site, Value value) { is_exact_ = want(key_of(value)) && is_exact_; });
    for (const auto& [key, swatch] : channel_->palette ? *channel_->palette : Palette{}) {
        want(key);
    }
    values.assign(keys.begin(), keys.end());
    for (const Value key : values) {
        const Swatch* own = channel_->swatch(key);
        swatches.push_back(own != nullptr ? *own : Swatch{channel_->text(key), channel_->color(key)});
    }
}

std::optional<std::size_t> TilePlan::place_of(Value value) const {
    if (channel_->kind == ChannelKind::number) {
        const double number = channel_->numbers.number(value);
        auto above = std::lower_bound(numbers.begin(), numbers.end() - 1, number);
        above -= above != numbers.begin() && number - above[-1] < *above - number ? 1 : 0;
        return above - numbers.begin();
    }
    const auto found = std::ranges::lower_bound(values, key_of(value));
    return found != values.end() && *found == key_of(value) ? std::optional(found - values.begin())
                                                            : std::nullopt;
}

std::string TilePlan::shortfall() const {
    if (is_exact_) {
        return {};
    }
    return channel_->kind == ChannelKind::number
               ? fmt::format("its numbers are rounded to {} steps.", ramp_tiles)
               : fmt::format("only {} different ones fit, and the rest are left out.",
                             with_commas(max_tiles));
}

Result<TileSheet> draw_sheet(const Document& document, const Channel& channel, const TilePlan& plan,
                             const TileGrid& grid, std::filesystem::path stem, const Artist* artist) {
    const std::vector<std::optional<TileSprite>> sprites = sprites_of(document, channel, plan);
    Point margin;
    for (const std::optional<TileSprite>& sprite : sprites) {
        if (sprite) {
            margin = {std::max(margin.x, std::abs(sprite->center.x) + sprite->reach().x - grid.box.x / 2),
                      std::max(margin.y, std::abs(sprite->center.y) + sprite->reach().y - grid.box.y / 2)};
        }
    }
    margin = {std::ceil(margin.x - 1e-6), std::ceil(margin.y - 1e-6)};
    const Point size{grid.box.x + 2 * margin.x, grid.box.y + 2 * margin.y};
    const auto count = static_cast<int>(sprites.size());
    if (!(2 * size.x * size.y * count <= Image::max_pixels)) {
        return Error::of(ErrorCode::too_large,
                         "channel " + quote(channel.name) + " needs a larger tileset than can be made");
    }
    const auto columns = static_cast<int>(std::ceil(std::sqrt(count)));
    TileSheet sheet{
        {}, static_cast<int>(size.x), static_cast<int>(size.y), columns, (count + columns - 1) / columns};
    Image image{sheet.tile_width * sheet.columns, sheet.tile_height * sheet.rows, {}};
    image.pixels.resize(static_cast<std::size_t>(image.width) * image.height);
    for (Coord i = 0; i < count; ++i) {

        const Image tile = sprites[i] ? paint_sprite(*sprites[i], sheet.tile_width, sheet.tile_height)
                                      : swatch_tile(plan.swatches[i], channel.kind, grid, artist);
        paste(tile, image, i % columns * sheet.tile_width + (sheet.tile_width - tile.width) / 2,
              i / columns * sheet.tile_height + (sheet.tile_height - tile.height) / 2);
    }
    const bool is_plain =
        std::ranges::none_of(sprites, [](const auto& sprite) { return sprite.has_value(); });
    stem += "-tiles-" + sheet_hash(image) + (is_plain ? ".png" : "-art.png");
    HEXSCOPE_TRY(bytes, to_png(image));
    sheet.file = {std::move(stem), std::move(bytes)};
    return sheet;
}

bool is_plain_sheet(std::string_view file_name, const Image& image) {
    return file_name.find("-tiles-") != file_name.npos && file_name.ends_with(sheet_hash(image) + ".png");
}

} // namespace hexscope::io
