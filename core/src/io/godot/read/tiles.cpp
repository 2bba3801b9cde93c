#include "tiles.hpp"

#include "custom_data.hpp"
#include "godot/syntax/values.hpp"
#include "grid_choice.hpp"
#include "terrain_sets.hpp"
#include "tile_sheet.hpp"

#include <hexscope/progress.hpp>
#include <hexscope/text.hpp>

#include <algorithm>
#include <charconv>
#include <set>

namespace hexscope::io::godot {
namespace {

/// Takes a number and the mark after it from the start of a key such as `3:0/1/modulate`.
std::optional<std::uint16_t> take_id(std::string_view& key, char mark) {
    std::uint16_t id = 0;
    const char* end = key.data() + key.size();
    const auto [after, failure] = std::from_chars(key.data(), end, id);
    if (failure != std::errc{} || (after != end && *after != mark)) {
        return std::nullopt;
    }
    key = {after == end ? end : after + 1, end};
    return id;
}

std::string stem_of(const std::string& path) { return path_text(to_path(path).stem()); }

class SourceReader {
public:
    SourceReader(Written source, std::uint16_t id) : source_(source) {
        for (auto [key, value] : source.section->properties) {
            const std::optional<std::uint16_t> x = take_id(key, ':');
            const std::optional<std::uint16_t> y = x ? take_id(key, '/') : std::nullopt;
            if (!y || tiles_.size() > max_tiles) {
                continue;
            }
            if (const std::optional<std::uint16_t> alternative = take_id(key, '/')) {
                tiles_[{id, *y, *x, *alternative}][key] = value;
            } else if (key == "size_in_atlas") {
                spans_[{*x, *y}] = point_of(value, {1, 1});
            }
        }
    }

    /// Returns what kept it from having pictures, if anything did.
    Status add_atlas(const CustomData& custom, const TerrainSets& terrains, Project& project,
                     ImageStore& images, Tiles& tiles) const {
        const Setting reference{source_.file, source_.section->property("texture")};
        const Result<TileFace> texture =
            reference.value.empty() ? TileFace{} : project.texture(reference, images);
        const std::string path = Project::external_path(reference);
        const bool is_plain = texture && texture->image != nullptr && is_plain_sheet(path, *texture->image);
        const std::string own_name = text_of(source_.section->property("resource_name"));
        // A source with one picture is named for it.
        const bool is_single = !tiles_.empty() && tiles_.begin()->first.x == tiles_.rbegin()->first.x &&
                               tiles_.begin()->first.y == tiles_.rbegin()->first.y &&
                               path.find("-tiles-") == std::string::npos;
        std::map<std::pair<int, int>, std::optional<Color>> averages;
        for (const auto& [key, properties] : tiles_) {
            checkpoint(100);
            Tile& tile = tiles[key] = {.is_plain_hexagon = is_plain};
            tile.swatch.name = !is_single ? "" : own_name.empty() ? stem_of(path) : own_name;
            tile.sprite = texture ? sprite_of(*texture, key, properties) : std::nullopt;
            if (tile.sprite) {
                const auto [known, is_new] = averages.try_emplace({key.x, key.y});
                known->second = is_new && images.may_look_at(tile.sprite->face)
                                    ? average_color(tile.sprite->face)
                                    : known->second;
                tile.swatch.color = known->second ? tinted(*known->second, tile.sprite->tint) : Color{};
                tile.swatch.color.alpha = known->second ? 255 : 0;
            }
            terrains.describe(properties, tile);
            custom.describe(properties, tile);
        }
        return texture || tiles_.empty() ? Status(Success{}) : texture.error();
    }

