#pragma once

#include <hexscope/hex/supercover.hpp>

#include <span>

// One cell sees another if the segment between their centres, shifted by a hair to one side or to the other,
// enters no wall but those two. Sight is exact and symmetric, and does not depend on the range.

namespace hexscope {

/// O(distance).
template <typename IsWall>
constexpr bool can_see(Hex from, Hex to, IsWall is_wall) {
    bool left_is_clear = true;
    bool right_is_clear = true;
    walk_segment(from, to, [&](const Touch& touch) {
        if (touch.cell != from && touch.cell != to && is_wall(touch.cell)) {
            left_is_clear = left_is_clear && !touch.left;
            right_is_clear = right_is_clear && !touch.right;
        }
        return left_is_clear || right_is_clear;
    });
    return left_is_clear || right_is_clear;
}

/// Casts shadows across one sextant, a row at a time.
class ShadowCaster {
public:
    ShadowCaster(Hex viewer, Coord sextant) : start_(viewer), sextant_(sextant) {}

    /// Moves out a row, and calls `see(cell)` for what is visible in it, bar the last place, which belongs to
    /// the next sextant. False once no light is left.
    template <typename IsWall, typename See>
    bool advance(IsWall& is_wall, See& see) {
        ++row_;
        start_ = start_ + direction(sextant_);
        const Hex sideways = direction(sextant_ + 2);
        const bool all_in_range = in_range(start_) && in_range(start_ + sideways * row_);
        onward_.clear();
        for (const Beam& beam : beams_) {
            const Coord first = beam.low.places * row_ / beam.low.rows;
            const Coord last = (beam.high.places * row_ + beam.high.rows - 1) / beam.high.rows;
            // The cells at either end may shade the beam while their centres lie outside it.
            const Coord first_seen = first + (Slope{first, row_} < beam.low ? 1 : 0);
            const Coord last_seen = std::min(last - (beam.high < Slope{last, row_} ? 1 : 0), row_ - 1);
            Slope low = beam.low;
            for (Coord place = first; place <= last; ++place) {
                const Hex cell = start_ + sideways * place;
                const bool exists = all_in_range || in_range(cell);
                if (exists && first_seen <= place && place <= last_seen) {
                    see(cell);
                }
                if (exists && is_wall(cell)) {
                    const Shadow shadow = shadow_of(row_, place);
                    pass_on(low, std::min(shadow.low, beam.high));
                    low = std::max(low, shadow.high);
                }
            }
            pass_on(low, beam.high);
        }
        beams_.swap(onward_);
        return !beams_.empty();
    }

private:
    /// Both edges are lit. A beam of no width is dark: it would slip between walls that touch.
    struct Beam {
        Slope low;
        Slope high;
    };

    void pass_on(Slope low, Slope high) {
        if (low < high) {
            onward_.push_back({low, high});
        }
    }

    Hex start_;
    Coord sextant_;
    Coord row_ = 0;
    std::vector<Beam> beams_ = std::vector<Beam>(1, Beam{{0, 1}, {1, 1}});
    std::vector<Beam> onward_;
};

/// Calls `see(cell)` once for each visible cell within `radius` steps: the viewer first, and walls too.
/// O(cells that light reaches). Requires `0 <= radius <= max_coordinate`.
template <typename IsWall, typename See>
void for_each_visible(Hex viewer, Coord radius, IsWall is_wall, See see) {
    assert(0 <= radius && radius <= max_coordinate);
    see(viewer);
    for (Coord sextant = 0; sextant < 6; ++sextant) {
        ShadowCaster caster(viewer, sextant);
        for (Coord row = 1; row <= radius && caster.advance(is_wall, see);) {
            ++row;
        }
    }
}

/// The cells of `for_each_visible`.
template <typename IsWall>
std::vector<Hex> field_of_view(Hex viewer, Coord radius, IsWall is_wall) {
    std::vector<Hex> cells;
    for_each_visible(viewer, radius, std::move(is_wall), [&](Hex cell) { cells.push_back(cell); });
    return cells;
}

struct SightCell {
    Hex cell;
    bool is_wall = false;
};

/// Which of `cells` are visible when all others are open, in spiral order about the viewer. O(n log n)
/// however far apart they lie, so it suits sparse maps. Requires distinct cells within `max_coordinate`
/// steps.
std::vector<Hex> visible_among(Hex viewer, std::span<const SightCell> cells);

} // namespace hexscope
