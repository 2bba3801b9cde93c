#pragma once

#include <hexscope/hex/supercover.hpp>

#include <algorithm>
#include <vector>

namespace hexscope::detail {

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

} // namespace hexscope::detail
