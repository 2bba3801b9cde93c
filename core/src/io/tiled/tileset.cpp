#include "tileset.hpp"

#include "paths.hpp"

#include <hexscope/io/file.hpp>
#include <hexscope/io/text_codecs.hpp>
#include <hexscope/io/text_decoder.hpp>
#include <hexscope/map/tile_flags.hpp>
#include <hexscope/text.hpp>

#include <fmt/format.h>

#include <cmath>
#include <numbers>

namespace hexscope::io::tiled {
namespace {

constexpr Coord max_tile_id = tile_id(~Value{0});
constexpr Coord max_tile_side = 1 << 16;
constexpr std::size_t max_unused_swatches = 4096;

class TilesetReader {
public:
    TilesetReader(FileContext around, const std::set<Value>& used, ImageStore& images)
        : around_(std::move(around)), used_(&used), images_(&images) {}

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
    Status read_sheet(const Element& sheet, Tileset& set) {
        HEXSCOPE_TRY(width, set.element.number("tilewidth", 1, max_tile_side));
        HEXSCOPE_TRY(height, set.element.number("tileheight", 1, max_tile_side));
        HEXSCOPE_TRY(margin, set.element.number("margin", 0, max_tile_side, 0));
        HEXSCOPE_TRY(spacing, set.element.number("spacing", 0, max_tile_side, 0));
        HEXSCOPE_TRY(image, read_image_element(sheet, around_, *images_));
        const auto corner = static_cast<int>(margin);
        set.first_face = {image, corner, corner, static_cast<int>(width), static_cast<int>(height)};
        set.spacing = static_cast<int>(spacing);
        set.columns = std::max<Coord>((image->width - margin + spacing) / (width + spacing), 0);
        set.rows = std::max<Coord>((image->height - margin + spacing) / (height + spacing), 0);
        set.count = std::max(set.count, set.columns * set.rows);
        return Success{};
    }

    Status read_own_image(const Element& tile, Coord id, Tileset& set) {
        HEXSCOPE_TRY(image, read_image_element(*tile.child("image"), around_, *images_));
        HEXSCOPE_TRY(x, tile.number("x", 0, image->width - 1, 0));
        HEXSCOPE_TRY(y, tile.number("y", 0, image->height - 1, 0));
        HEXSCOPE_TRY(width, tile.number("width", 1, max_tile_side, image->width));
        HEXSCOPE_TRY(height, tile.number("height", 1, max_tile_side, image->height));
        const TileFace face{image, static_cast<int>(x), static_cast<int>(y),
                            static_cast<int>(std::min(width, image->width - x)),
                            static_cast<int>(std::min(height, image->height - y))};
        if (!images_->may_look_at(face)) {
            return Error::of(ErrorCode::too_large, "the limit is " +
                                                       count_of(ImageStore::max_face_pixels, "pixel") +
                                                       " in all tiles");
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
    ImageStore* images_;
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
    swatch.symbol = property("symbol").attribute("value");
    swatch.is_water = property("water").is_on("value", false);
    if (const std::string color = property("color").attribute("value"); color.size() == 9) {
        swatch.color = parse_tiled_color(color).value_or(swatch.color);
    }
}

} // namespace

Result<const Image*> read_image_element(const Element& element, const FileContext& around,
                                        ImageStore& images) {
    const std::string source = element.attribute("source");
    if (source.empty()) {
        return Error::of(ErrorCode::unsupported, "its image is embedded, and only image files are read");
    }
    Result<const Image*> image =
        images.read(around.read_file, to_path(source), parse_color(element.attribute("trans")));
    if (!image) {
        return Error::of(image.error().code,
                         "image " + quote(relative_path(source, around.folder)) + ": " + image.error().cause);
    }
    return image;
}

Point turned(Point point, double radians) {
    return {point.x * std::cos(radians) - point.y * std::sin(radians),
            point.x * std::sin(radians) + point.y * std::cos(radians)};
}

TileSprite posed_sprite(const TileFace& face, Point center, Point size, Value tile) {
    const TilePose pose = tile_pose(tile);
    const double radians = static_cast<double>(pose.turns) * std::numbers::pi / 3;
    return {face, center, turned({size.x / 2, 0}, radians),
            turned({0, size.y / (pose.mirrored ? -2 : 2)}, radians), rgb(0xFFFFFF)};
}

TileSprite Tileset::sprite(const TileShape& shape, const TileFace& picture, Value tile) const {
    const Point own{static_cast<double>(picture.width), static_cast<double>(picture.height)};
    const Point size =
        fills_grid ? Point{static_cast<double>(shape.width), static_cast<double>(shape.height)} : own;
    Point scale{size.x / own.x, size.y / own.y};
    if (keeps_aspect) {
        scale.x = scale.y = std::min(scale.x, scale.y);
    }
    const Point box = shape.grid().box;
    return posed_sprite(
        picture, {(size.x - box.x) / 2 + offset.x * scale.x, (box.y - size.y) / 2 + offset.y * scale.y},
        {own.x * scale.x, own.y * scale.y}, tile);
}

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
                       ImageStore& images, std::vector<Error>& warnings) {
    Tilesets tilesets;
    TilesetReader reader(around, used, images);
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
    if (swatch.symbol != (before != nullptr ? before->symbol : "")) {
        tile.set_property("symbol", "string", swatch.symbol);
    }
    if (swatch.is_water != (before != nullptr && before->is_water)) {
        tile.set_property("water", "bool", fmt::to_string(swatch.is_water));
    }
}

} // namespace hexscope::io::tiled
