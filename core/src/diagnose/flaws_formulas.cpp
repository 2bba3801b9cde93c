// Wrong formulas for turns, indexes, rounding and distances.

#include "judge.hpp"

#include <hexscope/hex/ring.hpp>

#include <fmt/format.h>

#include <cmath>
#include <numbers>

namespace hexscope::diagnose {
namespace {

using Verdict = std::optional<bool>;

/// `index` has the board and the cell moved by its `cube_origin`.
Flaw wrong_index(std::string_view id, const char* trait, const char* advice, Layout layout,
                 Coord (*index)(const BoardLayout&, Hex)) {
    const auto gives = [=](const Question& question, const Answer& got) -> Verdict {
        const BoardLayout board{question.storage, question.radius};
        if (board.layout != layout || question.slot || !board.contains(question.first_site().cell())) {
            return std::nullopt;
        }
        return got.whole == index(board, question.first_site().cell() + board.cube_origin());
    };
    return {.id = id, .trait = trait, .advice = advice, .only = Op::index, .gives = gives};
}

double real(Coord n) { return static_cast<double>(n); }

/// `low` is the least that a number may exceed its rounded self by: -0.5 to round, 0 to floor.
bool rounds_to(double number, Coord whole, double low, double slack) {
    return number - real(whole) >= low - slack && number - real(whole) <= low + 1 + slack;
}

Flaw rounds_separately(const Convention& form, const char* how, double (*low)(double)) {
    const auto rounds = [&form, low](const Unrounded& at, const Coordinates& got) {
        const auto fits = [&](double number, Coord whole) {
            return rounds_to(number, whole, low(number), at.slack);
        };
        if (form.name == "cube") {
            return fits(at.q, got[0]) && fits(at.r, got[1]) &&
                   (got[2] == -got[0] - got[1] || fits(-at.q - at.r, got[2]));
        }
        const Result<Site> site = form.read(got);
        return site && fits(at.q, site->q) && fits(at.r, site->r);
    };
    return {.id = "independent-rounding",
            .advice =
                fmt::format("q and r are {}. Round q, r and s = -q - r to the nearest, then work out the one "
                            "that moved most from the other two.",
                            how),
            .form = &form,
            .rounds = rounds};
}

/// The position in the plane, for cells of size 1.
Point position(const Unrounded& at, Hex from) {
    const Point q = center({1, 0}, {at.orientation});
    const Point r = center({0, 1}, {at.orientation});
    return {(at.q - real(from.q)) * q.x + (at.r - real(from.r)) * r.x,
            (at.q - real(from.q)) * q.y + (at.r - real(from.r)) * r.y};
}

Flaw picks_bricks(const Convention& form) {
    const auto rounds = [&form](const Unrounded& at, const Coordinates& got) {
        const Result<Site> site = form.read(got);
        const Point offset = position(at, site ? site->cell() : Hex{});
        const bool pointy = at.orientation == Orientation::pointy;
        return site && std::abs(pointy ? offset.x : offset.y) <= std::numbers::sqrt3 / 2 + at.slack &&
               std::abs(pointy ? offset.y : offset.x) <= 0.75 + at.slack;
    };
    return {.id = "independent-rounding",
            .trait = "lie near a corner",
            .advice =
                "The row and the column are rounded separately, which cuts the plane into bricks. Go to "
                "fractional q, r and s, round all three, then work out the one that moved most from the "
                "other two.",
            .form = &form,
            .rounds = rounds};
}

double as_float(Coord n) { return static_cast<float>(n); }

Flaw uses_floats(const Convention& form) {
    // Which cell comes out hangs on the order of the operations, so allow any within a few roundings.
    constexpr double error = 3e-7;
    const auto rounds = [&form](const Unrounded& at, const Coordinates& got) {
        const Result<Site> site = form.read(got);
        const Hex cell = site ? site->cell() : Hex{};
        const auto exact = [](Coord n) { return as_float(n) == real(n) ? 1 : 0; };
        return site && exact(cell.q) + exact(cell.r) + exact(cell.s()) >= 2 &&
               outside_cell(position(at, cell), {at.orientation}) <= at.slack + error * at.largest;
    };
    const auto gives = [](const Question& question, const Answer& got) -> Verdict {
        if (question.op == Op::distance && !question.form->has_layer()) {
            const Site a = question.first_site();
            const Site b = question.second_site();
            const auto q = static_cast<float>(as_float(a.q) - as_float(b.q));
            const auto r = static_cast<float>(as_float(a.r) - as_float(b.r));
            return got.number == std::max({std::abs(q), std::abs(r), std::abs(q + r)}) ? Verdict(true)
                                                                                       : std::nullopt;
        }
        if (question.op != Op::center || !got.pixel) {
            return std::nullopt;
        }
        const Point right = center(question.first_site().cell(), question.layout);
        const bool is_near = std::hypot(right.x - got.pixel->x, right.y - got.pixel->y) <=
                             2 * error * std::hypot(right.x, right.y);
        return is_near ? Verdict(true) : std::nullopt;
    };
    return {.id = "float-precision",
            .trait = "lie far from the origin",
            .advice =
                "A 32-bit float keeps about 7 digits, which is too few from about 100,000 cells out. Use "
                "doubles, or take a nearby cell off first and add it back afterwards.",
            .doubt = 3,
            .is_loose = true,
            .form = &form,
            .rounds = rounds,
            .gives = gives};
}

Flaw finds_corners_by_fraction(const Convention& form) {
    const auto gives = [&form](const Question& question, const Answer& got) -> Verdict {
        const RingPosition at = to_ring(question.first_site().cell());
        const Coord past_corner = at.ring == 0 ? 0 : at.position % at.ring;
        if (past_corner == 0 || 10 * past_corner > at.ring) {
            return std::nullopt;
        }
        // The cells beside it on its own ring are right whether or not it is taken for a corner.
        const auto has_step = [&](Coord steps) {
            const Coordinates beside = form.write(in_layer(spin(from_ring(at), steps), 0));
            return std::find(got.cells.begin(), got.cells.end(), beside) != got.cells.end();
        };
        return has_step(1) && has_step(-1) && (10 * past_corner == at.ring || !is_right(question, got));
    };
    return {.id = "float-precision",
            .trait = "lie just past a corner of ring 10 or beyond",
            .advice = "A test such as fract(position / ring) < 0.1 takes such cells for corners; use "
                      "position % ring == 0.",
            .doubt = 6,
            .is_loose = true,
            .only = Op::neighbors,
            .form = &form,
            .gives = gives};
}

/// The sum of the differences between two cells' numbers, the largest of them, and the straight line.
struct SquareDistances {
    double sum = 0;
    double largest = 0;
    double straight = 0;
};

Flaw square_distance(const Convention& form, std::string_view rule, double (*pick)(SquareDistances)) {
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
                form.has_layer()
                    ? "In FCC the distance is (|Δa| + |Δb| + |Δc| + |Δd|) / 2, in fcc coordinates."
                    : "In axial coordinates the distance is max(|Δq|, |Δr|, |Δq + Δr|), and the "
                      "neighbours are the six cells at distance 1."),
            .form = &form,
            .distance = distance};
}

