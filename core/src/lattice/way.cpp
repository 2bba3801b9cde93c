#include <hexscope/lattice/way.hpp>

#include <numbers>

namespace hexscope {

Site plumb(const Stacking& stacking, Site site, Coord layer) {
    // A, B and C at one q and r lie in a slanting row. With C one cell back, they make a triangle.
    const auto back = [&](Coord each) -> Coord { return stacking.shift(each) == 2 ? 1 : 0; };
    return {site.q + back(site.layer) - back(layer), site.r, layer};
}

Way Way::nearest(Vector toward) {
    if (std::abs(toward.z) >= std::hypot(toward.x, toward.y)) {
        return {toward.z < 0 ? -1 : 1};
    }
    return {0, floor_mod(std::llround(std::atan2(toward.y, toward.x) * 6 / std::numbers::pi), 12)};
}

Vector Way::vector() const {
    const double angle = static_cast<double>(twelfth) * std::numbers::pi / 6;
    return rise != 0 ? Vector{0, 0, static_cast<double>(rise)} : Vector{std::cos(angle), std::sin(angle), 0};
}

double Way::pace(const Stacking& stacking) const {
    if (rise != 0) {
        return stacking.layer_spacing();
    }
    return is_even(twelfth) ? 1 : std::numbers::sqrt3 / 2;
}

Site slide(const Stacking& stacking, Site site, Way way, Coord steps) {
    if (way.rise != 0) {
        return plumb(stacking, site, site.layer + way.rise * steps);
    }
    // Opposite ways share their lines.
    const Coord ahead = way.twelfth < 6 ? steps : -steps;
    const Hex left = direction(way.twelfth % 6 / 2);
    if (is_even(way.twelfth)) {
        return site + left * ahead;
    }
    const Hex right = direction(way.twelfth % 6 / 2 + 1);
    const Hex along_row = left - right;
    const Coord row = along_row.q * site.r - along_row.r * site.q;
    const Coord lefts = is_even(row) ? ceil_half(ahead) : floor_half(ahead);
    return site + left * lefts + right * (ahead - lefts);
}

} // namespace hexscope
