#include <hexscope/io/tile_art.hpp>

#include "tiled/source.hpp"

#include <hexscope/map/tile_flags.hpp>

#include <cmath>
#include <numbers>

namespace hexscope::io {
namespace {

using tiled::TileShape;

/// How far from its cell a picture is looked for, in cells.
constexpr double max_overhang = 64;

const TileShape* shape_in_use(const Document& document) {
    const bool fits = document.tiled && document.tiled->shape &&
                      document.tiled->shape->columns == (document.orientation() == Orientation::flat);
    return fits ? &*document.tiled->shape : nullptr;
}

Point turned(Point point, double sixths) {
    const double angle = sixths * std::numbers::pi / 3;
    return {point.x * std::cos(angle) - point.y * std::sin(angle),
            point.x * std::sin(angle) + point.y * std::cos(angle)};
}

/// Centred on the origin.
TileSprite plain_sprite(const TileShape& shape, Color color) {
    static const Image white = TileShape{false, false, 222, 256, 128}.hexagon(rgb(0xFFFFFF), rgb(0xFFFFFF));
    const TileFace face{&white, 0, 0, white.width, white.height};
    const Point step = shape.step();
    return shape.columns ? TileSprite{face, {}, {0, step.y / 2}, {step.x * 2 / 3, 0}, color}
                         : TileSprite{face, {}, {step.x / 2, 0}, {0, step.y * 2 / 3}, color};
}

/// For a cell centred on the origin. The picture stands on the bottom left corner of the cell's box.
TileSprite face_sprite(const TileShape& shape, const tiled::Tileset& set, const TileFace& face, Value value) {
    const Point own{static_cast<double>(face.width), static_cast<double>(face.height)};
    const Point size =
        set.fills_grid ? Point{static_cast<double>(shape.width), static_cast<double>(shape.height)} : own;
    Point scale{size.x / own.x, size.y / own.y};
    if (set.keeps_aspect) {
        scale.x = scale.y = std::min(scale.x, scale.y);
    }
    const TilePose pose = tile_pose(value);
    const auto turns = static_cast<double>(pose.turns);
    return {face,
            {(size.x - shape.box().x) / 2 + set.offset.x * scale.x,
             (shape.box().y - size.y) / 2 + set.offset.y * scale.y},
            turned({own.x * scale.x / 2, 0}, turns),
            turned({0, own.y * scale.y / (pose.mirrored ? -2 : 2)}, turns),
            rgb(0xFFFFFF)};
}

TileSprite value_sprite(const TiledSource& source, const TileShape& shape, const Channel& channel,
                        Value value) {
    const auto* owner =
        channel.kind == ChannelKind::tile ? tiled::tileset_of(source.tilesets, value) : nullptr;
    const auto face = owner != nullptr ? owner->second.face(tile_id(value) - owner->first) : std::nullopt;
    return face ? face_sprite(shape, owner->second, *face, value) : plain_sprite(shape, channel.color(value));
}

/// The farthest that any picture can lie from its cell's centre.
double overhang(const TiledSource& source, const TileShape& shape) {
    double farthest = std::max(shape.box().x, shape.box().y);
    for (const auto& entry : source.tilesets) {
        const auto include = [&](const TileFace& face) {
            const TileSprite sprite = face_sprite(shape, entry.second, face, 1);
            farthest = std::max(farthest, std::hypot(sprite.center.x, sprite.center.y) +
                                              std::hypot(sprite.across.x, sprite.down.y));
        };
        if (entry.second.first_face.image != nullptr) {
            include(entry.second.first_face);
        }
        for (const auto& [id, face] : entry.second.own_faces) {
            include(face);
        }
    }
    return std::min(farthest, max_overhang * shape.spacing());
}

/// Visits the cells whose centres lie in the box, by rising y and then x, which is Tiled's order.
template <typename Visit>
void for_each_cell_in(const TileShape& shape, Point low, Point high, Visit visit) {
    // In doubled coordinates, which count half steps along the staggered axis.
    const Point unit{shape.step().x / (shape.columns ? 1 : 2), shape.step().y / (shape.columns ? 2 : 1)};
    const auto whole = [](double steps) {
        return static_cast<Coord>(std::clamp(std::floor(steps), -1e12, 1e12));
    };
    const Coord left = whole(low.x / unit.x);
    const Coord right = whole(high.x / unit.x);
    const Coord bottom = whole(high.y / unit.y);
    for (Coord y = whole(low.y / unit.y); y <= bottom; ++y) {
        for (Coord x = left + floor_mod(left + y, 2); x <= right; x += 2) {
            visit(shape.columns ? Hex{x, (y - x) / 2} : Hex{(x - y) / 2, y},
                  Point{static_cast<double>(x) * unit.x, static_cast<double>(y) * unit.y});
        }
    }
}

} // namespace

Point tile_stretch(const Document& document) {
    const TileShape* shape = shape_in_use(document);
    return shape != nullptr ? shape->stretch() : Point{1, 1};
}

std::optional<Image> tile_picture(const Document& document, Value tile) {
    const auto* owner = document.tiled ? tiled::tileset_of(document.tiled->tilesets, tile) : nullptr;
    const auto face = owner != nullptr ? owner->second.face(tile_id(tile) - owner->first) : std::nullopt;
    if (!face) {
        return std::nullopt;
    }
    Image picture{face->width, face->height, {}};
    for (int y = 0; y < face->height; ++y) {
        for (int x = 0; x < face->width; ++x) {
            picture.pixels.push_back(face->at(x, y));
        }
    }
    return picture;
}

std::optional<double> tile_spacing(const Document& document) {
    const TileShape* shape = shape_in_use(document);
    const auto shows_tiles = [](const Channel& c) { return c.visible && c.kind == ChannelKind::tile; };
    const auto has_image = [](const auto& entry) { return !entry.second.images.empty(); };
    if (shape == nullptr || std::none_of(document.channels.begin(), document.channels.end(), shows_tiles) ||
        std::none_of(document.tiled->tilesets.begin(), document.tiled->tilesets.end(), has_image)) {
        return std::nullopt;
    }
    return shape->spacing();
}

Point TileSprite::reach() const {
    return {std::abs(across.x) + std::abs(down.x), std::abs(across.y) + std::abs(down.y)};
}

void for_each_sprite(const Document& document, const TileWindow& window,
                     const std::function<void(const TileSprite&)>& visit) {
    const TiledSource& source = *document.tiled;
    const TileShape& shape = *shape_in_use(document);
    const double margin = overhang(source, shape);
    for (const Channel& channel : document.channels) {
        if (!channel.visible) {
            continue;
        }
        const auto own_look = source.styles.find(channel.id);
        const TiledSource::LayerStyle style =
            own_look != source.styles.end() ? own_look->second : TiledSource::LayerStyle{};
        ValueGrid::Reader values(channel.values);
        std::vector<std::pair<Value, TileSprite>> recent(251);
        const auto place = [&](Hex step, Point center) {
            const Value value = values.get(in_layer(window.anchor.cell() + step, window.anchor.layer));
            if (value == no_value) {
                return;
            }
            auto& known = recent[value % recent.size()];
            if (known.first != value) {
                known = {value, value_sprite(source, shape, channel, value)};
                known.second.tint = tinted(known.second.tint, style.tint);
            }
            TileSprite sprite = known.second;
            sprite.center = {sprite.center.x + center.x + style.offset.x,
                             sprite.center.y + center.y + style.offset.y};
            const Point reach = sprite.reach();
            if (sprite.center.x + reach.x > window.low.x && sprite.center.x - reach.x < window.high.x &&
                sprite.center.y + reach.y > window.low.y && sprite.center.y - reach.y < window.high.y) {
                visit(sprite);
            }
        };
        for_each_cell_in(
            shape, {window.low.x - style.offset.x - margin, window.low.y - style.offset.y - margin},
            {window.high.x - style.offset.x + margin, window.high.y - style.offset.y + margin}, place);
    }
}

} // namespace hexscope::io
