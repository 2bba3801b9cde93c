// Wrong ways from a position to a cell.

#include "answers/judge.hpp"

#include <hexscope/hex/ring.hpp>

#include <fmt/format.h>

#include <cmath>
#include <numbers>

namespace hexscope::diagnose {
namespace {

KnownCause rounds_separately(const Convention& convention, const char* how, double (*low)(double)) {
    const auto rounds = [&convention, low](const Unrounded& at, const Coordinates& got) {
        const auto fits = [&](double number, Coord whole) {
            return rounds_to(number, whole, low(number), at.slack);
        };
        if (convention.numbering == Numbering::cube) {
            return fits(at.q, got[0]) && fits(at.r, got[1]) &&
                   (got[2] == -got[0] - got[1] || fits(-at.q - at.r, got[2]));
        }
        const Result<Site> site = convention.read(got);
        return site && fits(at.q, site->q) && fits(at.r, site->r);
    };
    return {.id = "independent-rounding",
            .advice =
                fmt::format("q and r are {}. Round q, r and s = -q - r to the nearest, then work out the one "
                            "that moved most from the other two.",
                            how),
            .convention = &convention,
            .rounds = rounds};
}

/// The position in the plane, for cells of size 1.
Point position(const Unrounded& at, Hex from) {
    const Point q = center({1, 0}, {at.orientation});
    const Point r = center({0, 1}, {at.orientation});
    return {(at.q - real(from.q)) * q.x + (at.r - real(from.r)) * r.x,
            (at.q - real(from.q)) * q.y + (at.r - real(from.r)) * r.y};
}

KnownCause picks_bricks(const Convention& convention) {
    const auto rounds = [&convention](const Unrounded& at, const Coordinates& got) {
        const Result<Site> site = convention.read(got);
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
            .convention = &convention,
            .rounds = rounds};
}

double as_float(Coord n) { return static_cast<float>(n); }

KnownCause uses_floats(const Convention& convention) {
    // Which cell comes out depends on the order of the operations, so allow any within a few roundings.
    constexpr double error = 3e-7;
    const auto rounds = [&convention](const Unrounded& at, const Coordinates& got) {
        const Result<Site> site = convention.read(got);
        const Hex cell = site ? site->cell() : Hex{};
        const auto exact = [](Coord n) { return as_float(n) == real(n) ? 1 : 0; };
        return site && exact(cell.q) + exact(cell.r) + exact(cell.s()) >= 2 &&
               outside_cell(position(at, cell), {at.orientation}) <= at.slack + error * at.largest;
    };
    const auto gives = [](const Question& question, const Answer& got) -> Verdict {
        if (question.op == Op::distance && !question.convention->has_layer()) {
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
            .bits_needed = 3,
            .is_loose = true,
            .convention = &convention,
            .rounds = rounds,
            .gives = gives};
}

KnownCause finds_corners_by_fraction(const Convention& convention) {
    const auto gives = [&convention](const Question& question, const Answer& got) -> Verdict {
        const RingPosition at = to_ring(question.first_site().cell());
        const Coord past_corner = at.ring == 0 ? 0 : at.position % at.ring;
        if (past_corner == 0 || 10 * past_corner > at.ring) {
            return std::nullopt;
        }
        // The cells beside it on its own ring are right whether or not it is taken for a corner.
        const auto has_step = [&](Coord steps) {
            const Coordinates beside = convention.write(in_layer(spin(from_ring(at), steps), 0));
            return std::find(got.cells.begin(), got.cells.end(), beside) != got.cells.end();
        };
        return has_step(1) && has_step(-1) && (10 * past_corner == at.ring || !is_right(question, got));
    };
    return {.id = "float-precision",
            .trait = "lie just past a corner of ring 10 or beyond",
            .advice = "A test such as fract(position / ring) < 0.1 takes such cells for corners; use "
                      "position % ring == 0.",
            .bits_needed = 6,
            .is_loose = true,
            .only = Op::neighbors,
            .convention = &convention,
            .gives = gives};
}

} // namespace

void add_rounding_causes(KnownCauses& causes, const Convention& convention) {
    if (convention.has_layer()) {
        return;
    }
    causes.push_back(rounds_separately(convention, "rounded separately, which goes wrong near corners",
                                       [](double) { return -0.5; }));
    causes.push_back(rounds_separately(convention, "each rounded down", [](double) { return 0.0; }));
    causes.push_back(rounds_separately(convention, "each cut to a whole number",
                                       [](double n) { return n < 0 ? -1.0 : 0.0; }));
    causes.push_back(picks_bricks(convention));
    causes.push_back(uses_floats(convention));
    if (convention.numbering == Numbering::rings) {
        causes.push_back(finds_corners_by_fraction(convention));
    }
}

} // namespace hexscope::diagnose
