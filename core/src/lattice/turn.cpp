#include <hexscope/lattice/turn.hpp>

#include <hexscope/hex/rotation.hpp>
#include <hexscope/lattice/slicing.hpp>
#include <hexscope/text.hpp>

#include <numbers>

namespace hexscope {
namespace {

std::optional<Site> turn_in_layers(const Stacking& stacking, Site site, Coord sixths, Site pivot) {
    const Hex turned = rotate(stacking.thirds(site), sixths, stacking.thirds(pivot));
    const Hex whole = turned - stacking.thirds({0, 0, site.layer});
    if (whole.q % 3 != 0 || whole.r % 3 != 0) {
        return std::nullopt;
    }
    return Site{whole.q / 3, whole.r / 3, site.layer};
}

/// The hexagonal family that the axis is normal to, and +1 or -1 for the end that it points to.
std::pair<Family, Coord> hexagonal_family(Cubic direction) {
    const Coord end = direction.x * direction.y * direction.z;
    const Cubic positive{direction.x * end, direction.y * end, direction.z * end};
    const auto match = std::find_if(lattice_axes.begin(), lattice_axes.end(),
                                    [&](const LatticeAxis& axis) { return axis.direction == positive; });
    return {families[match - lattice_axes.begin()], end};
}

/// Rodrigues' formula, which stays in whole numbers for these axes.
Cubic turn_once(Cubic v, const LatticeAxis& axis) {
    const Cubic n = axis.direction;
    const Coord along = n.x * v.x + n.y * v.y + n.z * v.z;
    const Cubic rest = axis.degrees == 180
                           ? Cubic{-v.x, -v.y, -v.z}
                           : Cubic{n.y * v.z - n.z * v.y, n.z * v.x - n.x * v.z, n.x * v.y - n.y * v.x};
    return {along * n.x + rest.x, along * n.y + rest.y, along * n.z + rest.z};
}

std::string direction_text(Cubic n) {
    return std::to_string(n.x) + ',' + std::to_string(n.y) + ',' + std::to_string(n.z);
}

} // namespace

Result<LatticeAxis> find_axis(std::string_view text) {
    std::string wanted = fold_name(text);
    std::erase_if(wanted,
                  [](char c) { return std::string_view(" ()[]+").find(c) != std::string_view::npos; });
    const std::string backwards(wanted.rbegin(), wanted.rend());
    for (const LatticeAxis& axis : lattice_axes) {
        if (wanted == axis.name || backwards == axis.name || wanted == direction_text(axis.direction)) {
            return axis;
        }
        const Cubic opposite{-axis.direction.x, -axis.direction.y, -axis.direction.z};
        if (wanted == direction_text(opposite)) {
            return LatticeAxis{axis.name, opposite, axis.degrees};
        }
    }
    return Error::of(ErrorCode::unknown_name,
                     "unknown axis " + quote(text) +
                         "; choose a, b, c or d (120°), x, y or z (90°), ab, ac, ad, bc, bd or cd (180°), "
                         "or a cubic direction such as 1,1,1");
}

Vector axis_vector(const LatticeAxis& axis) {
    const auto [x, y, z] = axis.direction;
    return unit(Stacking::fcc().position(to_site(to_fcc(Cubic{2 * x, 2 * y, 2 * z}))));
}

std::optional<Site> turn_site(const Stacking& stacking, Site site, Turn turn, Site pivot) {
    assert(turn.degrees % turn.step() == 0 && (turn.axis == layer_axis || stacking.is_fcc()));
    const Coord steps = floor_mod(turn.degrees, 360) / turn.step();
    if (turn.axis.degrees == 120) {
        const auto [family, end] = hexagonal_family(turn.axis.direction);
        const auto turned =
            turn_in_layers(stacking, to_slice(site, family), steps * end, to_slice(pivot, family));
        return turned ? std::optional(from_slice(*turned, family)) : std::nullopt;
    }
    Cubic relative = to_cubic(to_fcc(site) - to_fcc(pivot));
    for (Coord i = 0; i < steps; ++i) {
        relative = turn_once(relative, turn.axis);
    }
    return to_site(to_fcc(pivot) + to_fcc(relative));
}

Vector turn_vector(Vector offset, const LatticeAxis& axis, double degrees) {
    const Vector n = axis_vector(axis);
    const double angle = degrees * std::numbers::pi / 180;
    const Vector along = n * dot(n, offset);
    return along + (offset - along) * std::cos(angle) + cross(n, offset) * std::sin(angle);
}

} // namespace hexscope
