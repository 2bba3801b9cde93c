#include "drawing/cell_formulas.hpp"
#include "drawing/views/readouts.hpp"
#include "features/coordinates/readouts.hpp"

#include <hexscope/hex/ring.hpp>
#include <hexscope/lattice/symmetry.hpp>
#include <hexscope/notation/cell_text.hpp>
#include <hexscope/text.hpp>

#include <fmt/format.h>

namespace hexscope::app::coordinates {
namespace {

RichText row_fact(Site from, Site to) {
    const std::optional<RowFamily> row = shared_row(to_fcc(from), to_fcc(to));
    if (!row) {
        return muted("none: they do not share two of a, b, c, d");
    }
    std::string kept = "abcd";
    std::erase_if(kept, [&](char axis) { return row->name.find(axis) != std::string_view::npos; });
    return RichText(row->name) << muted(fmt::format(": they share {} and {}", kept[0], kept[1]));
}

Site marked_site(const Workspace& state) { return state.selection().picked().value_or(Site{}); }

/// A step down and to the right, as that convention adds it.
RichText added_step(Site site, const Convention& convention) {
    return colored(site, convention) << "  +  " << colored(Site{0, 1, 0}, convention) << "  =  "
                                     << colored(Site{site.q, site.r + 1, 0}, convention);
}

RichText offset_step(const Workspace& /*state*/, Site site) {
    const Coord x = convention("odd-r").write(site)[0];
    return RichText("x − floor(y ÷ 2) + floor((y + 1) ÷ 2) = ")
           << number_text(x, TextRole::first_axis) << " − "
           << operand(floor_half(site.r), TextRole::second_axis) << " + "
           << operand(floor_half(site.r + 1), TextRole::second_axis) << " = "
           << number_text(x - floor_half(site.r) + floor_half(site.r + 1), TextRole::first_axis);
}

RichText worked_steps(const Workspace& state, Site from, Site to) {
    if (state.display().convention->axes.size() == 4) {
        return worked_fcc_distance(from, to);
    }
    return from.layer == to.layer && !state.display().convention->has_layer()
               ? worked_distance(to.cell() - from.cell())
               : number_text(state.stacking().distance(from, to));
}

Objection other_steps(const TaskClick& click) {
    return unless(click.state.stacking().distance(click.cell, click.site) == click.number,
                  RichText("The distance to that one is ")
                      << worked_steps(click.state, click.cell, click.site) << ", not " << click.number
                      << ".");
}

Objection other_move(const TaskClick& click) {
    const Coord steps = click.state.stacking().distance(click.cell, click.site);
    return unless(click.site == click.cell + direction(click.number),
                  RichText("That is ") << site_name(click.state, click.site)
                                       << (steps == 1 ? ", a neighbour in another direction."
                                                      : ", " + count_of(steps, "step") + " away."));
}

Objection other_spiral_number(const TaskClick& click) {
    const Coord number = to_spiral(click.site.cell());
    return unless(number == click.number, RichText("That is number ") << number << ".");
}

} // namespace

Result<Site> parse_cell_to_go_to(const Workspace& state, std::string_view text,
                                 const Convention& convention) {
    text = trim(text);
    const std::size_t name_end = text.find_first_of(" :([");
    const Result<const Convention*> named = find_convention(text.substr(0, name_end));
    const bool has_name = named && name_end != std::string_view::npos;
    const Convention& used = has_name ? **named : convention;
    if (used.needs_fcc && !state.stacking().is_fcc()) {
        return Error{"FCC coordinates need the fcc stacking"};
    }
    HEXSCOPE_TRY(site,
                 parse_cell(has_name ? text.substr(name_end + (text[name_end] == ':' ? 1 : 0)) : text, used));
    return used.has_layer() ? site : in_layer(site.cell(), state.implied_layer());
}

std::vector<Fact> distance_facts(const Workspace& state) {
    const std::vector<Site>& sites = state.selection().sites;
    const std::optional<Site> hovered = state.picking().last_hovered();
    const bool has_two = sites.size() >= 2;
    if (!has_two && (sites.empty() || !hovered || hovered == sites.front())) {
        return {};
    }
    const Site from = has_two ? sites[sites.size() - 2] : sites.front();
    const Site to = has_two ? sites.back() : *hovered;
    const Stacking& stacking = state.stacking();
    RichText steps = number_text(stacking.distance(from, to));
    RichText difference = colored(to - from, convention("site")) << muted("  site");
    if (from.layer == to.layer) {
        steps = worked_distance(to.cell() - from.cell());
        difference = colored(to - from, convention("cube")) << muted("  cube");
    } else if (stacking.is_fcc()) {
        steps = worked_fcc_distance(from, to);
        difference = colored(to_site(to_fcc(to) - to_fcc(from)), convention("fcc")) << muted("  fcc");
    }
    std::vector<Fact> facts{{"Between", site_name(state, from) << muted("  →  ") << site_name(state, to)},
                            {"Difference", difference},
                            {"Steps", steps},
                            {"Straight line", fmt::format("{:.3f}", length(stacking.offset(from, to)))}};
    if (stacking.is_fcc()) {
        facts.push_back({"Straight row", row_fact(from, to)});
    }
    return facts;
}

void add_feature(Catalog& catalog) {
    catalog.add_panel(coordinates_panel);
    catalog.tool_functions.push_back([](const Workspace& state) -> std::string_view {
        return state.shows(coordinates_panel) ? "convert" : "";
    });
    catalog.script_terms.add_rules({{"steps", true, true, other_steps},
                                    {"neighbor", true, true, other_move},
                                    {"spiral", false, true, other_spiral_number}});
    auto& live = catalog.script_terms.live_numbers;
    using State = const Workspace&;
    live["sum"] = [](State, Site site) { return worked_sum(site, convention("cube")); };
    live["triplex-sum"] = [](State, Site site) { return worked_sum(site, convention("triplex")); };
    live["fcc-sum"] = [](State, Site site) { return worked_sum(site, convention("fcc")); };
    live["difference"] = [](State state, Site site) {
        return colored(in_layer(site.cell() - marked_site(state).cell(), 0), convention("cube"));
    };
    live["distance"] = [](State state, Site site) { return worked_steps(state, marked_site(state), site); };
    live["offset-move"] = offset_step;
    live["cube-move"] = [](State, Site site) { return added_step(site, convention("cube")); };
    live["doubled-move"] = [](State, Site site) { return added_step(site, convention("doubled-width")); };
}

} // namespace hexscope::app::coordinates
