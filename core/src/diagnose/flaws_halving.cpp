// Mistakes in halving a row's number, or in finding whether it is odd.

#include "judge.hpp"

#include <fmt/format.h>

#include <cmath>

namespace hexscope::diagnose {
namespace {

using Half = Coord (*)(Coord);

/// How an offset convention straightens its rows: by taking `sign · half(row)` from the other coordinate.
struct Stagger {
    const Convention* form = nullptr;
    std::size_t row_axis = 1;
    bool rounds_up = false;
    Coord sign = 1;

    [[nodiscard]] std::size_t along_axis() const { return 1 - row_axis; }
    [[nodiscard]] Coord shift(Coord row) const {
        return sign * (rounds_up ? ceil_half(row) : floor_half(row));
    }

    /// Fills in {row} with "row" or "column", {y} with its coordinate and {x} with the other.
    [[nodiscard]] std::string words(std::string_view text) const {
        return fmt::format(fmt::runtime(text),
                           fmt::arg("row", form->top == Orientation::flat ? "column" : "row"),
                           fmt::arg("y", form->axes[row_axis]), fmt::arg("x", form->axes[along_axis()]));
    }
};

ShortList<Stagger, 2> staggers(const Convention& form) {
    // Engines' layouts share their functions with the plain convention that they equal.
    const auto is = [&](std::string_view name) {
        return form.read_unchecked == convention(name).read_unchecked;
    };
    if (is("odd-r") || is("even-r")) {
        return {{&form, 1, is("even-r")}};
    }
    if (is("odd-q") || is("even-q")) {
        return {{&form, 0, is("even-q")}};
    }
    if (form.name.starts_with("unity")) {
        return {{&form, 1, false}, {&form, 1, true, -1}};
    }
    return {};
}

/// `moved(along, row, sign)` stands for `along + sign · half(row)`.
using Moved = std::function<Coord(Coord, Coord, Coord)>;

Moved by_half(Half half) {
    return [half](Coord along, Coord row, Coord sign) { return along + sign * half(row); };
}

/// Adds a conversion to axial and back that uses `moved`.
void add_both_ways(Flaws& flaws, Stagger stagger, Flaw flaw, const Moved& moved) {
    const std::size_t along = stagger.along_axis();
    const std::size_t row = stagger.row_axis;
    flaw.form = stagger.form;
    flaw.trait = stagger.words(flaw.trait);
    flaw.advice = stagger.words(flaw.advice);
    flaw.read = [=](Coordinates cell) {
        cell[along] = moved(cell[along], cell[row], -stagger.sign) + stagger.shift(cell[row]);
        return stagger.form->read_unchecked(cell);
    };
    flaw.write = [=](Site site) {
        Coordinates cell = stagger.form->write(site);
        cell[along] = moved(cell[along] - stagger.shift(cell[row]), cell[row], stagger.sign);
        return cell;
    };
    add_each_way(flaws, std::move(flaw));
}

constexpr const char* negative_odd = "have a negative odd {row}";

void add_floor_flaws(Flaws& flaws, Stagger stagger) {
    const Moved truncated = by_half([](Coord n) { return n / 2; });
    add_both_ways(flaws, stagger,
                  {"truncating-division", negative_odd, "{y} / 2 rounds toward zero; use {y} >> 1."},
                  truncated);
    add_both_ways(flaws, stagger,
                  {"negative-remainder", negative_odd,
                   "{y} % 2 is -1 there, so ({y} - {y} % 2) / 2 is one too high; use {y} & 1."},
                  truncated);
    add_both_ways(flaws, stagger,
                  {"truncating-division", "have a negative {row}",
                   "{y} is halved as an unsigned number, and -1 / 2u is 2147483647; use a signed {y} >> 1."},
                  by_half([](Coord n) -> Coord { return static_cast<std::uint32_t>(n) / 2; }));
}

void add_ceiling_flaws(Flaws& flaws, Stagger stagger) {
    add_both_ways(flaws, stagger,
                  {"truncating-division", "have a negative even {row}",
                   "({y} + 1) / 2 rounds toward zero; use ({y} + 1) >> 1."},
                  by_half([](Coord n) { return (n + 1) / 2; }));
    add_both_ways(flaws, stagger,
                  {"negative-remainder", negative_odd,
                   "{y} % 2 is -1 there, so ({y} + {y} % 2) / 2 is one too low; use {y} & 1."},
                  by_half([](Coord n) { return (n + n % 2) / 2; }));
}

void add_shift_flaws(Flaws& flaws, Stagger stagger) {
    const auto add = [&](std::string_view halved, Half numerator) {
        const std::string advice =
            fmt::format(">> binds less tightly than + and -, so {{x}} - {0} >> 1 halves the whole sum; write "
                        "{{x}} - ({0} >> 1), and likewise with +.",
                        halved);
        add_both_ways(
            flaws, stagger, {"shift-precedence", "", advice},
            [=](Coord along, Coord row, Coord sign) { return (along + sign * numerator(row)) >> 1; });
    };
    if (stagger.rounds_up) {
        add("({y} + 1)", [](Coord n) { return n + 1; });
        add("({y} + ({y} & 1))", [](Coord n) { return n + (n & 1); });
    } else {
        add("{y}", [](Coord n) { return n; });
        add("({y} - ({y} & 1))", [](Coord n) { return n - (n & 1); });
    }
}

void add_wobble_flaws(Flaws& flaws, const Convention& form) {
    const auto add = [&](std::string_view id, const char* advice, Half x, Half w) {
        const auto write = [=, &form](Site site) {
            const Coordinates right = form.write(site);
            const Coord real = 2 * right[0] + right[2];
            return Coordinates{x(real), right[1], w(real)};
        };
        flaws.push_back({.id = id,
                         .trait = "have a negative odd R = 2x + w",
                         .advice = advice,
                         .form = &form,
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
Flaw wrong_neighbor_table(Stagger stagger, bool (*is_misled)(Coord), Flaw flaw) {
    flaw.form = stagger.form;
    flaw.trait = stagger.words(flaw.trait);
    flaw.advice = stagger.words(flaw.advice);
    flaw.neighbors = [stagger, is_misled](Coordinates cell) {
        const Coord lift = is_misled(cell[stagger.row_axis]) ? 1 : 0;
        cell[stagger.row_axis] += lift;
        Cells cells;
        for (const Hex neighbor : hexscope::neighbors(stagger.form->read_unchecked(cell).cell())) {
            cells.push_back(stagger.form->write(in_layer(neighbor, 0)));
            cells.back()[stagger.row_axis] -= lift;
        }
        return cells;
    };
    return flaw;
}

/// Negative odd rows are drawn `cells` of a cell against their shift.
Flaw wrong_row_shift(Stagger stagger, double cells, std::string_view advice) {
    const auto gives = [=](const Question& question, const Answer& got) -> std::optional<bool> {
        if (!got.pixel || !is_negative_odd(question.first[stagger.row_axis])) {
            return std::nullopt;
        }
        Coordinates next = question.first;
        next[stagger.along_axis()] += stagger.rounds_up ? 1 : -1;
        const Point from = center(question.first_site().cell(), question.layout);
        const Point to = center(stagger.form->read_unchecked(next).cell(), question.layout);
        return std::max(std::abs(std::lerp(from.x, to.x, cells) - got.pixel->x),
                        std::abs(std::lerp(from.y, to.y, cells) - got.pixel->y)) <=
               center_slack(*got.pixel, question.layout);
    };
    return {.id = "negative-remainder",
            .trait = stagger.words(negative_odd),
            .advice = stagger.words(advice),
            .only = Op::center,
            .form = stagger.form,
            .gives = gives};
}

} // namespace

void add_parity_flaws(Flaws& flaws, const Convention& form) {
    if (const auto ways = staggers(form); !ways.empty()) {
        flaws.push_back(wrong_neighbor_table(ways[0], is_negative_odd,
                                             {"negative-remainder", negative_odd,
                                              "{y} % 2 is -1 there, so a test for == 1 picks the even "
                                              "{row}s' table of neighbours; use {y} & 1."}));
        constexpr const char* one_table = "One table of neighbours serves every {row}, but odd and even "
                                          "{row}s need one each; choose between them by {y} & 1.";
        flaws.push_back(wrong_neighbor_table(ways[0], [](Coord row) { return !is_even(row); },
                                             {"other-convention", "have an odd {row}", one_table, 4}));
        flaws.push_back(wrong_neighbor_table(ways[0], [](Coord row) { return is_even(row); },
                                             {"other-convention", "have an even {row}", one_table, 4}));
        flaws.push_back(wrong_row_shift(
            ways[0], 1, "{y} % 2 is -1 there, so the {row} is shifted the wrong way; use {y} & 1."));
        flaws.push_back(wrong_row_shift(
            ways[0], 0.5,
            "{y} % 2 is -1 there, so a test for == 1 leaves the {row} unshifted; use {y} & 1."));
    }
}

void add_halving_flaws(Flaws& flaws, const Convention& form) {
    for (const Stagger& stagger : staggers(form)) {
        (stagger.rounds_up ? add_ceiling_flaws : add_floor_flaws)(flaws, stagger);
        add_shift_flaws(flaws, stagger);
        if (stagger.rounds_up) {
            // More doubtful: without negative rows, this is simply the other stagger.
            add_both_ways(
                flaws, stagger,
                {"truncating-division", "have a positive odd {row}",
                 "{y} / 2 rounds toward zero, but this convention needs it rounded up; use ({y} + 1) >> 1.",
                 8},
                by_half([](Coord n) { return n / 2; }));
        }
    }
    if (form.name.starts_with("wobble")) {
        add_wobble_flaws(flaws, form);
    }
}

} // namespace hexscope::diagnose
