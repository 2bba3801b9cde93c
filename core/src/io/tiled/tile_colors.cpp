#include "tile_colors.hpp"

#include <hexscope/io/image.hpp>
#include <hexscope/text.hpp>

#include <charconv>

namespace hexscope::io::tiled {
namespace {

namespace fs = std::filesystem;

constexpr Coord max_tile_id = tile_id(~Value{0});
constexpr Coord max_tile_side = 1 << 16;

struct PixelArea {
    Coord x;
    Coord y;
    Coord width;
    Coord height;
};

/// Maps written on Windows by other tools use backslashes.
fs::path resolve(const fs::path& folder, std::string source) {
    std::replace(source.begin(), source.end(), '\\', '/');
    return folder / std::u8string(source.begin(), source.end());
}

Result<Image> read_keyed_image(const Element& element, const fs::path& folder) {
    const std::string source = element.attribute("source");
    if (source.empty()) {
        return Error{"its image is embedded, and only image files are read"};
    }
    Result<Image> image = read_image(resolve(folder, source));
    if (!image) {
        return Error{"image " + quote(source) + ": " + image.error().cause};
    }
    std::string key = element.attribute("trans");
    std::erase(key, '#');
    if (std::uint32_t hex = 0;
        std::from_chars(key.data(), key.data() + key.size(), hex, 16).ec == std::errc{}) {
        std::replace(image->pixels.begin(), image->pixels.end(), rgb(hex), Color{});
    }
    return image;
}

/// Weighted by opacity. Empty if the area shows nothing.
std::optional<Color> average_color(const Image& image, PixelArea area) {
    std::array<Coord, 3> sums{};
    Coord weight = 0;
    for (Coord y = area.y; y < std::min<Coord>(area.y + area.height, image.height); ++y) {
        for (Coord x = area.x; x < std::min<Coord>(area.x + area.width, image.width); ++x) {
            const Color pixel = image.at(static_cast<int>(x), static_cast<int>(y));
            const Coord alpha = pixel.alpha;
            sums = {sums[0] + pixel.red * alpha, sums[1] + pixel.green * alpha, sums[2] + pixel.blue * alpha};
            weight += alpha;
        }
    }
    if (weight == 0) {
        return std::nullopt;
    }
    const auto mean = [&](Coord sum) { return static_cast<std::uint8_t>((sum + weight / 2) / weight); };
    return Color{mean(sums[0]), mean(sums[1]), mean(sums[2]), 255};
}

/// The used tiles of one tileset, by their ids within it, and the colours found so far.
using LocalColors = std::map<Coord, std::optional<Color>>;

Status color_from_sheet(const Element& tileset, const Element& sheet, const fs::path& folder,
                        LocalColors& tiles) {
    HEXSCOPE_TRY(width, tileset.number("tilewidth", 1, max_tile_side));
    HEXSCOPE_TRY(height, tileset.number("tileheight", 1, max_tile_side));
    HEXSCOPE_TRY(margin, tileset.number("margin", 0, max_tile_side, 0));
    HEXSCOPE_TRY(spacing, tileset.number("spacing", 0, max_tile_side, 0));
    HEXSCOPE_TRY(image, read_keyed_image(sheet, folder));
    const Coord columns = std::max<Coord>((image.width - margin + spacing) / (width + spacing), 1);
    for (auto& [id, color] : tiles) {
        color = average_color(image, {margin + id % columns * (width + spacing),
                                      margin + id / columns * (height + spacing), width, height});
    }
    return Success{};
}

Status color_own_image(const Element& tile, const fs::path& folder, LocalColors& tiles) {
    HEXSCOPE_TRY(id, tile.number("id", 0, max_tile_id));
    const Element* picture = tile.child("image");
    if (picture == nullptr || !tiles.contains(id)) {
        return Success{};
    }
    HEXSCOPE_TRY(image, read_keyed_image(*picture, folder));
    HEXSCOPE_TRY(x, tile.number("x", 0, max_tile_side, 0));
    HEXSCOPE_TRY(y, tile.number("y", 0, max_tile_side, 0));
    HEXSCOPE_TRY(width, tile.number("width", 0, max_tile_side, image.width));
    HEXSCOPE_TRY(height, tile.number("height", 0, max_tile_side, image.height));
    tiles[id] = average_color(image, {x, y, width, height});
    return Success{};
}

Status color_tiles(const Element& tileset, const fs::path& folder, LocalColors& tiles) {
    if (const Element* sheet = tileset.child("image")) {
        return color_from_sheet(tileset, *sheet, folder, tiles);
    }
    std::vector<Error> failures;
    for (const Element& tile : tileset.children) {
        if (const Status done = tile.name == "tile" ? color_own_image(tile, folder, tiles) : Success{};
            !done) {
            failures.push_back(done.error());
        }
    }
    if (failures.size() > 1) {
        failures[0].cause += " (and " + count_of(std::ssize(failures) - 1, "more image") + ')';
    }
    return failures.empty() ? Status(Success{}) : failures[0];
}

Status color_tileset(const Element& entry, const fs::path& folder, LocalColors& tiles) {
    const std::string source = entry.attribute("source");
    if (source.empty()) {
        return color_tiles(entry, folder, tiles);
    }
    const fs::path path = resolve(folder, source);
    HEXSCOPE_TRY(tileset, read_element(path));
    if (tileset.name != "tileset") {
        return Error{"is not a Tiled tileset"};
    }
    return color_tiles(tileset, path.parent_path(), tiles);
}

} // namespace

Palette read_tile_colors(const Element& map, const fs::path& folder, const std::set<Value>& used,
                         std::vector<Error>& warnings) {
    std::map<Value, const Element*> tilesets;
    for (const Element& entry : map.children) {
        if (entry.name != "tileset") {
            continue;
        }
        if (const Result<Coord> first = entry.number("firstgid", 1, max_tile_id)) {
            tilesets.emplace(static_cast<Value>(*first), &entry);
        } else {
            warnings.push_back(first.error());
        }
    }
    if (!used.empty() && (tilesets.empty() || *used.begin() < tilesets.begin()->first)) {
        warnings.push_back(
            map.error("no tileset has tile " + std::to_string(*used.begin()) + "; using stand-in colours"));
    }

    Palette palette;
    for (const auto& [first, entry] : tilesets) {
        const auto next = tilesets.upper_bound(first);
        LocalColors tiles;
        for (auto id = used.lower_bound(first);
             id != used.end() && (next == tilesets.end() || *id < next->first); ++id) {
            tiles[*id - first] = std::nullopt;
        }
        if (const Status done = color_tileset(*entry, folder, tiles); !done) {
            warnings.push_back(entry->error("tileset " +
                                            quote(entry->attribute("source", entry->attribute("name"))) +
                                            ": " + done.error().message() + "; using stand-in colours"));
        }
        for (const auto& [id, color] : tiles) {
            if (color) {
                palette[static_cast<Value>(first + id)].color = *color;
            }
        }
    }
    return palette;
}

} // namespace hexscope::io::tiled
