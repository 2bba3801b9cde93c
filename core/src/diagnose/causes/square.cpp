// A square grid's formulas, used on hexagons.

#include "answers/judge.hpp"

#include <fmt/format.h>

#include <cmath>
#include <numbers>

namespace hexscope::diagnose {
namespace {

/// The sum of the differences between two cells' numbers, the largest of them, and the straight line.
struct SquareDistances {
    double sum = 0;
    double largest = 0;
    double straight = 0;
};

KnownCause square_distance(const Convention& convention, std::string_view rule,
                           double (*pick)(SquareDistances)) {
    const auto distance = [pick](const Coordinates& a, const Coordinates& b) {
        SquareDistances all;
        for (std::size_t i = 0; i < a.size(); ++i) {
            const double step = std::abs(real(a[i]) - real(b[i]));
            all = {all.sum + step, std::max(all.largest, step), all.straight + step * step};
        }
        all.straight = std::sqrt(all.straight);
        return pick(all);
    };
    return {.id = "square-grid",
            .advice = fmt::format(
                "The code measures as on a square grid, by {}. {}", rule,
                convention.has_layer()
                    ? "In FCC the distance is (|Δa| + |Δb| + |Δc| + |Δd|) / 2, in fcc coordinates."
                    : "In axial coordinates the distance is max(|Δq|, |Δr|, |Δq + Δr|), and the "
                      "neighbours are the six cells at distance 1."),
            .convention = &convention,
            .distance = distance};
}

KnownCause with_square_neighbors(KnownCause cause) {
    if (cause.convention->axes.size() == 2) {
        cause.neighbors = [distance = cause.distance](const Coordinates& cell) {
            Cells cells;
            for (Coord i = 0; i < 9; ++i) {
                cells.push_back({cell[0] + i % 3 - 1, cell[1] + i / 3 - 1});
            }
            std::erase_if(cells, [&](const Coordinates& near) { return distance(cell, near) != 1; });
            return cells;
        };
    }
    return cause;
}

KnownCause square_step(const Convention& convention, Op op, const char* advice,
                       Verdict (*gives)(const Question&, const Answer&)) {
    return {.id = "square-grid",
            .advice = advice,
            .bits_needed = 4,
            .only = op,
            .convention = &convention,
            .gives = gives};
}

Verdict draws_square_line(const Question& question, const Answer& got) {
    const Coordinates& a = question.first;
    const Coordinates& b = question.second;
    const Coord steps = std::max(magnitude(b[0] - a[0]), magnitude(b[1] - a[1]));
    bool fits = std::ssize(got.cells) == steps + 1;
    for (Coord i = 0; fits && i < 2 * (steps + 1); ++i) {
        const Coord axis = i % 2;
        const Coord step = i / 2;
        const double exact = real((b[axis] - a[axis]) * step) / real(std::max<Coord>(1, steps));
        fits = rounds_to(exact, got.cells[step][axis] - a[axis], -0.5, 1e-9);
    }
    return fits;
}

Verdict makes_quarter_turns(const Question& question, const Answer& got) {
    Hex offset{question.first[0] - question.second[0], question.first[1] - question.second[1]};
    for (Coord i = floor_mod(question.turn.degrees / 60, 4); i > 0; --i) {
        offset = {-offset.r, offset.q};
    }
    return got.cells == Cells{{question.second[0] + offset.q, question.second[1] + offset.r}};
}

/// The pixel in columns and rows of a grid with the right spacing and no shifted rows.
Point unstaggered(Point pixel, const PixelLayout& layout) {
    const bool pointy = layout.orientation == Orientation::pointy;
    const auto [x, y] = in_cell_units(pixel, layout);
    return {x / (pointy ? std::numbers::sqrt3 : 1.5), y / (pointy ? 1.5 : std::numbers::sqrt3)};
}

Verdict centers_squares(const Question& question, const Answer& got) {
    const Point at = unstaggered(got.pixel.value_or(Point{}), question.layout);
    return got.pixel &&
           std::max(std::abs(at.x - real(question.first[0])), std::abs(at.y - real(question.first[1]))) <=
               center_slack(*got.pixel, question.layout) / question.layout.size / 1.5;
}

template <int Halves>
Verdict picks_squares(const Question& question, const Answer& got) {
    const Point at = unstaggered(question.pixel, question.layout);
    const double slack = pick_slack(question.pixel, question.layout) / question.layout.size;
    return got.cells.size() == 1 && rounds_to(at.x, got.cells[0][0], Halves / 2.0, slack) &&
           rounds_to(at.y, got.cells[0][1], Halves / 2.0, slack);
}

} // namespace

void add_square_causes(KnownCauses& causes, const Convention& convention) {
    using All = SquareDistances;
    if (convention.numbering == Numbering::rings) {
        return;
    }
    causes.push_back(with_square_neighbors(
        square_distance(convention, "the sum of the differences", [](All d) { return d.sum; })));
    causes.push_back(with_square_neighbors(
        square_distance(convention, "the largest difference", [](All d) { return d.largest; })));
    causes.push_back(square_distance(convention, "Pythagoras", [](All d) { return d.straight; }));
    causes.push_back(
        square_distance(convention, "Pythagoras, rounded", [](All d) { return std::round(d.straight); }));
    causes.push_back(square_distance(convention, "Pythagoras, rounded down",
                                     [](All d) { return std::floor(d.straight); }));
    causes.push_back(
        square_distance(convention, "Pythagoras, rounded up", [](All d) { return std::ceil(d.straight); }));
    if (convention.axes.size() != 2) {
        return;
    }
    constexpr const char* no_shift =
        "The code lays cells out as rectangles, with no row or column shifted by half a "
        "cell. Go between pixels and axial coordinates, and convert from there.";
    causes.push_back(square_step(convention, Op::center, no_shift, centers_squares));
    causes.push_back(square_step(convention, Op::pick, no_shift, picks_squares<-1>));
    causes.push_back(square_step(convention, Op::pick, no_shift, picks_squares<0>));
    causes.push_back(
        square_step(convention, Op::line,
                    "The code draws a square grid's line. Take distance + 1 evenly spaced points in cube "
                    "coordinates, and round each to a cell.",
                    draws_square_line));
    causes.push_back(
        square_step(convention, Op::rotate,
                    "The code makes quarter turns, and a hex grid has none. In axial coordinates, a "
                    "turn of 60° is (q, r) → (-r, q + r).",
                    makes_quarter_turns));
}

} // namespace hexscope::diagnose
