// Programs that are right, but about other coordinates or another grid.

#include "answers/judge.hpp"

#include <hexscope/lattice/fcc.hpp>

#include <fmt/format.h>

#include <cmath>
#include <limits>

namespace hexscope::diagnose {
namespace {

std::optional<Site> read_if_valid(const Convention& convention, const Coordinates& cell) {
    const Result<Site> site = convention.read(cell);
    return site ? std::optional(*site) : std::nullopt;
}

/// Adds a change to the coordinates that undoes itself.
void add_mix_up(KnownCauses& causes, const Convention& convention, KnownCause cause,
                const std::function<Coordinates(Coordinates)>& mixed) {
    cause.convention = &convention;
    cause.read = [&convention, mixed](const Coordinates& cell) {
        return read_if_valid(convention, mixed(cell));
    };
    cause.write = [&convention, mixed](Site site) { return mixed(convention.write(site)); };
    add_each_way(causes, std::move(cause));
}

KnownCause other_convention(const Convention& convention, const Convention& other) {
    const auto turn_top = [&convention, &other](Question& question) {
        if (question.layout.orientation == convention.orientation()) {
            question.layout.orientation = other.top.value_or(convention.orientation());
        }
    };
    return {.id = "other-convention",
            .advice = fmt::format("The code treats these cells as {0}, not {1}. If they are {0}, check the "
                                  "log as that (--coords {0}); if not, convert them from {1} first.",
                                  other.name, convention.name),
            .bits_needed = other.numbering == Numbering::axial ? 2 : 4,
            .convention = &convention,
            .read = [&other](const Coordinates& cell) { return read_if_valid(other, cell); },
            .write = other.write,
            .mistake = turn_top};
}

KnownCause other_orientation(const Convention& convention, Orientation top) {
    return {.id = "other-convention",
            .advice = fmt::format(R"(The code uses the formulas for {0}-top cells. If that is meant, put )"
                                  R"("orientation":"{0}" in the records; if not, use the other formulas.)",
                                  top_name(top)),
            .bits_needed = 4,
            .convention = &convention,
            .mistake = [top](Question& question) { question.layout.orientation = top; }};
}

KnownCause other_stacking(const Convention& convention, const Stacking& stacking, const Stacking& other) {
    const auto restack = [other](Question& question) {
        question.stacking = question.turn.axis == layer_axis ? &other : question.stacking;
    };
    return {.id = "other-convention",
            .advice = fmt::format(
                "The code stacks its layers as {0}, not {1}. If that is meant, check the "
                "log as that (--lattice {0}); if not, mend the offsets to the layers above and below.",
                other.name(), stacking.name()),
            .bits_needed = 4,
            .convention = &convention,
            .mistake = restack};
}

/// The largest of the first `count` differences in FCC coordinates, or of all as they are written.
KnownCause largest_difference(const Convention& convention, const Convention& compared, std::size_t count) {
    const auto distance = [&convention, &compared, count](const Coordinates& a, const Coordinates& b) {
        const std::optional<Site> to = read_if_valid(convention, b);
        if (!to) {
            return std::numeric_limits<double>::quiet_NaN();
        }
        const Coordinates first = compared.write(convention.read_unchecked(a));
        const Coordinates last = compared.write(*to);
        Coord most =
            count > first.size() ? magnitude(to->cell().s() - convention.read_unchecked(a).cell().s()) : 0;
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
            .convention = &convention,
            .distance = distance};
}

/// `layer / 3` for `floor(layer / 3)`, between sites and FCC coordinates.
KnownCause truncated_periods(const Convention& convention) {
    const auto slid = [](Site site, Coord sign) {
        const Coord slip = sign * (site.layer / 3 - floor_div(site.layer, 3));
        return Site{site.q + slip, site.r + slip, site.layer};
    };
    return {.id = "truncating-division",
            .trait = "have a negative layer that is no multiple of 3",
            .advice = "layer / 3 rounds toward zero; the change between site and fcc needs it rounded down.",
            .convention = &convention,
            .read =
                [&convention, slid](const Coordinates& cell) {
                    return slid(convention.read_unchecked(cell), convention.needs_fcc ? 1 : -1);
                },
            .write = [&convention, slid](
                         Site site) { return convention.write(slid(site, convention.needs_fcc ? -1 : 1)); }};
}

/// A chain of tests on `layer % length` ends in the case for `fallback` on negative layers.
KnownCause wrong_layer_table(const Convention& convention, const Stacking& stacking, Coord fallback) {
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
            .convention = &convention,
            .neighbors = neighbors};
}

} // namespace

