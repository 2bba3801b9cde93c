// Mistakes in halving a row's number, or in finding whether it is odd.

#include "answers/judge.hpp"

#include <fmt/format.h>

#include <cmath>

namespace hexscope::diagnose {
namespace {

using Half = Coord (*)(Coord);

/// How an offset convention straightens its rows: by taking `sign · half(row)` from the other coordinate.
struct Halving {
    const Convention* convention = nullptr;
    std::size_t row_axis = 1;
    bool rounds_up = false;
    Coord sign = 1;

    [[nodiscard]] std::size_t along_axis() const { return 1 - row_axis; }
    [[nodiscard]] Coord shift(Coord row) const {
        return sign * (rounds_up ? ceil_half(row) : floor_half(row));
    }

    /// Fills in {row} with "row" or "column", {y} with its coordinate and {x} with the other.
    [[nodiscard]] std::string words(std::string_view text) const {
        return fmt::format(
            fmt::runtime(text), fmt::arg("row", convention->top == Orientation::flat ? "column" : "row"),
            fmt::arg("y", convention->axes[row_axis]), fmt::arg("x", convention->axes[along_axis()]));
    }
};

ShortList<Halving, 2> halvings(const Convention& convention) {
    if (!convention.stagger) {
        return {};
    }
    const bool has_rows = staggers_rows(*convention.stagger);
    const std::size_t line_axis = has_rows ? convention.y_axis : 1 - convention.y_axis;
    const bool shifts_even = convention.stagger == Stagger::even_r || convention.stagger == Stagger::even_q;
    // Counting rows upward turns the shift of a column around.
    const bool rounds_up = shifts_even != (convention.y_up && !has_rows);
    if (convention.y_up) {
        // The program may turn the rows over before it halves, or after.
        return {{&convention, line_axis, rounds_up}, {&convention, line_axis, !rounds_up, -1}};
    }
    return {{&convention, line_axis, rounds_up}};
}

/// `moved(along, row, sign)` stands for `along + sign · half(row)`.
using Moved = std::function<Coord(Coord, Coord, Coord)>;

Moved by_half(Half half) {
    return [half](Coord along, Coord row, Coord sign) { return along + sign * half(row); };
}

/// Adds a conversion to axial and back that uses `moved`.
void add_both_ways(KnownCauses& causes, Halving halving, KnownCause cause, const Moved& moved) {
    const std::size_t along = halving.along_axis();
    const std::size_t row = halving.row_axis;
    cause.convention = halving.convention;
    cause.trait = halving.words(cause.trait);
    cause.advice = halving.words(cause.advice);
    cause.read = [=](Coordinates cell) {
        cell[along] = moved(cell[along], cell[row], -halving.sign) + halving.shift(cell[row]);
        return halving.convention->read_unchecked(cell);
    };
    cause.write = [=](Site site) {
        Coordinates cell = halving.convention->write(site);
        cell[along] = moved(cell[along] - halving.shift(cell[row]), cell[row], halving.sign);
        return cell;
    };
    add_each_way(causes, std::move(cause));
}

constexpr const char* negative_odd = "have a negative odd {row}";

void add_floor_causes(KnownCauses& causes, Halving halving) {
    const Moved truncated = by_half([](Coord n) { return n / 2; });
    add_both_ways(causes, halving,
                  {"truncating-division", negative_odd, "{y} / 2 rounds toward zero; use {y} >> 1."},
                  truncated);
    add_both_ways(causes, halving,
                  {"negative-remainder", negative_odd,
                   "{y} % 2 is -1 there, so ({y} - {y} % 2) / 2 is one too high; use {y} & 1."},
                  truncated);
    add_both_ways(causes, halving,
                  {"truncating-division", "have a negative {row}",
                   "{y} is halved as an unsigned number, and -1 / 2u is 2147483647; use a signed {y} >> 1."},
                  by_half([](Coord n) -> Coord { return static_cast<std::uint32_t>(n) / 2; }));
}

void add_ceiling_causes(KnownCauses& causes, Halving halving) {
    add_both_ways(causes, halving,
                  {"truncating-division", "have a negative even {row}",
                   "({y} + 1) / 2 rounds toward zero; use ({y} + 1) >> 1."},
                  by_half([](Coord n) { return (n + 1) / 2; }));
    add_both_ways(causes, halving,
                  {"negative-remainder", negative_odd,
                   "{y} % 2 is -1 there, so ({y} + {y} % 2) / 2 is one too low; use {y} & 1."},
                  by_half([](Coord n) { return (n + n % 2) / 2; }));
}

void add_shift_causes(KnownCauses& causes, Halving halving) {
    const auto add = [&](std::string_view halved, Half numerator) {
        const std::string advice =
            fmt::format(">> binds less tightly than + and -, so {{x}} - {0} >> 1 halves the whole sum; write "
                        "{{x}} - ({0} >> 1), and likewise with +.",
                        halved);
        add_both_ways(
            causes, halving, {"shift-precedence", "", advice},
            [=](Coord along, Coord row, Coord sign) { return (along + sign * numerator(row)) >> 1; });
    };
    if (halving.rounds_up) {
        add("({y} + 1)", [](Coord n) { return n + 1; });
        add("({y} + ({y} & 1))", [](Coord n) { return n + (n & 1); });
    } else {
        add("{y}", [](Coord n) { return n; });
        add("({y} - ({y} & 1))", [](Coord n) { return n - (n & 1); });
    }
}

void add_wobble_causes(KnownCauses& causes, const Convention& convention) {
    const auto add = [&](std::string_view id, const char* advice, Half x, Half w) {
        const auto write = [=, &convention](Site site) {
            const Coordinates right = convention.write(site);
            const Coord real = 2 * right[0] + right[2];
            return Coordinates{x(real), right[1], w(real)};
        };
        causes.push_back({.id = id,
                          .trait = "have a negative odd R = 2x + w",
                          .advice = advice,
                          .convention = &convention,
                          .write = write});
    };
    const Half truncated = [](Coord n) { return n / 2; };
    const Half remainder = [](Coord n) { return n % 2; };
    add("truncating-division", "R / 2 rounds toward zero; use R >> 1.", truncated,
        [](Coord n) { return n & 1; });
    add("negative-remainder", "R % 2 is -1 there; use R & 1.", floor_half, remainder);
    add("truncating-division", "R / 2 and R % 2 round toward zero; use R >> 1 and R & 1.", truncated,
        remainder);
}

bool is_negative_odd(Coord n) { return n % 2 == -1; }

/// The rows that `is_misled` get the other rows' table of neighbours.
KnownCause wrong_neighbor_table(Halving halving, bool (*is_misled)(Coord), KnownCause cause) {
    cause.convention = halving.convention;
    cause.trait = halving.words(cause.trait);
    cause.advice = halving.words(cause.advice);
    cause.neighbors = [halving, is_misled](Coordinates cell) {
        const Coord lift = is_misled(cell[halving.row_axis]) ? 1 : 0;
        cell[halving.row_axis] += lift;
        Cells cells;
        for (const Hex neighbor : hexscope::neighbors(halving.convention->read_unchecked(cell).cell())) {
            cells.push_back(halving.convention->write(in_layer(neighbor, 0)));
            cells.back()[halving.row_axis] -= lift;
        }
        return cells;
    };
    return cause;
}

/// Negative odd rows are drawn `cells` of a cell against their shift.
KnownCause wrong_row_shift(Halving halving, double cells, std::string_view advice) {
    const auto gives = [=](const Question& question, const Answer& got) -> std::optional<bool> {
        if (!got.pixel || !is_negative_odd(question.first[halving.row_axis])) {
            return std::nullopt;
        }
        Coordinates next = question.first;
        next[halving.along_axis()] += halving.rounds_up ? 1 : -1;
        const Point from = center(question.first_site().cell(), question.layout);
        const Point to = center(halving.convention->read_unchecked(next).cell(), question.layout);
        return std::max(std::abs(std::lerp(from.x, to.x, cells) - got.pixel->x),
                        std::abs(std::lerp(from.y, to.y, cells) - got.pixel->y)) <=
               center_slack(*got.pixel, question.layout);
    };
    return {.id = "negative-remainder",
            .trait = halving.words(negative_odd),
            .advice = halving.words(advice),
            .only = Op::center,
            .convention = halving.convention,
            .gives = gives};
}

} // namespace

void add_parity_causes(KnownCauses& causes, const Convention& convention) {
    if (const auto ways = halvings(convention); !ways.empty()) {
        causes.push_back(wrong_neighbor_table(ways[0], is_negative_odd,
                                              {"negative-remainder", negative_odd,
                                               "{y} % 2 is -1 there, so a test for == 1 picks the even "
                                               "{row}s' table of neighbours; use {y} & 1."}));
        constexpr const char* one_table = "One table of neighbours serves every {row}, but odd and even "
                                          "{row}s need one each; choose between them by {y} & 1.";
        causes.push_back(wrong_neighbor_table(ways[0], [](Coord row) { return !is_even(row); },
                                              {"other-convention", "have an odd {row}", one_table, 4}));
        causes.push_back(wrong_neighbor_table(ways[0], [](Coord row) { return is_even(row); },
                                              {"other-convention", "have an even {row}", one_table, 4}));
        causes.push_back(wrong_row_shift(
            ways[0], 1, "{y} % 2 is -1 there, so the {row} is shifted the wrong way; use {y} & 1."));
        causes.push_back(wrong_row_shift(
            ways[0], 0.5,
            "{y} % 2 is -1 there, so a test for == 1 leaves the {row} unshifted; use {y} & 1."));
    }
}

void add_halving_causes(KnownCauses& causes, const Convention& convention) {
    for (const Halving& halving : halvings(convention)) {
        (halving.rounds_up ? add_ceiling_causes : add_floor_causes)(causes, halving);
        add_shift_causes(causes, halving);
        if (halving.rounds_up) {
            // It needs more evidence: without negative rows, this is simply the other stagger.
            add_both_ways(
                causes, halving,
                {"truncating-division", "have a positive odd {row}",
                 "{y} / 2 rounds toward zero, but this convention needs it rounded up; use ({y} + 1) >> 1.",
                 8},
                by_half([](Coord n) { return n / 2; }));
        }
    }
    if (convention.numbering == Numbering::wobble) {
        add_wobble_causes(causes, convention);
    }
}

} // namespace hexscope::diagnose
