// Wrong ways from a position to a cell.

#include "judge.hpp"

#include <hexscope/hex/ring.hpp>

#include <fmt/format.h>

#include <cmath>
#include <numbers>

namespace hexscope::diagnose {
namespace {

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

} // namespace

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

} // namespace hexscope::diagnose
