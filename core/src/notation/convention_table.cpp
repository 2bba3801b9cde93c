#include <hexscope/notation/convention.hpp>

#include <hexscope/hex/ring.hpp>
#include <hexscope/hex/stagger.hpp>
#include <hexscope/hex/wobble.hpp>
#include <hexscope/lattice/fcc.hpp>
#include <hexscope/text.hpp>

#include <algorithm>

namespace hexscope {
namespace {

using Numbers = const Coordinates&;
using Total = SumRule::Total;

constexpr std::optional<Stagger> no_stagger;
constexpr bool y_runs_up = true;

/// A pair of functions that undo each other, and what is true of every convention that uses them.
struct Mapping {
    Coordinates (*write)(Site);
    Site (*read)(Numbers);
    Numbering numbering = Numbering::other_axes;
    std::optional<Stagger> stagger{};
    bool y_up = false;
    std::size_t y_axis = 1;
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
            },
            A == 1 && B == 0 && C == 0 ? Numbering::axial : Numbering::other_axes};
}

enum class Rows { down, up, up_and_first };

template <Stagger Which, Rows Counted = Rows::down>
constexpr Mapping staggered() {
    constexpr Coord sign = Counted == Rows::down ? 1 : -1;
    constexpr std::size_t y_axis = Counted == Rows::up_and_first ? 0 : 1;
    return {.write =
                [](Site p) {
                    const auto [column, row] = to_offset(p.cell(), Which);
                    return y_axis == 1 ? Coordinates{column, sign * row} : Coordinates{sign * row, column};
                },
            .read =
                [](Numbers n) {
                    return in_layer(from_offset({n[1 - y_axis], sign * n[y_axis]}, Which), 0);
                },
            .numbering = Numbering::offset,
            .stagger = Which,
            .y_up = sign < 0,
            .y_axis = y_axis};
}

/// `Parity` is that of y + w.
template <Coord Parity>
constexpr Mapping wobbling() {
    return {[](Site p) {
                const Wobble at = to_wobble(to_triplex(p.cell()) + Triplex{Parity, 0});
                return Coordinates{at.x, at.y, at.w};
            },
            [](Numbers n) {
                return in_layer(from_wobble({n[0], n[1], n[2] - Parity}), 0);
            },
            Numbering::wobble, no_stagger, y_runs_up};
}

// clang-format off
constexpr Mapping axial_map = linear<1, 0, 0, 1>();
constexpr Mapping cube_map{
    [](Site p) { return Coordinates{p.q, p.r, p.cell().s()}; },
    axial_map.read,
    Numbering::cube};
constexpr Mapping doubled_width_map{
    [](Site p) { return Coordinates{2 * p.q + p.r, p.r}; },
    [](Numbers n) { return Site{(n[0] - n[1]) / 2, n[1]}; }};
constexpr Mapping doubled_height_map{
    [](Site p) { return Coordinates{p.q, 2 * p.r + p.q}; },
    [](Numbers n) { return Site{n[0], (n[1] - n[0]) / 2}; }};
constexpr Mapping triplex_map{
    [](Site p) { const Triplex t = to_triplex(p.cell()); return Coordinates{t.real, t.surd}; },
    [](Numbers n) { return in_layer(from_triplex({n[0], n[1]}), 0); },
    Numbering::other_axes, no_stagger, y_runs_up};
constexpr Mapping ring_map{
    [](Site p) { const RingPosition at = to_ring(p.cell()); return Coordinates{at.ring, at.position}; },
    [](Numbers n) { return in_layer(from_ring({n[0], n[1]}), 0); },
    Numbering::rings};
constexpr Mapping spiral_map{
    [](Site p) { return Coordinates{to_spiral(p.cell())}; },
    [](Numbers n) { return in_layer(from_spiral(n[0]), 0); },
    Numbering::rings};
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
        return Error::of(ErrorCode::out_of_range,
                         "w must be 0 or 1, the half of the column that the cell sits in");
    }
    return Success{};
}

Status check_ring(Numbers n) {
    if (n[0] < 0) {
        return Error::of(ErrorCode::out_of_range, "the ring is out of range: rings count up from 0");
    }
    if (n[1] < 0 || n[1] >= ring_size(n[0])) {
        return Error::of(ErrorCode::out_of_range, "the position is out of range: ring " +
                                                      std::to_string(n[0]) + " has positions 0 to " +
                                                      std::to_string(ring_size(n[0]) - 1));
    }
    return Success{};
}