void add_swap_causes(KnownCauses& causes, const Convention& convention) {
    for (std::size_t j = 1; j < convention.axes.size(); ++j) {
        for (std::size_t i = 0; i < j; ++i) {
            const std::string advice = fmt::format("{0} and {1} have changed places. Look for a call, an "
                                                   "array or a print that takes ({1}, {0}).",
                                                   convention.axes[i], convention.axes[j]);
            add_mix_up(causes, convention, {"swapped-axes", "", advice, 3}, [=](Coordinates cell) {
                std::swap(cell[i], cell[j]);
                return cell;
            });
        }
    }
}

void add_flip_causes(KnownCauses& causes, const Convention& convention) {
    if (convention.numbering == Numbering::rings || convention.has_layer()) {
        return;
    }
    const std::string advice =
        fmt::format("The code counts {0} the other way from {1}. Negate {0} where cells enter and leave it.",
                    convention.axes[1], convention.name);
    add_mix_up(causes, convention, {"flipped-y", "", advice, 3},
               [is_cube = convention.numbering == Numbering::cube](Coordinates cell) {
                   cell[1] = -cell[1];
                   return is_cube ? Coordinates{cell[0], cell[1], -cell[0] - cell[1]} : cell;
               });
}

void add_convention_causes(KnownCauses& causes, const Convention& convention, ConventionGroup group) {
    if (group == ConventionGroup::plane && !convention.has_layer()) {
        causes.push_back(other_orientation(convention, Orientation::flat));
        causes.push_back(other_orientation(convention, Orientation::pointy));
    }
    const std::span<const Convention> all = conventions();
    for (auto other = all.begin(); other != all.end(); ++other) {
        const auto is_alias = [&](const Convention& earlier) { return same_numbers(earlier, *other); };
        const bool is_in_group =
            (other->group == ConventionGroup::engine) == (group == ConventionGroup::engine);
        if (is_in_group && other->axes.size() == convention.axes.size() &&
            other->has_layer() == convention.has_layer() && !is_alias(convention) &&
            std::none_of(all.begin(), other, is_alias)) {
            causes.push_back(other_convention(convention, *other));
        }
    }
}

void add_lattice_causes(KnownCauses& causes, const Convention& convention, const Stacking& stacking) {
    if (!convention.has_layer()) {
        return;
    }
    if (stacking.is_fcc()) {
        causes.push_back(largest_difference(convention, hexscope::convention("fcc"), 4));
        causes.push_back(largest_difference(convention, hexscope::convention("fcc"), 3));
        if (!same_numbers(convention, hexscope::convention("fcc"))) {
            causes.push_back(largest_difference(convention, convention, convention.needs_fcc ? 3 : 4));
        }
        causes.push_back(truncated_periods(convention));
    }
    if (convention.needs_fcc) {
        return;
    }
    for (Coord fallback = 0; fallback < std::min<Coord>(4, std::ssize(stacking.word())); ++fallback) {
        causes.push_back(wrong_layer_table(convention, stacking, fallback));
    }
    for (const char* word : {"fcc", "hcp", "prism", "ACB", "AC", "BA", "ABCB", "ABAC"}) {
        if (const Stacking other = *Stacking::parse(word); other != stacking) {
            causes.push_back(other_stacking(convention, stacking, other));
        }
    }
}

} // namespace hexscope::diagnose
