#pragma once

#include <hexscope/hex/wrap.hpp>
#include <hexscope/lattice/stacking.hpp>

#include <concepts>

namespace hexscope {

/// What a search needs to know about a grid. `Cell` is `Hex` or `Site`.
///
/// - Each cell has `ways()` neighbours, at most 12: `step(cell, way)`. The step `opposite(way)` leads back.
///   Steps to cells that the grid does not `contain` are never taken.
/// - `distance` is a lower bound on the steps between cells, and changes by at most 1 with each step.
/// - `offset` is the straight line between centres; it only chooses among equally cheap paths.
/// - `is_endless` promises that ways 0 to 5 add `directions`, and that every cell in range is contained.
template <typename T>
concept Topology = requires(const T& grid, typename T::Cell cell, unsigned way) {
    { grid.ways() } -> std::convertible_to<unsigned>;
    { grid.step(cell, way) } -> std::same_as<typename T::Cell>;
    { grid.opposite(way) } -> std::convertible_to<unsigned>;
    { grid.contains(cell) } -> std::same_as<bool>;
    { grid.distance(cell, cell) } -> std::same_as<Coord>;
    { grid.offset(cell, cell) } -> std::same_as<Vector>;
    { T::is_endless } -> std::convertible_to<bool>;
};

/// The whole hex plane, out to `max_coordinate`. Its members are as `Topology` says, and each is O(1).
struct Plane {
    using Cell = Hex;
    static constexpr bool is_endless = true;

    static constexpr unsigned ways() { return 6; }
    static constexpr Hex step(Hex cell, unsigned way) { return cell + directions[way]; }
    static constexpr unsigned opposite(unsigned way) { return way < 3 ? way + 3 : way - 3; }
    static constexpr bool contains(Hex cell) { return in_range(cell); }
    static constexpr Coord distance(Hex a, Hex b) {
        const Hex step = a - b; // Summing compiles without branches, unlike taking the largest of three.
        return floor_half(magnitude(step.q) + magnitude(step.r) + magnitude(step.s()));
    }
    static Vector offset(Hex from, Hex to) { return thirds_to_vector((to - from) * 3, 0); }
};

/// A hexagon, cylinder or torus. Searches take and give the board's own cells: see `WrappedBoard::wrap`.
/// Its members are as `Topology` says, and each is O(1).
struct Wrapped {
    using Cell = Hex;
    static constexpr bool is_endless = false;

    WrappedBoard board;

    static constexpr unsigned ways() { return 6; }
    [[nodiscard]] constexpr Hex step(Hex cell, unsigned way) const {
        return board.wrap(cell + directions[way]);
    }
    static constexpr unsigned opposite(unsigned way) { return Plane::opposite(way); }
    [[nodiscard]] constexpr bool contains(Hex cell) const { return board.contains(cell); }
    [[nodiscard]] constexpr Coord distance(Hex a, Hex b) const { return board.distance(a, b); }
    [[nodiscard]] Vector offset(Hex from, Hex to) const {
        return Plane::offset({}, board.shortest_step(from, to));
    }
};

/// The sites of any stacking, with the ways in the order of `Stacking::neighbors`, out to
/// `max_coordinate`. Its members are as `Topology` says, and each is O(1).
class Stacked {
public:
    using Cell = Site;
    static constexpr bool is_endless = true;

    /// Sites with twelve neighbours, or eight for prisms. O(letters of the stacking's word).
    explicit Stacked(Stacking stacking);

    /// Sites whose steps never leave their layer, so that one type serves flat maps and solids. O(1).
    static Stacked flat();

    [[nodiscard]] unsigned ways() const { return ways_; }

    [[nodiscard]] Site step(Site site, unsigned way) const {
        if (way < 6) {
            return in_layer(site.cell() + directions[way], site.layer);
        }
        const Site change = steps_[floor_mod(site.layer, std::ssize(steps_))][way];
        return in_layer(site.cell() + change.cell(), site.layer + change.layer);
    }

    [[nodiscard]] unsigned opposite(unsigned way) const {
        const unsigned upward = (ways_ - 6) / 2;
        if (way < 6) {
            return Plane::opposite(way);
        }
        return way < 6 + upward ? way + upward : way - upward;
    }

    static constexpr bool contains(Site site) { return in_range(site); }

    [[nodiscard]] Coord distance(Site a, Site b) const {
        return a.layer == b.layer ? Plane::distance(a.cell(), b.cell()) : stacking_.distance(a, b);
    }

    [[nodiscard]] Vector offset(Site from, Site to) const { return stacking_.offset(from, to); }

private:
    Stacking stacking_;
    std::vector<Neighbors> steps_; ///< For each layer of one period.
    unsigned ways_;
};

/// Either kind of cell as a site; a `Hex` lies in layer 0. O(1).
constexpr Site as_site(Hex cell) { return in_layer(cell, 0); }
constexpr Site as_site(Site site) { return site; }

/// A site as either kind of cell; a `Hex` drops the layer. O(1).
template <typename Cell>
constexpr Cell as_cell(Site site) {
    if constexpr (std::same_as<Cell, Hex>) {
        return site.cell();
    } else {
        return site;
    }
}

} // namespace hexscope