Flaw with_square_neighbors(Flaw flaw) {
    if (flaw.form->axes.size() == 2) {
        flaw.neighbors = [distance = flaw.distance](const Coordinates& cell) {
            Cells cells;
            for (Coord i = 0; i < 9; ++i) {
                cells.push_back({cell[0] + i % 3 - 1, cell[1] + i / 3 - 1});
            }
            std::erase_if(cells, [&](const Coordinates& near) { return distance(cell, near) != 1; });
            return cells;
        };
    }
    return flaw;
}

Flaw square_step(const Convention& form, Op op, const char* advice,
                 Verdict (*gives)(const Question&, const Answer&)) {
    return {.id = "square-grid", .advice = advice, .doubt = 4, .only = op, .form = &form, .gives = gives};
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
    return {(pixel.x - layout.origin.x) / layout.size / (pointy ? std::numbers::sqrt3 : 1.5),
            (pixel.y - layout.origin.y) / layout.size / (pointy ? 1.5 : std::numbers::sqrt3) *
                (layout.y_up ? -1 : 1)};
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

void add_turn_and_index_flaws(Flaws& flaws) {
    flaws.push_back(
        {.id = "reversed-turn",
         .advice = "The code turns anticlockwise. With y down, a clockwise turn is (q, r) → (-r, q + r); "
                   "use that, or negate the number of turns.",
         .only = Op::rotate,
         .mistake = [](Question& question) { question.turn.degrees *= -1; }});
    flaws.push_back({.id = "negative-remainder",
                     .trait = "have a negative number of turns",
                     .advice = "turns % 6 is negative there, so no turn is made; use (turns % 6 + 6) % 6.",
                     .only = Op::rotate,
                     .mistake = [](Question& question) {
                         question.turn.degrees = std::max<Coord>(0, question.turn.degrees);
                     }});
    flaws.push_back(wrong_index("negative-remainder", "have a negative q + (3N + 2)·r",
                                "% keeps the sign; use (n % cells + cells) % cells.", Layout::hexmod,
                                [](const BoardLayout& board, Hex at) {
                                    return (at.q + board.hexmod_stride() * at.r) % board.cells();
                                }));
    constexpr const char* brackets =
        ">> binds less tightly than +, so b + a >> 1 is (b + a) >> 1; write a·h + b + (a >> 1).";
    flaws.push_back(
        wrong_index("shift-precedence", "", brackets, Layout::square, [](const BoardLayout& board, Hex at) {
            return at.q * board.side() + ((at.r + at.q) >> 1);
        }));
    flaws.push_back(
        wrong_index("shift-precedence", "", brackets, Layout::square, [](const BoardLayout& board, Hex at) {
            return (at.q * board.side() + at.r + at.q) >> 1;
        }));
    constexpr const char* order =
        "Rows and columns have changed places in the index: square runs column by column, "
        "and rhombus row by row.";
    flaws.push_back(
        wrong_index("swapped-axes", "", order, Layout::square, [](const BoardLayout& board, Hex at) {
            return (at.r + floor_half(at.q)) * board.side() + at.q;
        }));
    flaws.push_back(wrong_index("swapped-axes", "", order, Layout::rhombus,
                                [](const BoardLayout& board, Hex at) { return at.q * board.side() + at.r; }));
    for (const Layout layout : layouts) {
        flaws.push_back(
            {.id = "other-convention",
             .advice = fmt::format(R"(These are the indexes of the {0} layout. If that is meant, put )"
                                   R"("layout":"{0}" in the records.)",
                                   name(layout)),
             .doubt = 6,
             .only = Op::index,
             .mistake = [layout](Question& question) { question.storage = layout; }});
    }
}

void add_rounding_flaws(Flaws& flaws, const Convention& form) {
    if (form.has_layer()) {
        return;
    }
    flaws.push_back(rounds_separately(form, "rounded separately, which goes wrong near corners",
                                      [](double) { return -0.5; }));
    flaws.push_back(rounds_separately(form, "each rounded down", [](double) { return 0.0; }));
    flaws.push_back(
        rounds_separately(form, "each cut to a whole number", [](double n) { return n < 0 ? -1.0 : 0.0; }));
    flaws.push_back(picks_bricks(form));
    flaws.push_back(uses_floats(form));
    if (form.name == "ring" || form.name == "spiral") {
        flaws.push_back(finds_corners_by_fraction(form));
    }
}

void add_square_flaws(Flaws& flaws, const Convention& form) {
    using All = SquareDistances;
    if (form.name == "ring" || form.name == "spiral") {
        return;
    }
    flaws.push_back(with_square_neighbors(
        square_distance(form, "the sum of the differences", [](All d) { return d.sum; })));
    flaws.push_back(with_square_neighbors(
        square_distance(form, "the largest difference", [](All d) { return d.largest; })));
    flaws.push_back(square_distance(form, "Pythagoras", [](All d) { return d.straight; }));
    flaws.push_back(
        square_distance(form, "Pythagoras, rounded", [](All d) { return std::round(d.straight); }));
    flaws.push_back(
        square_distance(form, "Pythagoras, rounded down", [](All d) { return std::floor(d.straight); }));
    flaws.push_back(
        square_distance(form, "Pythagoras, rounded up", [](All d) { return std::ceil(d.straight); }));
    if (form.axes.size() != 2) {
        return;
    }
    constexpr const char* no_shift =
        "The code lays cells out as rectangles, with no row or column shifted by half a "
        "cell. Go between pixels and axial coordinates, and convert from there.";
    flaws.push_back(square_step(form, Op::center, no_shift, centers_squares));
    flaws.push_back(square_step(form, Op::pick, no_shift, picks_squares<-1>));
    flaws.push_back(square_step(form, Op::pick, no_shift, picks_squares<0>));
    flaws.push_back(
        square_step(form, Op::line,
                    "The code draws a square grid's line. Take distance + 1 evenly spaced points in cube "
                    "coordinates, and round each to a cell.",
                    draws_square_line));
    flaws.push_back(
        square_step(form, Op::rotate,
                    "The code makes quarter turns, and a hex grid has none. In axial coordinates, a "
                    "turn of 60° is (q, r) → (-r, q + r).",
                    makes_quarter_turns));
}

} // namespace hexscope::diagnose
