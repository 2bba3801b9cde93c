#include "tileset.hpp"

#include "paths.hpp"

#include <hexscope/io/file.hpp>
#include <hexscope/io/text_codecs.hpp>
#include <hexscope/io/text_decoder.hpp>
#include <hexscope/text.hpp>

#include <fmt/format.h>

namespace hexscope::io::tiled {
namespace {

constexpr Coord max_tile_id = tile_id(~Value{0});
constexpr Coord max_tile_side = 1 << 16;
constexpr Coord max_map_pixels = 2 * Image::max_pixels;
constexpr Coord max_face_pixels =
    2 * max_map_pixels; ///< Tiles that overlap in one image each cost their own.
constexpr std::size_t max_unused_swatches = 4096;

/// Weighted by opacity. Empty if the face shows nothing.
std::optional<Color> average_color(const TileFace& face) {
    std::array<Coord, 3> sums{};
    Coord weight = 0;
    const int stride = 1 + std::min(face.width, face.height) / 256;
    for (int y = 0; y < face.height; y += stride) {
        for (int x = 0; x < face.width; x += stride) {
            const Color pixel = face.at(x, y);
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

class TilesetReader {
public:
    TilesetReader(FileContext around, const std::set<Value>& used)
        : around_(std::move(around)), used_(&used) {}

    /// Leaves in `set` whatever it read before a failure.
    Status read(const Element& entry, Value first, Tileset& set) {
        if (const std::string source = entry.attribute("source"); source.empty()) {
            set.element = entry;
        } else {
            HEXSCOPE_TRY(bytes, around_.read_file(to_path(source)));
            HEXSCOPE_TRY(text, to_utf8(bytes));
            std::vector<Error> still_in_its_file;
            HEXSCOPE_TRY(file, parse_element(text, still_in_its_file));
            if (file.name != "tileset") {
                return Error::of(ErrorCode::unsupported, "is not a Tiled tileset");
            }
            make_paths_whole(file, to_path(source).parent_path());
            set.element = std::move(file);
        }
        const Element& element = set.element;
        const Result<Coord> count = element.number("tilecount", 0, max_tile_id, 0);
        set.count = count ? *count : 0;
        set.fills_grid = element.attribute("tilerendersize") == "grid";
        set.keeps_aspect = element.attribute("fillmode") == "preserve-aspect-fit";
        if (const Element* offset = element.child("tileoffset")) {
            set.offset = {offset->real("x", 0), offset->real("y", 0)};
        }
        for (const Element& tile : element.children) {
            if (const Result<Coord> id = tile.number("id", 0, max_tile_id); id && tile.name == "tile") {
                set.tile_places[*id] = &tile - element.children.data();
                set.count = std::max(set.count, *id + 1);
            }
        }
        const Element* sheet = element.child("image");
        return sheet != nullptr ? read_sheet(*sheet, set) : read_collection(first, set);
    }

private:
    [[nodiscard]] Result<Image> read_picture(const std::string& source) const {
        HEXSCOPE_TRY(bytes, around_.read_file(to_path(source)));
        return decode_image(bytes);
    }

    Result<const Image*> image_of(const Element& element, Tileset& set) {
        const std::string source = element.attribute("source");
        if (source.empty()) {
            return Error::of(ErrorCode::unsupported, "its image is embedded, and only image files are read");
        }
        const std::string key = source + '#' + element.attribute("trans");
        if (!set.images.contains(key)) {
            Result<Image> image =
                pixels_ < max_map_pixels
                    ? read_picture(source)
                    : Error::of(ErrorCode::too_large,
                                "the limit is " + count_of(max_map_pixels, "pixel") + " in all images");
            if (!image) {
                return Error::of(image.error().code, "image " + quote(relative_path(source, around_.folder)) +
                                                         ": " + image.error().cause);
            }
            if (const std::optional<Color> clear = parse_color(element.attribute("trans"))) {
                std::replace(image->pixels.begin(), image->pixels.end(), *clear, Color{});
            }
            pixels_ += std::ssize(image->pixels);
            set.images[key] = std::make_shared<Image>(std::move(*image));
        }
        return set.images[key].get();
    }

    Status read_sheet(const Element& sheet, Tileset& set) {
        HEXSCOPE_TRY(width, set.element.number("tilewidth", 1, max_tile_side));
        HEXSCOPE_TRY(height, set.element.number("tileheight", 1, max_tile_side));
        HEXSCOPE_TRY(margin, set.element.number("margin", 0, max_tile_side, 0));
        HEXSCOPE_TRY(spacing, set.element.number("spacing", 0, max_tile_side, 0));
        HEXSCOPE_TRY(image, image_of(sheet, set));
        const auto corner = static_cast<int>(margin);
        set.first_face = {image, corner, corner, static_cast<int>(width), static_cast<int>(height)};
        set.spacing = static_cast<int>(spacing);
        set.columns = std::max<Coord>((image->width - margin + spacing) / (width + spacing), 0);
        set.rows = std::max<Coord>((image->height - margin + spacing) / (height + spacing), 0);
        set.count = std::max(set.count, set.columns * set.rows);
        return Success{};
    }

    Status read_own_image(const Element& tile, Coord id, Tileset& set) {
        HEXSCOPE_TRY(image, image_of(*tile.child("image"), set));
        HEXSCOPE_TRY(x, tile.number("x", 0, image->width - 1, 0));
        HEXSCOPE_TRY(y, tile.number("y", 0, image->height - 1, 0));
        HEXSCOPE_TRY(width, tile.number("width", 1, max_tile_side, image->width));
        HEXSCOPE_TRY(height, tile.number("height", 1, max_tile_side, image->height));
        const TileFace face{image, static_cast<int>(x), static_cast<int>(y),
                            static_cast<int>(std::min(width, image->width - x)),
                            static_cast<int>(std::min(height, image->height - y))};
        face_pixels_ += Coord{face.width} * face.height;
        if (face_pixels_ > max_face_pixels) {
            return Error::of(ErrorCode::too_large,
                             "the limit is " + count_of(max_face_pixels, "pixel") + " in all tiles");
        }
        set.own_faces[id] = face;
        return Success{};
    }

    Status read_collection(Value first, Tileset& set) {
        std::vector<Error> failures;
        for (const auto& [id, place] : set.tile_places) {
            const Element& tile = set.element.children[place];
            const Status done = tile.child("image") != nullptr ? read_own_image(tile, id, set) : Success{};
            if (!done && used_->contains(static_cast<Value>(first + id))) {
                failures.push_back(done.error());
            }
        }
        if (failures.size() > 1) {
            failures[0].cause += " (and " + count_of(std::ssize(failures) - 1, "more image") + ')';
        }
        return failures.empty() ? Status(Success{}) : failures[0];
    }

    FileContext around_;
    const std::set<Value>* used_;
    Coord pixels_ = 0;
    Coord face_pixels_ = 0;
};

void read_swatch(const Element& tile, Swatch& swatch) {
    const Element none;
    const auto property = [&](std::string_view name) -> const Element& {
        return tile.property(name) != nullptr ? *tile.property(name) : none;
    };
    swatch.name = property("name").attribute("value", property("name").text);
    const double cost = property("cost").real("value", 1);
    swatch.cost = cost < 0 ? std::nullopt : std::optional(cost);
    swatch.blocks_sight = property("blocks_sight").is_on("value", false);
    if (const std::string color = property("color").attribute("value"); color.size() == 9) {
        swatch.color = parse_tiled_color(color).value_or(swatch.color);
    }
}

} // namespace

std::optional<TileFace> Tileset::face(Coord id) const {
    if (id < columns * rows) {
        TileFace moved = first_face;
        moved.x += static_cast<int>(id % columns) * (moved.width + spacing);
        moved.y += static_cast<int>(id / columns) * (moved.height + spacing);
        return moved;
    }
    const auto found = own_faces.find(id);
    return found == own_faces.end() ? std::nullopt : std::optional(found->second);
}

std::optional<Swatch> Tileset::swatch(Value first, Coord id) const {
    const std::optional<TileFace> picture = face(id);
    const std::optional<Color> average = picture ? average_color(*picture) : std::nullopt;
    const auto place = tile_places.find(id);
    if (!average && place == tile_places.end()) {
        return std::nullopt;
    }
    Swatch found{"", average.value_or(category_color(static_cast<Value>(first + id - 1)))};
    if (place != tile_places.end()) {
        read_swatch(element.children[place->second], found);
    }
    return found;
}

const Tilesets::value_type* tileset_of(const Tilesets& tilesets, Value tile) {
    const auto next = tilesets.upper_bound(tile_id(tile));
    return next == tilesets.begin() ? nullptr : &*std::prev(next);
}

Tilesets read_tilesets(const Element& map, const FileContext& around, const std::set<Value>& used,
                       std::vector<Error>& warnings) {
    Tilesets tilesets;
    TilesetReader reader(around, used);
    for (const Element& entry : map.children) {
        if (entry.name != "tileset") {
            continue;
        }
        const Result<Coord> first = entry.number("firstgid", 1, max_tile_id);
        const auto key = static_cast<Value>(first ? *first : 0);
        if (!first) {
            warnings.push_back(first.error());
        } else if (const Status done = reader.read(entry, key, tilesets[key] = {}); !done) {
            const std::string source = relative_path(entry.attribute("source"), around.folder);
            warnings.push_back(entry.error("tileset " +
                                           quote(source.empty() ? entry.attribute("name") : source) + ": " +
                                           done.error().message() + "; using stand-in colours"));
        }
    }
    if (!used.empty() && tileset_of(tilesets, *used.begin()) == nullptr) {
        warnings.push_back(
            map.error("no tileset has tile " + std::to_string(*used.begin()) + "; using stand-in colours"));
    }
    return tilesets;
}

Palette tile_palette(const Tilesets& tilesets, const std::set<Value>& used) {
    std::set<Value> wanted = used;
    const auto want = [&](Coord tile) {
        if (tile <= max_tile_id && wanted.size() < used.size() + max_unused_swatches) {
            wanted.insert(static_cast<Value>(tile));
        }
    };
    for (const auto& [first, set] : tilesets) {
        for (Coord id = 0; id < std::min<Coord>(set.columns * set.rows, max_unused_swatches); ++id) {
            want(first + id);
        }
        for (const auto& [id, place] : set.tile_places) {
            want(first + id);
        }
    }
    Palette palette;
    for (const Value tile : wanted) {
        const auto* owner = tileset_of(tilesets, tile);
        if (auto found =
                owner != nullptr ? owner->second.swatch(owner->first, tile - owner->first) : std::nullopt) {
            palette[tile] = std::move(*found);
        }
    }
    return palette;
}

void write_swatch(Element& tile, const Swatch& swatch, const Swatch* before) {
    if (before == nullptr || swatch.name != before->name) {
        tile.set_property("name", "string", swatch.name);
    }
    if (before == nullptr || swatch.color != before->color) {
        tile.set_property(
            "color", "color",
            fmt::format("#{:02x}{}", swatch.color.alpha, format_color(swatch.color).substr(1, 6)));
    }
    if (before == nullptr || swatch.cost != before->cost) {
        tile.set_property("cost", "float", format_number(swatch.cost.value_or(-1)));
    }
    if (before == nullptr || swatch.blocks_sight != before->blocks_sight) {
        tile.set_property("blocks_sight", "bool", fmt::to_string(swatch.blocks_sight));
    }
}

} // namespace hexscope::io::tiled
