#include <hexscope/lattice/solid.hpp>

#include <hexscope/progress.hpp>
#include <hexscope/text.hpp>

#include <numbers>
#include <optional>

namespace hexscope {
namespace {

/// A vector in whole numbers: thirds of a cell, and layers.
struct Apart {
    Hex thirds;
    Coord layers = 0;
};

/// Decides in whole numbers which sites are in a solid, so that all its sides are treated alike.
class SolidTest {
public:
    SolidTest(const Solid& solid, const Stacking& stacking)
        : solid_(solid), stacking_(stacking), axis_(apart(solid.to)) {}

    [[nodiscard]] bool contains(Site site) const {
        const Apart at = apart(site);
        const bool has_hollow = solid_.is_hollow && solid_.kind != SolidKind::wall;
        return is_within(at, 0) && !(has_hollow && is_within(at, solid_.thickness));
    }

private:
    [[nodiscard]] Apart apart(Site site) const {
        return {stacking_.thirds(site) - stacking_.thirds(solid_.from), site.layer - solid_.from.layer};
    }

    /// 36 times the scalar product.
    [[nodiscard]] Coord product(Apart a, Apart b) const {
        const auto [u, v] = std::pair(a.thirds, b.thirds);
        return 2 * (u.q * v.q + u.r * v.r + u.s() * v.s()) +
               (stacking_.is_prism() ? 36 : 24) * a.layers * b.layers;
    }

    /// 36 times the square of a radius of so many half diameters; nothing is within a negative one.
    static Coord reach(Coord halves) { return halves < 0 ? -1 : 9 * halves * halves; }

    [[nodiscard]] bool is_near_line(Apart at, Apart axis, Coord limit) const {
        const Coord along = product(at, axis);
        return (product(at, at) - limit) * product(axis, axis) <= along * along;
    }

    [[nodiscard]] bool is_in_box(Hex at, Coord inset) const {
        // x is in sixths, and r in thirds of a row, of which 3.47 make a diameter.
        const auto is_between = [](Coord value, Coord end, Coord margin) {
            return value >= std::min<Coord>(end, 0) - margin && value <= std::max<Coord>(end, 0) + margin;
        };
        const Hex end = axis_.thirds;
        return is_between(2 * at.q + at.r, 2 * end.q + end.r, 3 - 6 * inset) &&
               is_between(at.r, end.r, 1 - (inset * 347 + 50) / 100);
    }

    /// A step is 1 long, so one that crosses the middle line has an end within a half of it.
    [[nodiscard]] bool is_in_wall(Hex thirds) const {
        const Apart at{thirds};
        const Apart axis{axis_.thirds};
        const Coord along = product(at, axis);
        if (along > 0 && along < product(axis, axis)) {
            return is_near_line(at, axis, reach(solid_.thickness));
        }
        const Apart from_end{along <= 0 ? thirds : thirds - axis.thirds};
        return product(from_end, from_end) <= reach(solid_.thickness);
    }

    [[nodiscard]] bool is_in_cylinder(Apart at, Coord inset) const {
        // Any point is within 0.77 of a site, so the thinnest cylinder has no break.
        const Coord limit = std::max<Coord>(reach(2 * (solid_.radius - inset) + 1), inset == 0 ? 21 : -1);
        const Apart axis = solid_.from == solid_.to ? Apart{{3, 0}} : axis_;
        const Coord along = product(at, axis);
        const Coord beyond = std::max({Coord{0}, -along, along - product(axis_, axis_)});
        return beyond * beyond <= reach(1) * product(axis, axis) && is_near_line(at, axis, limit);
    }

    [[nodiscard]] bool is_within(Apart at, Coord inset) const {
        switch (solid_.kind) {
        case SolidKind::box: return is_in_box(at.thirds, inset);
        case SolidKind::wall: return is_in_wall(at.thirds);
        case SolidKind::cylinder: return is_in_cylinder(at, inset);
        case SolidKind::column:
            // The thinnest takes in the three hollows over its axis.
            return product({at.thirds}, {at.thirds}) <=
                   std::max<Coord>(reach(2 * (solid_.radius - inset) + 1), inset == 0 ? 12 : -1);
        case SolidKind::ball: break;
        }
        // Is it `inset` or more inside the surface? Both sides are squared twice, to be rid of the roots.
        const Coord slack = product(axis_, axis_) - product(at, at) - 36 * inset * inset;
        return slack >= 0 && slack * slack >= 144 * inset * inset * product(at, at);
    }

