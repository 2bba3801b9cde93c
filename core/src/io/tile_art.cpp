#include <hexscope/io/tile_art.hpp>

#include "source_file.hpp"

#include <cmath>
#include <numeric>

namespace hexscope::io {
namespace {

/// How far from its cell a picture is looked for, in cells.
constexpr double max_overhang = 64;

/// Of a repeated image, along each axis. Past it, the copies would be specks.
constexpr double max_repeats = 256;

using VisitSprite = std::function<void(const TileSprite&)>;

/// Centred on the origin.
TileSprite plain_sprite(const TileGrid& grid, Color color) {
    static const Image white = TileGrid{false, {222, 256}, {222, 192}}.hexagon(rgb(0xFFFFFF), rgb(0xFFFFFF));
    const TileFace face{&white, 0, 0, white.width, white.height};
    const Point step = grid.step;
    return grid.columns ? TileSprite{face, {}, {0, step.y / 2}, {step.x * 2 / 3, 0}, color}
                        : TileSprite{face, {}, {step.x / 2, 0}, {0, step.y * 2 / 3}, color};
}

/// Visits the cells whose centres lie in the box, by rising y and then x, which is Tiled's order.
template <typename Visit>
void for_each_cell_in(const TileGrid& grid, Point low, Point high, Visit visit) {
    // In doubled coordinates, which count half steps along the staggered axis.
    const Point unit{grid.step.x / (grid.columns ? 1 : 2), grid.step.y / (grid.columns ? 2 : 1)};
    const auto whole = [](double steps) {
        return static_cast<Coord>(std::clamp(std::floor(steps), -1e12, 1e12));
    };
    const Coord left = whole(low.x / unit.x);
    const Coord right = whole(high.x / unit.x);
    const Coord bottom = whole(high.y / unit.y);
    for (Coord y = whole(low.y / unit.y); y <= bottom; ++y) {
        for (Coord x = left + floor_mod(left + y, 2); x <= right; x += 2) {
            visit(grid.columns ? Hex{x, (y - x) / 2} : Hex{(x - y) / 2, y},
                  Point{static_cast<double>(x) * unit.x, static_cast<double>(y) * unit.y});
        }
    }
}

void visit_if_within(TileSprite sprite, Point moved, const TileWindow& window, const VisitSprite& visit) {
    sprite.center = {sprite.center.x + moved.x, sprite.center.y + moved.y};
    const Point reach = sprite.reach();
    if (sprite.center.x + reach.x > window.low.x && sprite.center.x - reach.x < window.high.x &&
        sprite.center.y + reach.y > window.low.y && sprite.center.y - reach.y < window.high.y) {
        visit(sprite);
    }
}

void visit_channel(const SourceFile& source, const TileGrid& grid, const Channel& channel,
                   const TileWindow& window, const VisitSprite& visit) {
    const double margin =
        std::min(std::max({grid.box.x, grid.box.y, source.overhang}), max_overhang * grid.spacing());
    const auto own_style = source.styles.find(channel.id);
    const auto style = own_style != source.styles.end() ? own_style->second : SourceFile::LayerStyle{};
    ValueGrid::Reader values(channel.values);
    std::vector<std::pair<Value, TileSprite>> recent(251);
    const auto place = [&](Hex step, Point center) {
        const Value value = values.get(in_layer(window.anchor.cell() + step, window.anchor.layer));
        if (value == no_value) {
            return;
        }
        auto& known = recent[value % recent.size()];
        if (known.first != value) {
            known = {value, source.sprite(channel, value).value_or(plain_sprite(grid, channel.color(value)))};
            known.second.tint = tinted(known.second.tint, style.tint);
        }
        visit_if_within(known.second, {center.x + style.offset.x, center.y + style.offset.y}, window, visit);
    };
    for_each_cell_in(grid, {window.low.x - style.offset.x - margin, window.low.y - style.offset.y - margin},
                     {window.high.x - style.offset.x + margin, window.high.y - style.offset.y + margin},
                     place);
}

/// How far to move something at `at` for each of its copies that may reach from `low` to `high`.
std::vector<double> copies_between(double at, double period, double low, double high) {
    if (period == 0) {
        return {0};
    }
    std::vector<double> moves(static_cast<std::size_t>(std::min((high - low) / period + 3, max_repeats)));
    double copy = std::floor((low - at) / period);
    std::ranges::generate(moves, [&] { return copy++ * period; });
    return moves;
}

void visit_scenery(const SourceFile::Scenery& layer, const TileGrid& grid, const TileWindow& window,
                   const VisitSprite& visit) {
    const Point anchor = grid.center(window.anchor.cell());
    for (const TileSprite& sprite : layer.sprites) {
        const Point at{sprite.center.x - anchor.x, sprite.center.y - anchor.y};
        if (layer.repeat.x == 0 && layer.repeat.y == 0) {
            visit_if_within(sprite, {-anchor.x, -anchor.y}, window, visit);
            continue;
        }
        const std::vector<double> across = copies_between(at.x, layer.repeat.x, window.low.x, window.high.x);
        for (const double y : copies_between(at.y, layer.repeat.y, window.low.y, window.high.y)) {
            for (const double x : across) {
                visit_if_within(sprite, {x - anchor.x, y - anchor.y}, window, visit);
            }
        }
    }
}

/// How many of the channels lie under it, now that some may have been moved or deleted.
std::size_t depth_of(const SourceFile::Scenery& layer, const Document& document) {
    std::size_t depth = 0;
    for (const std::uint32_t id : layer.channels_under) {
        if (const Channel* channel = document.channel_with_id(id)) {
            depth = std::max<std::size_t>(depth, channel - document.channels.data() + 1);
        }
    }
    return depth;
}

} // namespace

const TileGrid* grid_in_use(const Document& document) {
    const bool fits = document.source && document.source->grid &&
                      document.source->grid->columns == (document.orientation() == Orientation::flat);
    return fits ? &*document.source->grid : nullptr;
}

Point tile_stretch(const Document& document) {
    const TileGrid* grid = grid_in_use(document);
    return grid != nullptr ? grid->stretch() : Point{1, 1};
}

bool has_tile_pictures(const Document& document, const Channel& channel) {
    return document.source && document.source->has_pictures(channel);
}

std::optional<TileSprite> tile_sprite(const Document& document, const Channel& channel, Value value) {
    return document.source ? document.source->sprite(channel, value) : std::nullopt;
}

std::optional<double> tile_spacing(const Document& document) {
    const TileGrid* grid = grid_in_use(document);
    const auto is_pictured = [&](const Channel& c) { return c.visible && has_tile_pictures(document, c); };
    if (grid == nullptr ||
        (document.source->scenery.empty() && std::ranges::none_of(document.channels, is_pictured))) {
        return std::nullopt;
    }
    return grid->spacing();
}

Point TileSprite::reach() const {
    return {std::abs(across.x) + std::abs(down.x), std::abs(across.y) + std::abs(down.y)};
}

std::vector<TileRules> tile_rules(const Document& document, const Channel& channel) {
    std::vector<TileRules> sets =
        document.source ? document.source->tile_rules(channel) : std::vector<TileRules>();
    std::erase_if(sets, [](const TileRules& rules) { return rules.tiles.empty() || rules.terrains.empty(); });
    return sets;
}

void for_each_sprite(const Document& document, const TileWindow& window, const VisitSprite& visit) {
    const SourceFile& source = *document.source;
    const TileGrid& grid = *grid_in_use(document);
    std::multimap<std::size_t, const SourceFile::Scenery*> by_depth;
    for (const SourceFile::Scenery& layer : source.scenery) {
        if (window.anchor.layer == 0) {
            by_depth.emplace(depth_of(layer, document), &layer);
        }
    }
    auto next = by_depth.begin();
    for (std::size_t depth = 0; depth <= document.channels.size(); ++depth) {
        for (; next != by_depth.end() && next->first == depth; ++next) {
            visit_scenery(*next->second, grid, window, visit);
        }
        if (depth < document.channels.size() && document.channels[depth].visible &&
            row_of(document.channels[depth].kind).colors_cells) {
            visit_channel(source, grid, document.channels[depth], window, visit);
        }
    }
}

std::vector<Site> scenery_corners(const Document& document, std::span<const Site> hull) {
    const TileGrid* grid = grid_in_use(document);
    if (grid == nullptr) {
        return {};
    }
    PlaneBox cells;
    for (const Site site : hull) {
        cells.include(grid->center(site.cell()), grid->box);
    }
    const double far = 2 * std::max(cells.high.x - cells.low.x, cells.high.y - cells.low.y);
    PlaneBox box;
    for (const SourceFile::Scenery& layer : document.source->scenery) {
        for (const TileSprite& sprite : layer.sprites) {
            if (hull.empty() ||
                std::hypot(sprite.center.x - std::midpoint(cells.low.x, cells.high.x),
                           sprite.center.y - std::midpoint(cells.low.y, cells.high.y)) < far) {
                box.include(sprite.center, sprite.reach());
            }
        }
    }
    std::vector<Site> corners;
    for (const Point corner : {box.low, box.high}) {
        if (const std::optional<Hex> cell = std::isfinite(corner.x) ? grid->cell_at(corner) : std::nullopt) {
            corners.push_back(in_layer(*cell, 0));
        }
    }
    return corners;
}

std::vector<SceneryText> scenery_texts(const Document& document, Site anchor) {
    std::vector<SceneryText> texts;
    const TileGrid* grid = grid_in_use(document);
    if (grid == nullptr || anchor.layer != 0) {
        return texts;
    }
    const Point from = grid->center(anchor.cell());
    for (const SourceFile::Scenery& layer : document.source->scenery) {
        for (SceneryText text : layer.texts) {
            text.at = {text.at.x - from.x, text.at.y - from.y};
            texts.push_back(std::move(text));
        }
    }
    return texts;
}

} // namespace hexscope::io