    /// A cell has such a tile's id as its alternative.
    void add_scenes(std::uint16_t id, Tiles& tiles) const {
        constexpr std::string_view prefix = "scenes/";
        for (auto [key, value] : source_.section->properties) {
            key.remove_prefix(key.starts_with(prefix) ? prefix.size() : key.size());
            if (const std::optional<std::uint16_t> scene = take_id(key, '/'); scene && key == "scene") {
                tiles[{id, 0, 0, *scene}].swatch.name =
                    stem_of(Project::external_path({source_.file, value}));
            }
        }
    }

private:
    [[nodiscard]] std::optional<TileSprite> sprite_of(const TileFace& texture, TileKey key,
                                                      const TileProperties& properties) const {
        const auto own_span = spans_.find({key.x, key.y});
        const Point span = own_span != spans_.end() ? own_span->second : Point{1, 1};
        const Point corner{margins_.x + key.x * (region_.x + separation_.x),
                           margins_.y + key.y * (region_.y + separation_.y)};
        const Point size{span.x * (region_.x + separation_.x) - separation_.x,
                         span.y * (region_.y + separation_.y) - separation_.y};
        if (corner.x < 0 || corner.y < 0 || size.x < 1 || size.y < 1 || corner.x + size.x > texture.width ||
            corner.y + size.y > texture.height) {
            return std::nullopt;
        }
        const Point origin = point_of(value_in(properties, "texture_origin"), {});
        TileSprite sprite{{texture.image, texture.x + static_cast<int>(corner.x),
                           texture.y + static_cast<int>(corner.y), static_cast<int>(size.x),
                           static_cast<int>(size.y)},
                          {-origin.x, -origin.y},
                          {size.x / 2, 0},
                          {0, size.y / 2},
                          color_of(value_in(properties, "modulate"), rgb(0xFFFFFF))};
        const auto has = [&](std::string_view flag) { return flag_of(value_in(properties, flag), false); };
        for (Point* side : {&sprite.across, &sprite.down}) {
            const Point turned = has("transpose") ? Point{side->y, side->x} : *side;
            *side = {has("flip_h") ? -turned.x : turned.x, has("flip_v") ? -turned.y : turned.y};
        }
        return sprite;
    }

    Written source_;
    Point margins_ = point_of(source_.section->property("margins"), {});
    Point separation_ = point_of(source_.section->property("separation"), {});
    Point region_ = point_of(source_.section->property("texture_region_size"), {16, 16});
    std::map<TileKey, TileProperties> tiles_;
    std::map<std::pair<int, int>, Point> spans_;
};

} // namespace

TileShape shape_of(const Section& tile_set) {
    constexpr std::array<std::string_view, 4> names{"square", "isometric", "half-offset square", "hexagonal"};
    constexpr std::size_t layouts = 6;
    const auto choice = [&](std::string_view key, std::size_t count) {
        const double number = number_of(tile_set.property(key), 0);
        return number >= 0 && number < static_cast<double>(count) ? static_cast<std::size_t>(number) : 0;
    };
    const std::size_t shape = choice("tile_shape", names.size());
    // The conventions are in the order of Godot's TileOffsetAxis and TileLayout.
    const Convention* convention = conventions_of(
        Engine::godot)[layouts * choice("tile_offset_axis", 2) + choice("tile_layout", layouts)];
    return {shape >= 2 ? convention : nullptr, names[shape],
            point_of(tile_set.property("tile_size"), {16, 16}), shape == 3};
}

Result<Tiles> read_tiles(Written tile_set, Project& project, ImageStore& images,
                         std::vector<Error>& warnings) {
    constexpr std::string_view prefix = "sources/";
    const CustomData custom(*tile_set.section);
    const TerrainSets terrains(*tile_set.section, shape_of(*tile_set.section).convention->orientation());
    Tiles tiles;
    std::vector<std::string> failures;
    std::set<const Section*> seen;
    for (auto [key, value] : tile_set.section->properties) {
        key.remove_prefix(key.starts_with(prefix) ? prefix.size() : key.size());
        const std::optional<std::uint16_t> id = take_id(key, '/');
        if (!id) {
            continue;
        }
        const Result<Written> source = project.resource({tile_set.file, value});
        if (!source) {
            failures.push_back("source " + source.error().cause);
        } else if (seen.insert(source->section).second) {
            const SourceReader reader(*source, *id);
            reader.add_scenes(*id, tiles);
            if (const Status drawn = reader.add_atlas(custom, terrains, project, images, tiles); !drawn) {
                failures.push_back("texture " + drawn.error().cause);
            }
        }
        if (tiles.size() > max_tiles) {
            return Error::of(ErrorCode::too_large,
                             "too large: the limit is " + count_of(max_tiles, "tile") + " in a tile set");
        }
    }
    for (const std::string& failure : failures) {
        const std::string warning = failure + "; using stand-in colours";
        if (warnings.size() < 100 && std::ranges::count(warnings, warning, &Error::cause) == 0) {
            warnings.push_back({warning});
        }
    }
    return tiles;
}

} // namespace hexscope::io::godot