    const Solid& solid_;
    const Stacking& stacking_;
    Apart axis_;
};

bool is_upright(SolidKind kind) { return kind != SolidKind::ball && kind != SolidKind::cylinder; }

/// Every site is within `margin` of the line from `Solid::from` to `end`; of a box, within its bounds.
struct Spine {
    Vector end;
    double margin;
};

Spine spine_of(const Solid& solid, const Stacking& stacking) {
    const Vector end = stacking.offset(solid.from, solid.to);
    const auto radius = static_cast<double>(solid.radius);
    switch (solid.kind) {
    case SolidKind::box: return {{end.x, end.y, 0}, 0.5};
    case SolidKind::wall: return {{end.x, end.y, 0}, static_cast<double>(solid.thickness) / 2};
    case SolidKind::column: return {{}, radius + 0.6};
    case SolidKind::ball: return {{}, length(end)};
    case SolidKind::cylinder: break;
    }
    return {end, radius + 1};
}

double volume_of(const Solid& solid, const Stacking& stacking) {
    const auto [end, margin] = spine_of(solid, stacking);
    const double disc = std::numbers::pi * margin * margin;
    if (!is_upright(solid.kind)) {
        return disc * (solid.kind == SolidKind::ball ? 4 * margin / 3 : length(end) + 1);
    }
    const double base = solid.kind == SolidKind::box ? (std::abs(end.x) + 1) * (std::abs(end.y) + 1)
                                                     : disc + 2 * margin * length(end);
    return base * static_cast<double>(magnitude(solid.height)) * stacking.layer_spacing();
}

/// The whole numbers n with `n * pitch` from `low` to `high`, and one more at each end.
std::pair<Coord, Coord> steps_between(double low, double high, double pitch) {
    return {static_cast<Coord>(std::floor(low / pitch)) - 1, static_cast<Coord>(std::ceil(high / pitch)) + 1};
}

/// The x of the part of the spine that a row can be near; empty if there is none.
std::optional<std::pair<double, double>> span_beside(Spine spine, Vector row) {
    std::pair<double, double> shares{0, 1};
    for (const auto axis : {&Vector::y, &Vector::z}) {
        const double end = std::abs(spine.end.*axis) < 1e-9 ? 1e-9 : spine.end.*axis;
        const double first = (row.*axis - spine.margin - 0.01) / end;
        const double second = (row.*axis + spine.margin + 0.01) / end;
        shares = {std::max(shares.first, std::min(first, second)),
                  std::min(shares.second, std::max(first, second))};
    }
    if (shares.first > shares.second) {
        return std::nullopt;
    }
    return std::minmax({shares.first * spine.end.x, shares.second * spine.end.x});
}

} // namespace

Status check_solid(const Solid& solid, const Stacking& stacking) {
    if (!in_range(solid.from) || !in_range(solid.to)) {
        return Error::of(ErrorCode::out_of_range, "the solid begins or ends beyond the range of cells");
    }
    if (solid.height == 0 || solid.radius < 0 || solid.thickness < 1) {
        return Error::of(ErrorCode::out_of_range,
                         "a solid needs a height, a radius of 0 or more, and a thickness of 1 or more");
    }
    constexpr Coord most = Solid::max_reach;
    if (solid.height < -most || std::max({solid.height, solid.radius, solid.thickness}) > most ||
        length(stacking.offset(solid.from, solid.to)) > most) {
        return Error::of(ErrorCode::too_large,
                         "too large: no measure of a solid may pass " + count_of(most, "cell"));
    }
    if (volume_of(solid, stacking) > Solid::max_sites * stacking.layer_spacing() * std::numbers::sqrt3 / 2) {
        return Error::of(ErrorCode::too_large,
                         "too large: the limit is " + count_of(Solid::max_sites, "site"));
    }
    return Success{};
}

void for_each_site(const Solid& solid, const Stacking& stacking, const std::function<void(Site)>& visit) {
    assert(check_solid(solid, stacking));
    const SolidTest test(solid, stacking);
    const Spine spine = spine_of(solid, stacking);
    const auto [end, margin] = spine;
    const auto along = [&, reach = margin](double to, double pitch) {
        return steps_between(std::min(to, 0.0) - reach, std::max(to, 0.0) + reach, pitch);
    };
    const std::pair<Coord, Coord> layers =
        is_upright(solid.kind)
            ? std::pair(std::min<Coord>(solid.height + 1, 0), std::max<Coord>(solid.height - 1, 0))
            : along(end.z, stacking.layer_spacing());
    const auto [first_row, last_row] = along(end.y, std::numbers::sqrt3 / 2);
    for (Coord layer = layers.first; layer <= layers.second; ++layer) {
        for (Coord r = first_row; r <= last_row; ++r) {
            checkpoint(8);
            const Site start = solid.from + Site{0, r, layer};
            Vector row = stacking.offset(solid.from, start);
            row.z = is_upright(solid.kind) ? 0 : row.z;
            const auto span = solid.kind == SolidKind::box ? std::optional(std::minmax({0.0, end.x}))
                                                           : span_beside(spine, row);
            const auto [first, last] =
                span ? steps_between(span->first - margin - row.x, span->second + margin - row.x, 1)
                     : std::pair<Coord, Coord>{0, -1};
            for (Site site = start + Hex{first, 0}; site.q <= start.q + last; ++site.q) {
                if (test.contains(site)) {
                    visit(site);
                }
            }
        }
    }
}

} // namespace hexscope
