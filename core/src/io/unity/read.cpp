#include "format.hpp"

#include "chunk_filler.hpp"
#include "grid_choice.hpp"
#include "project.hpp"
#include "source_file.hpp"
#include "tilemaps.hpp"
#include "json/part.hpp"

#include <hexscope/io/line_errors.hpp>
#include <hexscope/io/text_decoder.hpp>
#include <hexscope/progress.hpp>
#include <hexscope/text.hpp>

#include <fmt/format.h>

#include <bit>
#include <cmath>
#include <set>

namespace hexscope::io::unity {
namespace {

constexpr Coord hexagon_layout = 1;
constexpr std::size_t max_different_tiles = 65'536;

/// All that is kept of a Unity file is the proportions of its cells.
struct CellProportions final : SourceFile {
    /// `size` is the Grid's, in which x runs along a row before the swizzle. Rows are 3/4 of y apart.
    CellProportions(Point size, Orientation top) : cell_size(size) {
        // Unity has units and no pixels, so these are about as many as the tiles have that Hexscope writes.
        constexpr double spacing = 224;
        const double length = 4 * std::round(spacing * size.y / size.x / 4);
        const double apart = 0.75 * spacing * size.y / size.x;
        const TileGrid own = top == Orientation::flat ? TileGrid{true, {length, spacing}, {apart, spacing}}
                                                      : TileGrid{false, {spacing, length}, {spacing, apart}};
        grid = own.is_usable() ? std::optional(own) : std::nullopt;
    }

    [[nodiscard]] std::vector<Loss> extras() const override { return {}; }
    [[nodiscard]] std::string_view format() const override { return ".unity"; }
    void write(json::Writer& out, const Document& /*document*/,
               const std::filesystem::path& /*folder*/) const override {
        out.value(std::array{cell_size.x, cell_size.y});
    }

    Point cell_size;
};

const Convention* convention_of_grid(const Object& grid) {
    // YXZ, YZX and ZXY put the cells' x up the screen, or away from a viewer who looks down.
    return &convention(grid.cell_swizzle >= 2 && grid.cell_swizzle <= 4 ? "unity-flat" : "unity-point");
}

Point size_of_cells(const Object& grid) {
    const auto side = [](double size, double gap) {
        return std::min(std::abs(size / 2 + gap / 2), 1e30) * 2;
    };
    return {side(grid.cell_size.x, grid.cell_gap.x), side(grid.cell_size.y, grid.cell_gap.y)};
}

/// Empty for a Tilemap that is hexagonal, or may be.
std::string other_shape(const Tilemap& tilemap, const ReadOptions& options) {
    if (tilemap.grid == nullptr) {
        // Unity anchors a rectangle's tile at 0.5, and a hexagon's at 0.
        return tilemap.component->tile_anchor.x == 0 || options.read_as != nullptr
                   ? ""
                   : "has no Grid in this file, and its tiles are anchored as rectangles are";
    }
    const Coord layout = tilemap.grid->cell_layout;
    return layout == hexagon_layout ? "" : layout == 0 ? "is on a square grid" : "is on an isometric grid";
}

/// One palette for all Tilemaps, so that a tile has the same colour in each.
class TileNames {
public:
    TileNames(const Objects& objects, Project& project) : objects_(&objects), project_(&project) {}

    Result<Value> value_of(const Tilemap& layer, const PlacedTile& cell) {
        const Object& tilemap = *layer.component;
        const auto item = [](const std::vector<Reference>& list, Coord index) {
            return index >= 0 && index < std::ssize(list) ? &list[index] : nullptr;
        };
        // Unity still draws the sprite of a tile that has been deleted.
        const Reference* tile = item(tilemap.tiles, cell.tile);
        const bool is_missing = tile == nullptr || tile->file_id == 0;
        const Reference* known_by = is_missing ? item(tilemap.sprites, cell.sprite) : tile;
        const Reference none;
        const auto [entry, is_new] =
            values_.try_emplace(known_by != nullptr ? *known_by : none, values_.size() + 1);
        if (values_.size() > max_different_tiles) {
            return Error::of(ErrorCode::too_large, "too large: the limit is " +
                                                       with_commas(max_different_tiles) + " different tiles");
        }
        if (is_new) {
            add_swatch(entry->second, is_missing ? "missing tile" : name_of(*tile), layer.name);
        }
        return entry->second;
    }

    Palette palette;
    Coord nameless = 0;

private:
    std::string name_of(const Reference& tile) {
        if (const std::filesystem::path* file = tile.guid.empty() ? nullptr : project_->file_of(tile.guid)) {
            return path_text(file->stem());
        }
        const auto own = objects_->find(tile.file_id);
        if (tile.guid.empty()) {
            return own != objects_->end() && !own->second.name.empty() ? own->second.name
                                                                       : fmt::format("tile {}", tile.file_id);
        }
        ++nameless;
        return "tile " + valid_utf8(tile.guid.substr(0, 8));
    }

