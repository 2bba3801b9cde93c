#include <hexscope/diagnose/identify.hpp>

#include "fit_pairs.hpp"

#include <hexscope/notation/cell_text.hpp>
#include <hexscope/text.hpp>

#include <fmt/format.h>

#include <cmath>
#include <functional>
#include <numeric>
#include <tuple>

namespace hexscope::diagnose {
namespace {

std::vector<Candidate> all_guesses(std::size_t numbers) {
    std::vector<Candidate> candidates;
    for (const Convention& convention : game_conventions()) {
        for (const Orientation top : {Orientation::pointy, Orientation::flat}) {
            if (!convention.has_layer() && convention.axes.size() == numbers &&
                convention.top.value_or(top) == top) {
                candidates.push_back({&convention, top});
            }
        }
    }
    return candidates;
}

/// The numbers within 3 of `middle`'s, the nearest first.
std::vector<Coordinates> probes_around(const Coordinates& middle) {
    std::vector<Coordinates> probes{middle};
    for (std::size_t axis = 0; axis < middle.size(); ++axis) {
        for (Coordinates probe : std::vector(probes)) {
            for (const Coord step : {1, 2, 3, -1, -2, -3}) {
                probe[axis] = middle[axis] + step;
                probes.push_back(probe);
            }
        }
    }
    const auto gap = [&](const Coordinates& probe) {
        return std::inner_product(probe.begin(), probe.end(), middle.begin(), Coord{0}, std::plus{},
                                  [](Coord a, Coord b) { return magnitude(a - b); });
    };
    std::stable_sort(probes.begin(), probes.end(),
                     [&](const Coordinates& a, const Coordinates& b) { return gap(a) < gap(b); });
    return probes;
}

/// True if one is the other, stretched or flipped along x and y. The first probe is valid in both.
bool are_twins(const Match& a, const Match& b, std::span<const Coordinates> probes) {
    std::vector<std::pair<Point, Point>> places;
    const auto place = [&](const Match& match, Site site) {
        return in_boxes(site.cell() - match.convention->read_unchecked(probes[0]).cell(), match.orientation);
    };
    for (const Coordinates& probe : probes) {
        const Result<Site> in_a = a.convention->read(probe);
        const Result<Site> in_b = b.convention->read(probe);
        if (static_cast<bool>(in_a) != static_cast<bool>(in_b)) {
            return false;
        }
        if (in_a) {
            places.emplace_back(place(a, *in_a), place(b, *in_b));
        }
    }
    const auto is_proportional = [&](double Point::*axis) {
        const auto unit = std::find_if(places.begin(), places.end(),
                                       [&](const auto& both) { return both.first.*axis != 0; });
        return unit != places.end() && std::all_of(places.begin(), places.end(), [&](const auto& both) {
                   return both.first.*axis * unit->second.*axis == both.second.*axis * unit->first.*axis;
               });
    };
    return is_proportional(&Point::x) && is_proportional(&Point::y);
}

/// Numbers the groups, and returns the first match of each.
std::vector<Match> group_twins(std::vector<Match>& matches, std::span<const Coordinates> probes) {
    std::vector<Match> firsts;
    for (Match& match : matches) {
        const auto twin = std::find_if(firsts.begin(), firsts.end(),
                                       [&](const Match& first) { return are_twins(first, match, probes); });
        match.group = static_cast<std::size_t>(twin - firsts.begin());
        if (twin == firsts.end()) {
            firsts.push_back(match);
        }
    }
    return firsts;
}

/// Fits the match's layout again. Its mirror image counts as another layout.
std::optional<Match> refit(const Match& match, std::span<const Pair> pairs) {
    const std::optional<Match> again = fit_pairs({match.convention, match.orientation}, pairs);
    return again && again->x_mirrored == match.x_mirrored ? again : std::nullopt;
}

/// With the probe's pixel known too, the most groups that could be left; half a group more if the cell's
/// size might still be unknown.
double doubt_left(std::span<const Match> groups, std::vector<Pair> pairs, const Coordinates& probe) {
    double most = 0;
    pairs.push_back({probe, {}});
    for (Match assumed : groups) {
        const Result<Site> site = assumed.convention->read(probe);
        if (!site) {
            return HUGE_VAL;
        }
        if (assumed.width == 0) {
            assumed.width = assumed.height = 100;
            const Point first = assumed.center(assumed.convention->read_unchecked(pairs[0].cell).cell());
            assumed.origin = {2 * assumed.origin.x - first.x, 2 * assumed.origin.y - first.y};
        }
        pairs.back().pixel = assumed.center(site->cell());
        double left = 0;
        bool is_measured = true;
        for (const Match& other : groups) {
            const std::optional<Match> match = refit(other, pairs);
            left += match ? 1 : 0;
            is_measured = is_measured && (!match || match->is_measured);
        }
        most = std::max(most, left + (is_measured ? 0 : 0.5));
    }
    return most;
}

/// At most `most` of them, evenly spread.
std::vector<Pair> some_pairs(std::span<const Pair> pairs, std::size_t most) {
    std::vector<Pair> some;
    for (std::size_t i = 0; i < std::min(most, pairs.size()); ++i) {
        some.push_back(pairs[i * pairs.size() / std::min(most, pairs.size())]);
    }
    return some;
}

void suggest_pair(Identification& result, std::span<const Match> groups, std::span<const Pair> pairs,
                  std::span<const Coordinates> probes) {
    const std::vector<Pair> some = some_pairs(pairs, 24);
    double least = HUGE_VAL;
    for (const Coordinates& probe : probes) {
        const bool is_known =
            std::any_of(pairs.begin(), pairs.end(), [&](const Pair& pair) { return pair.cell == probe; });
        if (const double left = is_known || least <= 1 ? HUGE_VAL : doubt_left(groups, some, probe);
            left < least) {
            least = left;
            result.next_cell = probe;
        }
    }
    result.advice = groups.size() > 1 ? fmt::format("These pairs fit {} different layouts.", groups.size())
                                      : "These pairs do not give both the width and the height of a cell.";
    if (result.next_cell) {
        result.advice +=
            fmt::format(" Add the pixel of cell {}, which would {}.", format_coordinates(*result.next_cell),
                        least <= 1 ? "decide it" : "narrow it down most");
    }
}

std::string layout_name(const Match& match) {
    return fmt::format("{}{}", match.convention->name, match.x_mirrored ? " with x mirrored" : "");
}

std::string mirror_note(const Match& chosen, const Match& mirrored, std::span<const Pair> pairs,
                        std::span<const Coordinates> probes) {
    const std::array rivals{chosen, mirrored};
    const std::vector<Pair> some = some_pairs(pairs, 24);
    const auto telling = std::ranges::find_if(
        probes, [&](const Coordinates& probe) { return doubt_left(rivals, some, probe) <= 1; });
    std::string note = fmt::format("These pairs also fit {}.", layout_name(mirrored));
    if (telling != probes.end()) {
        note += fmt::format(" If your x may run leftward, add the pixel of cell {}.",
                            format_coordinates(*telling));
    }
    return note;
}

struct Repair {
    Match match;
    std::vector<Pair> dropped;
};

/// Drops the worst pairs until the rest fit, as long as enough are left to mean something.
std::optional<Repair> repair(Candidate candidate, std::vector<Pair> pairs) {
    const std::size_t most = pairs.size() < 5 ? 0 : std::min<std::size_t>(pairs.size() / 5, 8);
    std::vector<Pair> dropped;
    while (dropped.size() < most) {
        const auto worst = pairs.begin() + static_cast<std::ptrdiff_t>(worst_pair(candidate, pairs));
        dropped.push_back(*worst);
        pairs.erase(worst);
        if (const std::optional<Match> match = fit_pairs(candidate, pairs); match && match->is_measured) {
            return Repair{*match, std::move(dropped)};
        }
    }
    return std::nullopt;
}

void find_mistyped_rows(Identification& result, std::span<const Pair> pairs) {
    const std::vector<Pair> some = some_pairs(pairs, 200);
    std::optional<Repair> best;
    const auto rank = [](const Repair& repaired) {
        return std::tuple(repaired.dropped.size(), repaired.match.x_mirrored,
                          std::round(repaired.match.stretch() * 5));
    };
    for (const Candidate candidate : all_guesses(pairs[0].cell.size())) {
        // A long table is worth repairing only for a candidate that suits a sample of it.
        const bool is_promising =
            some.size() == pairs.size() || fit_pairs(candidate, some) || repair(candidate, some);
        const std::optional<Repair> repaired =
            is_promising ? repair(candidate, {pairs.begin(), pairs.end()}) : std::nullopt;
        if (repaired && (!best || rank(*repaired) < rank(*best))) {
            best = repaired;
        }
    }
    if (!best) {
        result.advice =
            "No convention fits. Check that each pixel is the centre of its cell, that the columns are "
            "col,row,px,py in that order, and that the camera did not move between rows.";
        return;
    }
    const Convention& convention = *best->match.convention;
    std::sort(best->dropped.begin(), best->dropped.end(),
              [](const Pair& a, const Pair& b) { return a.line < b.line; });
    result.advice = fmt::format("No convention fits every row, but {} fits all but {}.",
                                layout_name(best->match), best->dropped.size());
    for (const Pair& pair : best->dropped) {
        const Result<Site> site = convention.read(pair.cell);
        const Point expected = site ? best->match.center(site->cell()) : Point{};
        result.doubtful_lines.push_back(pair.line);
        result.advice += fmt::format(
            " Is line {} mistyped? {}.", pair.line,
            site ? fmt::format("Cell {} would be at {:.6g},{:.6g}, not {},{}", format_coordinates(pair.cell),
                               expected.x, expected.y, pair.pixel.x, pair.pixel.y)
                 : fmt::format("{} is no cell: {}", format_coordinates(pair.cell), site.error().cause));
    }
}

} // namespace

Identification identify(std::span<const Pair> pairs) {
    assert(!pairs.empty());
    Identification result;
    for (const Candidate candidate : all_guesses(pairs[0].cell.size())) {
        if (const std::optional<Match> match = fit_pairs(candidate, pairs)) {
            result.matches.push_back(*match);
        }
    }
    if (result.matches.empty()) {
        find_mistyped_rows(result, pairs);
        return result;
    }
    const auto rank = [](const Match& match) {
        return std::tuple(match.x_mirrored, std::round(match.stretch() * 5), match.y_up);
    };
    std::stable_sort(result.matches.begin(), result.matches.end(),
                     [&](const Match& a, const Match& b) { return rank(a) < rank(b); });
    const std::vector<Coordinates> probes = probes_around(pairs[0].cell);
    std::vector<Match> groups = group_twins(result.matches, probes);
    // Mirrored layouts count only when nothing else fits.
    const bool needs_mirror = groups[0].x_mirrored;
    const auto is_aside = [&](const Match& match) { return match.x_mirrored != needs_mirror; };
    std::erase_if(groups, is_aside);
    if (groups.size() > 1 || !groups[0].is_measured) {
        suggest_pair(result, groups, pairs, probes);
    } else if (const auto aside = std::ranges::find_if(result.matches, is_aside);
               aside != result.matches.end()) {
        result.mirror_note = mirror_note(groups[0], *aside, pairs, probes);
        result.matches.erase(aside, result.matches.end());
    }
    return result;
}

} // namespace hexscope::diagnose
