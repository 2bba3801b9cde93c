// Programs that are right, but about other coordinates or another grid.

#include "judge.hpp"

#include <hexscope/lattice/fcc.hpp>

#include <fmt/format.h>

#include <cmath>
#include <limits>

namespace hexscope::diagnose {
namespace {

std::optional<Site> read_if_valid(const Convention& form, const Coordinates& cell) {
    const Result<Site> site = form.read(cell);
    return site ? std::optional(*site) : std::nullopt;
}

/// Adds a change to the coordinates that undoes itself.
void add_mix_up(Flaws& flaws, const Convention& form, Flaw flaw,
                const std::function<Coordinates(Coordinates)>& mixed) {
    flaw.form = &form;
    flaw.read = [&form, mixed](const Coordinates& cell) { return read_if_valid(form, mixed(cell)); };
    flaw.write = [&form, mixed](Site site) { return mixed(form.write(site)); };
    add_each_way(flaws, std::move(flaw));
}

Flaw other_convention(const Convention& form, const Convention& other) {
    const auto turn_top = [&form, &other](Question& question) {
        if (question.layout.orientation == form.orientation()) {
            question.layout.orientation = other.top.value_or(form.orientation());
        }
    };
    return {.id = "other-convention",
            .advice = fmt::format("The code treats these cells as {0}, not {1}. If they are {0}, check the "
                                  "log as that (--coords {0}); if not, convert them from {1} first.",
                                  other.name, form.name),
            .doubt = other.name == "axial" ? 2 : 4,
            .form = &form,
            .read = [&other](const Coordinates& cell) { return read_if_valid(other, cell); },
            .write = other.write,
            .mistake = turn_top};
}

Flaw other_orientation(const Convention& form, Orientation top) {
    return {.id = "other-convention",
            .advice = fmt::format(R"(The code uses the formulas for {0}-top cells. If that is meant, put )"
                                  R"("orientation":"{0}" in the records; if not, use the other formulas.)",
                                  top_name(top)),
            .doubt = 4,
            .form = &form,
            .mistake = [top](Question& question) { question.layout.orientation = top; }};
}

Flaw other_stacking(const Convention& form, const Stacking& stacking, const Stacking& other) {
    const auto restack = [other](Question& question) {
        question.stacking = question.turn.axis == layer_axis ? &other : question.stacking;
    };
    return {.id = "other-convention",
            .advice = fmt::format(
                "The code stacks its layers as {0}, not {1}. If that is meant, check the "
                "log as that (--lattice {0}); if not, mend the offsets to the layers above and below.",
                other.name(), stacking.name()),
            .doubt = 4,
            .form = &form,
            .mistake = restack};
}

/// The largest of the first `count` differences in FCC coordinates, or of all as they are written.
Flaw largest_difference(const Convention& form, const Convention& compared, std::size_t count) {
    const auto distance = [&form, &compared, count](const Coordinates& a, const Coordinates& b) {
        const std::optional<Site> to = read_if_valid(form, b);
        if (!to) {
            return std::numeric_limits<double>::quiet_NaN();
        }
        const Coordinates first = compared.write(form.read_unchecked(a));
        const Coordinates last = compared.write(*to);
        Coord most = count > first.size() ? magnitude(to->cell().s() - form.read_unchecked(a).cell().s()) : 0;
        for (std::size_t i = 0; i < std::min(count, first.size()); ++i) {
            most = std::max(most, magnitude(last[i] - first[i]));
        }
        return static_cast<double>(most);
    };
    return {.id = "fcc-max-distance",
            .advice =
                "The code takes the largest difference for the distance, which is right only in the plane. "
                "In FCC use (|Δa| + |Δb| + |Δc| + |Δd|) / 2, in fcc coordinates: 1,1,-1,-1 is 2 steps from "
                "the origin, not 1.",
            .form = &form,
            .distance = distance};
}

/// `layer / 3` for `floor(layer / 3)`, between sites and FCC coordinates.
Flaw truncated_periods(const Convention& form) {
    const auto slid = [](Site site, Coord sign) {
        const Coord slip = sign * (site.layer / 3 - floor_div(site.layer, 3));
        return Site{site.q + slip, site.r + slip, site.layer};
    };
    return {.id = "truncating-division",
            .trait = "have a negative layer that is no multiple of 3",
            .advice = "layer / 3 rounds toward zero; the change between site and fcc needs it rounded down.",
            .form = &form,
            .read =
                [&form, slid](const Coordinates& cell) {
                    return slid(form.read_unchecked(cell), form.needs_fcc() ? 1 : -1);
                },
            .write = [&form, slid](Site site) { return form.write(slid(site, form.needs_fcc() ? -1 : 1)); }};
}

/// A chain of tests on `layer % length` ends in the case for `fallback` on negative layers.
Flaw wrong_layer_table(const Convention& form, const Stacking& stacking, Coord fallback) {
    const Coord period = std::ssize(stacking.word());
    const auto neighbors = [=](const Coordinates& cell) {
        const Coord layer = cell[2] % period < 0 ? fallback : cell[2];
        Cells cells;
        for (const Site site : stacking.neighbors({cell[0], cell[1], layer})) {
            cells.push_back({site.q, site.r, site.layer - layer + cell[2]});
        }
        return cells;
    };
    return {.id = "negative-remainder",
            .trait = "have a negative layer",
            .advice =
                fmt::format("layer % {0} is negative there, so the wrong table of neighbours is picked; use "
                            "(layer % {0} + {0}) % {0}.",
                            period),
            .form = &form,
            .neighbors = neighbors};
}

} // namespace

void add_swap_flaws(Flaws& flaws, const Convention& form) {
    for (std::size_t j = 1; j < form.axes.size(); ++j) {
        for (std::size_t i = 0; i < j; ++i) {
            const std::string advice = fmt::format("{0} and {1} have changed places. Look for a call, an "
                                                   "array or a print that takes ({1}, {0}).",
                                                   form.axes[i], form.axes[j]);
            add_mix_up(flaws, form, {"swapped-axes", "", advice, 3}, [=](Coordinates cell) {
                std::swap(cell[i], cell[j]);
                return cell;
            });
        }
    }
}

void add_flip_flaws(Flaws& flaws, const Convention& form) {
    if (form.axes.size() < 2 || form.name == "ring" || form.has_layer()) {
        return;
    }
    const std::string advice =
        fmt::format("The code counts {0} the other way from {1}. Negate {0} where cells enter and leave it.",
                    form.axes[1], form.name);
    add_mix_up(flaws, form, {"flipped-y", "", advice, 3}, [is_cube = form.name == "cube"](Coordinates cell) {
        cell[1] = -cell[1];
        return is_cube ? Coordinates{cell[0], cell[1], -cell[0] - cell[1]} : cell;
    });
}

void add_convention_flaws(Flaws& flaws, const Convention& form, ConventionGroup group) {
    if (group == ConventionGroup::plane && !form.has_layer()) {
        flaws.push_back(other_orientation(form, Orientation::flat));
        flaws.push_back(other_orientation(form, Orientation::pointy));
    }
    const std::span<const Convention> all = conventions();
    for (auto other = all.begin(); other != all.end(); ++other) {
        const auto is_alias = [&](const Convention& earlier) { return earlier.write == other->write; };
        const bool is_in_group =
            (other->group == ConventionGroup::engine) == (group == ConventionGroup::engine);
        if (is_in_group && other->axes.size() == form.axes.size() && other->has_layer() == form.has_layer() &&
            !is_alias(form) && std::none_of(all.begin(), other, is_alias)) {
            flaws.push_back(other_convention(form, *other));
        }
    }
}

void add_lattice_flaws(Flaws& flaws, const Convention& form, const Stacking& stacking) {
    if (!form.has_layer()) {
        return;
    }
    if (stacking.is_fcc()) {
        flaws.push_back(largest_difference(form, convention("fcc"), 4));
        flaws.push_back(largest_difference(form, convention("fcc"), 3));
        if (form.name != "fcc") {
            flaws.push_back(largest_difference(form, form, form.name == "site" ? 4 : 3));
        }
        flaws.push_back(truncated_periods(form));
    }
    if (form.name != "site") {
        return;
    }
    for (Coord fallback = 0; fallback < std::min<Coord>(4, std::ssize(stacking.word())); ++fallback) {
        flaws.push_back(wrong_layer_table(form, stacking, fallback));
    }
    for (const char* word : {"fcc", "hcp", "prism", "ACB", "AC", "BA", "ABCB", "ABAC"}) {
        if (const Stacking other = *Stacking::parse(word); other != stacking) {
            flaws.push_back(other_stacking(form, stacking, other));
        }
    }
}

} // namespace hexscope::diagnose