Status check_spiral(Numbers n) {
    if (n[0] < 0 || n[0] >= board_size(max_coordinate)) {
        return Error::of(ErrorCode::out_of_range, "out of range: spiral indexes run from 0 to " +
                                                      with_commas(board_size(max_coordinate) - 1));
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
    return {.name = name,
            .summary = summary,
            .axes = axes,
            .top = top,
            .numbering = map.numbering,
            .stagger = map.stagger,
            .y_axis = map.y_axis,
            .y_up = map.y_up,
            .rule = rule,
            .write = map.write,
            .read_unchecked = map.read,
            .check = check};
}

constexpr Convention lattice(std::string_view name, std::string_view summary, Axes axes, Mapping map,
                             SumRule rule = {}) {
    Convention row = plane(name, summary, axes, either, map, rule);
    row.group = ConventionGroup::lattice;
    return row;
}

constexpr Convention only_in_fcc(Convention row) {
    row.needs_fcc = true;
    row.last_is_optional = row.rule.total == Total::zero;
    return row;
}

constexpr Convention engine(Engine owner, std::string_view name, std::string_view summary, Top top,
                            Mapping map, std::string_view layout = {}) {
    Convention row = plane(name, summary, xy, top, map);
    row.group = ConventionGroup::engine;
    row.engine = owner;
    row.engine_layout = layout;
    return row;
}

constexpr Convention unity(std::string_view name, std::string_view summary, Top top, Mapping map,
                           std::string_view swizzle) {
    Convention row = engine(Engine::unity, name, summary, top, map, swizzle);
    row.allows_zero_z = true;
    return row;
}

constexpr Convention godot(std::string_view name, Top top, Mapping map, std::string_view layout) {
    return engine(Engine::godot, name,
                  top == flat ? "Godot 4 TileSet with a vertical offset axis"
                              : "Godot 4 TileSet with a horizontal offset axis",
                  top, map, layout);
}

constexpr Convention hexjson(std::string_view name, std::string_view summary, Top top, Mapping map) {
    Convention row = engine(Engine::hexjson, name, summary, top, map);
    row.axes = {"q", "r"};
    return row;
}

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
    only_in_fcc(lattice("fcc", "One coordinate per family of hexagonal layers", {"a", "b", "c", "d"}, fcc_map,
                        {Total::zero})),
    only_in_fcc(lattice("fcc-cubic", "One coordinate per family of square layers", {"x", "y", "z"}, cubic_map,
                        {Total::even})),
    unity("unity-point", "Unity point-top Tilemap; y runs up", pointy, staggered<Stagger::odd_r, Rows::up>(),
          "XYZ"),
    unity("unity-flat", "Unity flat-top Tilemap; x runs up", flat,
          staggered<Stagger::even_q, Rows::up_and_first>(), "YXZ"),
    engine(Engine::wesnoth, "wesnoth", "Battle for Wesnoth, as shown in the game", flat,
           staggered<Stagger::even_q>()),
    godot("godot-h-stacked", pointy, staggered<Stagger::odd_r>(), "TILE_LAYOUT_STACKED"),
    godot("godot-h-stacked-offset", pointy, staggered<Stagger::even_r>(), "TILE_LAYOUT_STACKED_OFFSET"),
    godot("godot-h-stairs-right", pointy, axial_map, "TILE_LAYOUT_STAIRS_RIGHT"),
    godot("godot-h-stairs-down", pointy, linear<0, -1, 1, 2>(), "TILE_LAYOUT_STAIRS_DOWN"),
    godot("godot-h-diamond-right", pointy, linear<1, 0, -1, 1>(), "TILE_LAYOUT_DIAMOND_RIGHT"),
    godot("godot-h-diamond-down", pointy, linear<0, -1, 1, 1>(), "TILE_LAYOUT_DIAMOND_DOWN"),
    godot("godot-v-stacked", flat, staggered<Stagger::odd_q>(), "TILE_LAYOUT_STACKED"),
    godot("godot-v-stacked-offset", flat, staggered<Stagger::even_q>(), "TILE_LAYOUT_STACKED_OFFSET"),
    godot("godot-v-stairs-right", flat, linear<2, 1, -1, 0>(), "TILE_LAYOUT_STAIRS_RIGHT"),
    godot("godot-v-stairs-down", flat, axial_map, "TILE_LAYOUT_STAIRS_DOWN"),
    godot("godot-v-diamond-right", flat, linear<1, 1, -1, 0>(), "TILE_LAYOUT_DIAMOND_RIGHT"),
    godot("godot-v-diamond-down", flat, linear<1, -1, 0, 1>(), "TILE_LAYOUT_DIAMOND_DOWN"),
    hexjson("hexjson-odd-r", "HexJSON rows, counted upward; odd ones are pushed right", pointy,
            staggered<Stagger::odd_r, Rows::up>()),
    hexjson("hexjson-even-r", "HexJSON rows, counted upward; even ones are pushed right", pointy,
            staggered<Stagger::even_r, Rows::up>()),
    hexjson("hexjson-odd-q", "HexJSON columns, with r upward; odd ones are pushed up", flat,
            staggered<Stagger::even_q, Rows::up>()),
    hexjson("hexjson-even-q", "HexJSON columns, with r upward; even ones are pushed up", flat,
            staggered<Stagger::odd_q, Rows::up>()),
};

} // namespace

std::span<const Convention> conventions() { return convention_table; }

std::span<const Convention> game_conventions() {
    return {convention_table.begin(),
            std::ranges::find(convention_table, Engine::hexjson, &Convention::engine)};
}

} // namespace hexscope
