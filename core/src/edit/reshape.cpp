#include <hexscope/edit/reshape.hpp>

#include <hexscope/edit/channels.hpp>
#include <hexscope/edit/links.hpp>
#include <hexscope/hex/shapes.hpp>
#include <hexscope/map/extent.hpp>
#include <hexscope/map/palettes.hpp>
#include <hexscope/map/visit.hpp>
#include <hexscope/text.hpp>

#include <algorithm>
#include <variant>

namespace hexscope {
namespace {

using MapOutline = std::variant<CubeRange, OffsetRange>;

Stagger stagger_of(const Document& document) { return document.convention->rectangle_stagger(document.top); }

/// The columns and rows that hold the sites. `for_each` visits them.
template <typename ForEach>
OffsetRange offset_bounds(Stagger stagger, ForEach for_each) {
    OffsetRange bounds{{}, {}, stagger};
    for_each([&](Site site) {
        const auto [x, y] = to_offset(site.cell(), stagger);
        const auto with = [](Interval span, Coord n) {
            return span.size() == 0 ? Interval{n, n}
                                    : Interval{std::min(span.first, n), std::max(span.last, n)};
        };
        bounds = {with(bounds.x, x), with(bounds.y, y), stagger};
    });
    return bounds;
}

std::optional<MapRectangle> rectangle_of(const Document& document, const OffsetRange& range) {
    return document.convention->is_plain_offset()
               ? std::optional(MapRectangle{range.x.first, range.y.first, range.x.size(), range.y.size()})
               : std::nullopt;
}

/// `corner` is the top left, or a hexagon's centre.
MapOutline outline_of(const MapPlan& plan, Hex corner, Stagger stagger) {
    switch (plan.shape) {
    case MapShape::hexagon: return hexagon(corner, plan.width);
    case MapShape::rhombus: return rhombus(corner, corner + Hex{plan.width - 1, plan.height - 1});
    case MapShape::triangle: return triangle(corner, plan.width);
    case MapShape::rectangle: break;
    }
    const auto [x, y] = to_offset(corner, stagger);
    return OffsetRange{{x, x + plan.width - 1}, {y, y + plan.height - 1}, stagger};
}

template <typename Visit>
void for_each_in_outline(const MapOutline& outline, Interval layers, Visit visit) {
    for (Coord layer = layers.first; layer <= layers.last; ++layer) {
        std::visit(
            [&](const auto& cells) {
                for (const Hex cell : cells) {
                    visit(in_layer(cell, layer));
                }
            },
            outline);
    }
}

template <typename Keeps>
void keep_only(Document& document, Keeps keeps) {
    for (Channel& channel : document.channels) {
        const ValueGrid before = channel.values;
        ValueGrid::Writer writer(channel.values);
        before.for_each([&](Site site, Value) {
            if (!keeps(site)) {
                writer.set(site, no_value);
            }
        });
    }
    std::erase_if(document.markers, [&](const Marker& marker) { return !keeps(marker.site); });
    keep_links(document, keeps);
}

Value commonest_value(const Channel& channel) {
    std::map<Value, Coord> counts;
    channel.values.for_each([&](Site, Value value) { ++counts[value]; });
    const auto most =
        std::max_element(counts.begin(), counts.end(), [](auto a, auto b) { return a.second < b.second; });
    return most == counts.end() ? no_value : most->first;
}

/// The tightest bounds on q, r and s.
CubeRange cube_bounds(std::span<const Site> hull) {
    const auto span = [&](auto of) {
        const auto [low, high] =
            std::minmax_element(hull.begin(), hull.end(), [&](Site a, Site b) { return of(a) < of(b); });
        return hull.empty() ? Interval{} : Interval{of(*low), of(*high)};
    };
    return {span([](Site p) { return p.q; }), span([](Site p) { return p.r; }),
            span([](Site p) { return p.cell().s(); })};
}

} // namespace

Result<Coord> count_cells(const MapPlan& plan) {
    const bool has_height = plan.shape == MapShape::rectangle || plan.shape == MapShape::rhombus;
    const Coord height = has_height ? plan.height : 1;
    if (std::min({plan.width, height, plan.layers}) < 1) {
        return Error::of(ErrorCode::out_of_range, "each size must be at least 1");
    }
    const Error too_large =
        Error::of(ErrorCode::too_large, "too large: the limit is " + count_of(MapPlan::max_cells, "cell"));
    // A thin map takes a whole chunk for every 32 cells of its length.
    if (std::max({plan.width, height, plan.layers}) > 65'536) {
        return Error::of(ErrorCode::too_large, "too large: the limit is 65,536 cells a side");
    }
    const Coord per_layer =
        std::visit([](const auto& cells) { return cells.size(); }, outline_of(plan, {}, {}));
    if (std::max(per_layer, 16 * plan.width) * plan.layers > MapPlan::max_cells) {
        return too_large;
    }
    return per_layer * plan.layers;
}

Result<Document> new_map(const MapPlan& plan) {
    HEXSCOPE_CHECK(count_cells(plan));
    Document document{.stacking = plan.stacking, .top = plan.top};
    if (plan.layers > 1) {
        document.convention = &convention("site");
    } else if (plan.shape == MapShape::rectangle) {
        document.convention = &offset_convention(stagger_of(document));
        document.rectangle = MapRectangle{0, 0, plan.width, plan.height};
    }
    Channel& terrain = add_empty_channel(document, ChannelKind::category);
    const PaletteSet& set = palette_sets()[plan.palette_set];
    terrain.palette = std::make_shared<Palette>(set.terrains);
    const Value ground = terrain.value_named(set.ground);
    ValueGrid::Writer writer(terrain.values);
    for_each_in_outline(outline_of(plan, {}, stagger_of(document)), {0, plan.layers - 1},
                        [&](Site site) { writer.set(site, ground); });
    return document;
}

Status resize_map(Document& document, const MapPlan& plan) {
    HEXSCOPE_CHECK(count_cells(plan));
    Document whole = document;
    for (Channel& channel : whole.channels) {
        channel.visible = true;
    }
    const std::vector<Site> hull = hull_sites(whole);
    const SiteBox box = bounding_box(hull).value_or(SiteBox{});
    const Stagger stagger = stagger_of(document);
    OffsetRange old_rectangle = offset_bounds(stagger, [&](auto visit) { for_each_filled(whole, visit); });
    if (const std::optional<MapRectangle>& rectangle = document.rectangle) {
        old_rectangle = {{rectangle->x, rectangle->x + rectangle->width - 1},
                         {rectangle->y, rectangle->y + rectangle->height - 1},
                         stagger};
    }
    Hex corner = plan.shape == MapShape::hexagon ? box.middle().cell() : box.low.cell();
    if (plan.shape == MapShape::rectangle) {
        corner = from_offset({old_rectangle.x.first, old_rectangle.y.first}, stagger);
    }
    const MapOutline outline = outline_of(plan, corner, stagger);
    const Interval layers{box.low.layer, box.low.layer + plan.layers - 1};
    const Value filler = document.channels.empty() ? no_value : commonest_value(document.channels.front());
    keep_only(document, [&](Site site) {
        return layers.contains(site.layer) &&
               std::visit([&](const auto& cells) { return cells.contains(site.cell()); }, outline);
    });
    if (filler != no_value) {
        // Holes within the old bounds were made on purpose.
        const CubeRange old_hexagon = cube_bounds(hull);
        ValueGrid::Writer writer(document.channels.front().values);
        for_each_in_outline(outline, layers, [&](Site site) {
            const bool is_old = site.layer <= box.high.layer && old_hexagon.contains(site.cell()) &&
                                (old_rectangle.contains(site.cell()) || whole.top_channel(site) != nullptr);
            if (!is_old && in_range(site)) {
                writer.set(site, filler);
            }
        });
    }
    const auto* range = std::get_if<OffsetRange>(&outline);
    document.rectangle = range != nullptr ? rectangle_of(document, *range) : std::nullopt;
    return Success{};
}

Status crop_map(Document& document, std::span<const Site> sites) {
    if (sites.empty()) {
        return Error::of(ErrorCode::empty, "select the cells to keep first");
    }
    ValueGrid kept;
    ValueGrid::Writer writer(kept);
    for (const Site site : sites) {
        writer.set(site, 1);
    }
    ValueGrid::Reader reader(kept);
    keep_only(document, [&](Site site) { return reader.get(site) != no_value; });
    if (document.rectangle) {
        document.rectangle = rectangle_of(document, offset_bounds(stagger_of(document), [&](auto visit) {
                                              std::for_each(sites.begin(), sites.end(), visit);
                                          }));
    }
    return Success{};
}

} // namespace hexscope
