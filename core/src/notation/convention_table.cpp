#include <hexscope/notation/convention.hpp>

#include <hexscope/hex/ring.hpp>
#include <hexscope/hex/stagger.hpp>
#include <hexscope/hex/wobble.hpp>
#include <hexscope/lattice/fcc.hpp>
#include <hexscope/text.hpp>

namespace hexscope {
namespace {

using Numbers = const Coordinates&;
using Total = SumRule::Total;

/// A pair of functions that undo each other.
struct Mapping {
    Coordinates (*write)(Site);
    Site (*read)(Numbers);
};

/// Axial is `(A·x + B·y, C·x + D·y)`. The determinant must be 1.
template <Coord A, Coord B, Coord C, Coord D>
constexpr Mapping linear() {
    static_assert(A * D - B * C == 1);
    return {[](Site p) {
                return Coordinates{D * p.q - B * p.r, A * p.r - C * p.q};
            },
            [](Numbers n) {
                return Site{A * n[0] + B * n[1], C * n[0] + D * n[1]};
            }};
}

template <Stagger Which>
constexpr Mapping staggered() {
    return {[](Site p) {
                const ColumnRow place = to_offset(p.cell(), Which);
                return Coordinates{place.x, place.y};
            },
            [](Numbers n) {
                return in_layer(from_offset({n[0], n[1]}, Which), 0);
            }};
}

/// `Parity` is that of y + w.
template <Coord Parity>
constexpr Mapping wobbling() {
    return {[](Site p) {
                const Wobble form = to_wobble(to_triplex(p.cell()) + Triplex{Parity, 0});
                return Coordinates{form.x, form.y, form.w};
            },
            [](Numbers n) {
                return in_layer(from_wobble({n[0], n[1], n[2] - Parity}), 0);
            }};
}

// clang-format off
constexpr Mapping axial_map = linear<1, 0, 0, 1>();
constexpr Mapping cube_map{
    [](Site p) { return Coordinates{p.q, p.r, p.cell().s()}; },
    axial_map.read};
constexpr Mapping doubled_width_map{
    [](Site p) { return Coordinates{2 * p.q + p.r, p.r}; },
    [](Numbers n) { return Site{(n[0] - n[1]) / 2, n[1]}; }};
constexpr Mapping doubled_height_map{
    [](Site p) { return Coordinates{p.q, 2 * p.r + p.q}; },
    [](Numbers n) { return Site{n[0], (n[1] - n[0]) / 2}; }};
constexpr Mapping triplex_map{
    [](Site p) { const Triplex t = to_triplex(p.cell()); return Coordinates{t.real, t.surd}; },
    [](Numbers n) { return in_layer(from_triplex({n[0], n[1]}), 0); }};
constexpr Mapping ring_map{
    [](Site p) { const RingPosition at = to_ring(p.cell()); return Coordinates{at.ring, at.position}; },
    [](Numbers n) { return in_layer(from_ring({n[0], n[1]}), 0); }};
constexpr Mapping spiral_map{
    [](Site p) { return Coordinates{to_spiral(p.cell())}; },
    [](Numbers n) { return in_layer(from_spiral(n[0]), 0); }};
constexpr Mapping unity_point_map{
    [](Site p) { return Coordinates{p.q - ceil_half(-p.r), -p.r}; },
    [](Numbers n) { return Site{n[0] + ceil_half(n[1]), -n[1]}; }};
constexpr Mapping unity_flat_map{
    [](Site p) { return Coordinates{-p.r - ceil_half(p.q), p.q}; },
    [](Numbers n) { return Site{n[1], -n[0] - ceil_half(n[1])}; }};
constexpr Mapping site_map{
    [](Site p) { return Coordinates{p.q, p.r, p.layer}; },
    [](Numbers n) { return Site{n[0], n[1], n[2]}; }};
constexpr Mapping fcc_map{
    [](Site p) { const Fcc f = to_fcc(p); return Coordinates{f.a, f.b, f.c, f.d}; },
    [](Numbers n) { return to_site({n[0], n[1], n[2], n[3]}); }};
constexpr Mapping cubic_map{
    [](Site p) { const Cubic c = to_cubic(to_fcc(p)); return Coordinates{c.x, c.y, c.z}; },
    [](Numbers n) { return to_site(to_fcc(Cubic{n[0], n[1], n[2]})); }};
// clang-format on

Status check_wobble(Numbers n) {
    if (n[2] != 0 && n[2] != 1) {
        return Error{"w must be 0 or 1, the half of the column that the cell sits in"};
    }
    return Success{};
}

Status check_ring(Numbers n) {
    if (n[0] < 0) {
        return Error{"the ring is out of range: rings count up from 0"};
    }
    if (n[1] < 0 || n[1] >= ring_size(n[0])) {
        return Error{"the position is out of range: ring " + std::to_string(n[0]) + " has positions 0 to " +
                     std::to_string(ring_size(n[0]) - 1)};
    }
    return Success{};
}

Status check_spiral(Numbers n) {
    if (n[0] < 0 || n[0] >= board_size(max_coordinate)) {
        return Error{"out of range: spiral indexes run from 0 to " +
                     with_commas(board_size(max_coordinate) - 1)};
    }
    return Success{};
}

using Axes = ShortList<std::string_view, 4>;
using Top = std::optional<Orientation>;

constexpr Axes xy{"x", "y"};
constexpr Top pointy = Orientation::pointy;
constexpr Top flat = Orientation::flat;
constexpr Top either = std::nullopt;

constexpr Convention plane(std::string_view name, std::string_view summary, Axes axes, Top top, Mapping map,
                           SumRule rule = {}, Status (*check)(Numbers) = nullptr) {
    return {name, summary, ConventionGroup::plane, axes, top, rule, map.write, map.read, check};
}

constexpr Convention engine(std::string_view name, std::string_view summary, Top top, Mapping map) {
    return {name, summary, ConventionGroup::engine, xy, top, {}, map.write, map.read};
}

constexpr Convention lattice(std::string_view name, std::string_view summary, Axes axes, Mapping map,
                             SumRule rule = {}) {
    return {name, summary, ConventionGroup::lattice, axes, either, rule, map.write, map.read};
}

constexpr std::string_view godot_h = "Godot 4 TileSet with a horizontal offset axis";
constexpr std::string_view godot_v = "Godot 4 TileSet with a vertical offset axis";

constexpr std::array convention_table{
    plane("axial", "Two axes 60° apart", {"q", "r"}, either, axial_map),
    plane("cube", "Axial with a third axis; the three sum to 0", {"q", "r", "s"}, either, cube_map,
          {Total::zero}),
    plane("odd-r", "Rows; odd ones are pushed right", xy, pointy, staggered<Stagger::odd_r>()),
    plane("even-r", "Rows; even ones are pushed right", xy, pointy, staggered<Stagger::even_r>()),
    plane("odd-q", "Columns; odd ones are pushed down", xy, flat, staggered<Stagger::odd_q>()),
    plane("even-q", "Columns; even ones are pushed down", xy, flat, staggered<Stagger::even_q>()),
    plane("doubled-width", "Rows; x counts half cells", xy, pointy, doubled_width_map, {Total::even}),
    plane("doubled-height", "Columns; y counts half cells", xy, flat, doubled_height_map, {Total::even}),
    plane("triplex", "The number R + S·f, where f = √3·i", {"R", "S"}, pointy, triplex_map, {Total::even}),
    plane("wobble", "Column, row upward, and half of the column", {"x", "y", "w"}, pointy, wobbling<0>(),
          {Total::even, 1}, check_wobble),
    plane("wobble-odd", "Wobble with the other rows shifted", {"x", "y", "w"}, pointy, wobbling<1>(),
          {Total::odd, 1}, check_wobble),
    plane("ring", "Steps from the origin, and the position clockwise", {"ring", "position"}, either, ring_map,
          {}, check_ring),
    plane("spiral", "One index, ring after ring", {"index"}, either, spiral_map, {}, check_spiral),
    lattice("site", "Axial, and the layer", {"q", "r", "layer"}, site_map),
    lattice("fcc", "One coordinate per family of hexagonal layers", {"a", "b", "c", "d"}, fcc_map,
            {Total::zero}),
    lattice("fcc-cubic", "One coordinate per family of square layers", {"x", "y", "z"}, cubic_map,
            {Total::even}),
    engine("unity-point", "Unity point-top Tilemap; y runs up", pointy, unity_point_map),
    engine("unity-flat", "Unity flat-top Tilemap; x runs up", flat, unity_flat_map),
    engine("wesnoth", "Battle for Wesnoth, as shown in the game", flat, staggered<Stagger::even_q>()),
    engine("godot-h-stacked", godot_h, pointy, staggered<Stagger::odd_r>()),
    engine("godot-h-stacked-offset", godot_h, pointy, staggered<Stagger::even_r>()),
    engine("godot-h-stairs-right", godot_h, pointy, axial_map),
    engine("godot-h-stairs-down", godot_h, pointy, linear<0, -1, 1, 2>()),
    engine("godot-h-diamond-right", godot_h, pointy, linear<1, 0, -1, 1>()),
    engine("godot-h-diamond-down", godot_h, pointy, linear<0, -1, 1, 1>()),
    engine("godot-v-stacked", godot_v, flat, staggered<Stagger::odd_q>()),
    engine("godot-v-stacked-offset", godot_v, flat, staggered<Stagger::even_q>()),
    engine("godot-v-stairs-right", godot_v, flat, linear<2, 1, -1, 0>()),
    engine("godot-v-stairs-down", godot_v, flat, axial_map),
    engine("godot-v-diamond-right", godot_v, flat, linear<1, 1, -1, 0>()),
    engine("godot-v-diamond-down", godot_v, flat, linear<1, -1, 0, 1>()),
};

} // namespace

std::span<const Convention> conventions() { return convention_table; }

} // namespace hexscope
