#include <hexscope/lattice/slicing.hpp>

#include <hexscope/lattice/fcc.hpp>

namespace hexscope {
namespace {

/// Which of a, b, c and d, or of x, y and z, is constant in the family's layers.
std::size_t constant_axis(Family family) {
    switch (family) {
    case Family::a:
    case Family::x: return 0;
    case Family::b:
    case Family::y: return 1;
    case Family::c:
    case Family::z: return 2;
    case Family::d: break;
    }
    return 3;
}

/// A half turn that swaps the family with `a`; it is its own inverse.
Site swap_with_a(Site site, Family family) {
    const auto values = to_fcc(site).values();
    const std::size_t first = constant_axis(family);
    return to_site({values[first], values[first ^ 1U], values[first ^ 2U], values[first ^ 3U]});
}

} // namespace

Site to_slice(Site site, Family family) {
    if (!is_square(family)) {
        return family == Family::a ? site : swap_with_a(site, family);
    }
    const Cubic cubic = to_cubic(to_fcc(site));
    const std::array values{cubic.x, cubic.y, cubic.z};
    const std::size_t axis = constant_axis(family);
    const Coord u = values[(axis + 1) % 3];
    const Coord v = values[(axis + 2) % 3];
    return {floor_half(u + v), floor_half(v - u), values[axis]};
}

Site from_slice(Site in_slice, Family family) {
    if (!is_square(family)) {
        return to_slice(in_slice, family);
    }
    const std::size_t axis = constant_axis(family);
    std::array<Coord, 3> values{};
    values[axis] = in_slice.layer;
    values[(axis + 1) % 3] = in_slice.q - in_slice.r;
    values[(axis + 2) % 3] = in_slice.q + in_slice.r + (in_slice.layer & 1);
    return to_site(to_fcc(Cubic{values[0], values[1], values[2]}));
}

SliceAxes slice_axes(const Stacking& stacking, Family family) {
    assert(family == Family::a || stacking.is_fcc());
    const auto step_to = [&](Site in_slice) { return stacking.offset({}, from_slice(in_slice, family)); };
    const Vector first = step_to({1, 0, 0});
    const Vector second = step_to({0, 1, 0});
    const Vector normal = unit(cross(first, second));
    return {first, second, normal, dot(step_to({0, 0, 1}), normal)};
}

double slice_shift(const Stacking& stacking, Family family, Coord index) {
    return is_square(family) ? static_cast<double>(index & 1) / 2
                             : static_cast<double>(stacking.shift(index)) / 3;
}

} // namespace hexscope