    void add_swatch(Value value, const std::string& name, const std::string& layer) {
        const Color color =
            ground_color(name).value_or(ground_color(layer).value_or(category_color(value - 1)));
        const int copy = ++copies_[name];
        palette[value] = {
            copy == 1 ? name : fmt::format("{} ({})", name, copy),
            colors_.insert(std::bit_cast<std::uint32_t>(color)).second ? color : category_color(value - 1)};
    }

    const Objects* objects_;
    Project* project_;
    std::map<Reference, Value> values_;
    std::map<std::string, int> copies_;
    std::set<std::uint32_t> colors_;
};

/// A channel for each z that it has tiles at.
Status add_channels(const Tilemap& tilemap, TileNames& names, Coord& chunks, Document& document) {
    std::map<Coord, ChunkFiller> levels;
    for (const PlacedTile& cell : tilemap.component->cells) {
        checkpoint();
        HEXSCOPE_TRY(site, document.convention->read({cell.x, cell.y}));
        HEXSCOPE_TRY(value, names.value_of(tilemap, cell));
        ChunkFiller& level = levels[cell.z];
        chunks -= level.chunk_count();
        level.set(site, value);
        HEXSCOPE_CHECK(check_chunk_count(chunks += level.chunk_count()));
        if (std::ssize(document.channels) + std::ssize(levels) > max_map_channels) {
            return Error::of(ErrorCode::too_large,
                             "too many values of z: the limit is " + count_of(max_map_channels, "channel"));
        }
    }
    if (levels.empty()) {
        levels[0];
    }
    for (auto& [z, level] : levels) {
        document.add_channel({.name = z == 0 ? tilemap.name : fmt::format("{} z={}", tilemap.name, z),
                              .group = tilemap.group,
                              .visible = tilemap.is_visible,
                              .values = std::move(level).grid()});
    }
    return Success{};
}

Result<std::vector<Tilemap>> hexagonal_tilemaps(const Objects& objects, const MapText& file, ReadMap& map) {
    std::vector<Tilemap> kept;
    std::optional<Error> refusal;
    for (Tilemap& tilemap : find_tilemaps(objects)) {
        if (const std::string shape = other_shape(tilemap, file.options); shape.empty()) {
            kept.push_back(std::move(tilemap));
        } else {
            const std::string what = "Tilemap " + quote(tilemap.name) + ' ' + shape;
            refusal = refusal.value_or(error_at_line(tilemap.component->line, "not a hexagonal map: " + what,
                                                     ErrorCode::unsupported));
            map.warnings.push_back(error_at_line(tilemap.component->line, what + ", and is not shown"));
        }
    }
    if (kept.empty()) {
        return refusal.value_or(!map.warnings.empty()
                                    ? map.warnings.front()
                                    : Error::of(ErrorCode::empty, "this Unity file has no Tilemap"));
    }
    return kept;
}

} // namespace

bool recognises(const ContentSample& sample) {
    return sample.start.starts_with("%YAML") &&
           sample.start.substr(0, 100).find("unity3d.com") != std::string_view::npos;
}

Result<ReadMap> read(const MapText& file) {
    if (!recognises({trim(file.text)})) {
        return error_at_line(1, "not a Unity file saved as text: it does not begin with %YAML",
                             ErrorCode::unsupported);
    }
    Project project(file);
    HEXSCOPE_TRY(objects, project.read_scene());
    ReadMap map{{}, project.warnings};
    HEXSCOPE_TRY(tilemaps, hexagonal_tilemaps(objects, file, map));
    std::vector<GriddedLayer> layers;
    for (const Tilemap& tilemap : tilemaps) {
        const bool has_grid = tilemap.grid != nullptr;
        layers.push_back({tilemap.name, tilemap.path, has_grid ? convention_of_grid(*tilemap.grid) : nullptr,
                          has_grid ? size_of_cells(*tilemap.grid) : Point{},
                          std::ssize(tilemap.component->cells), tilemap.is_visible});
    }
    HEXSCOPE_TRY(chosen, choose_grid(layers, file.options, conventions_of(Engine::unity), map));
    Document& document =
        map.document = {.convention = chosen.convention, .top = chosen.convention->orientation()};
    TileNames names(objects, project);
    Coord chunks = 0;
    for (const std::size_t index : chosen.layers) {
        if (const Status added = add_channels(tilemaps[index], names, chunks, document); !added) {
            return error_at_line(tilemaps[index].component->line, added.error());
        }
        if (layers[index].convention != nullptr && !document.source) {
            document.source = std::make_shared<CellProportions>(layers[index].size, document.top);
        }
    }
    show_if_all_hidden(document);
    const auto palette = std::make_shared<Palette>(std::move(names.palette));
    for (Channel& channel : document.channels) {
        channel.palette = palette;
    }
    if (names.nameless > 0) {
        map.warnings.push_back(
            {"the .meta files of " + count_of(names.nameless, "tile") +
             " were not found in the project, so their names are the start of their guids"});
    }
    return map;
}

Status read_source(const json::Part& kept, const MapText& /*file*/, ReadMap& map) {
    map.document.source = std::make_shared<CellProportions>(
        Point{kept.item(0).number(), kept.item(1).number()}, map.document.orientation());
    return Success{};
}

} // namespace hexscope::io::unity
