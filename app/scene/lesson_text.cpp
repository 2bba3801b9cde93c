#include "scene/lesson_text.hpp"

#include "explain/coordinates.hpp"
#include "explain/index_formula.hpp"
#include "scene/preview.hpp"

#include <hexscope/hex/triplex.hpp>

namespace hexscope::scene {
namespace {

using explain::inked;
using explain::inked_triplex;
using explain::muted;
using explain::number;
using explain::RichText;
using workspace::Workspace;

Site marked_site(const Workspace& state) { return state.selection().picked().value_or(Site{}); }

/// A step down and to the right, as that convention adds it.
RichText added_step(Site site, const Convention& form) {
    return inked(site, form) << "  +  " << inked(Site{0, 1, 0}, form) << "  =  "
                             << inked(Site{site.q, site.r + 1, 0}, form);
}

RichText offset_step(const Workspace& /*state*/, Site site) {
    const Coord x = convention("odd-r").write(site)[0];
    using explain::Ink;
    return RichText("x − floor(y ÷ 2) + floor((y + 1) ÷ 2) = ")
           << number(x, Ink::first_axis) << " − " << explain::operand(floor_half(site.r), Ink::second_axis)
           << " + " << explain::operand(floor_half(site.r + 1), Ink::second_axis) << " = "
           << number(x - floor_half(site.r) + floor_half(site.r + 1), Ink::first_axis);
}

RichText triplex_product(const Workspace& /*state*/, Site site) {
    const Triplex product = to_triplex(site.cell()) * turn_factor(1);
    return RichText("(") << inked_triplex(to_triplex(site.cell())) << ")(1 − f) = " << inked_triplex(product)
                         << ", and half is " << inked_triplex(halve(product));
}

RichText steps_from_mark(const Workspace& state, Site site) {
    const Site mark = marked_site(state);
    if (state.display().convention->name == "fcc") {
        return explain::worked_fcc_distance(mark, site);
    }
    return mark.layer == site.layer && !state.display().convention->has_layer()
               ? explain::worked_distance(site.cell() - mark.cell())
               : number(state.stacking().distance(mark, site));
}

RichText slot_of_site(const Workspace& state, Site site) {
    const workspace::StorageSetup& storage = state.storage();
    const std::optional<Coord> slot = storage.index_of(site);
    return slot ? inked(site, convention("axial")) << " in slot " << *slot
                : RichText("that cell is off the board");
}

struct LiveNumber {
    std::string_view name;
    RichText (*of)(const Workspace&, Site);
};

constexpr auto live_numbers = std::to_array<LiveNumber>({
    {"sum", [](const Workspace&, Site site) { return explain::worked_sum(site, convention("cube")); }},
    {"triplex-sum",
     [](const Workspace&, Site site) { return explain::worked_sum(site, convention("triplex")); }},
    {"fcc-sum", [](const Workspace&, Site site) { return explain::worked_sum(site, convention("fcc")); }},
    {"difference",
     [](const Workspace& state, Site site) {
         return inked(in_layer(site.cell() - marked_site(state).cell(), 0), convention("cube"));
     }},
    {"distance", steps_from_mark},
    {"offset-move", offset_step},
    {"cube-move", [](const Workspace&, Site site) { return added_step(site, convention("cube")); }},
    {"doubled-move",
     [](const Workspace&, Site site) { return added_step(site, convention("doubled-width")); }},
    {"product", triplex_product},
    {"index", slot_of_site},
    {"layer",
     [](const Workspace&, Site site) { return RichText(number(site.layer, explain::Ink::layer_axis)); }},
    {"letter", [](const Workspace& state,
                  Site site) { return RichText(std::string(1, state.stacking().letter(site.layer))); }},
});

/// One line of the open panel's results.
RichText panel_fact(const Workspace& state, std::string_view title) {
    const bool is_tool = state.mode() == workspace::Mode::algorithms;
    for (const Fact& fact : is_tool ? algorithm_preview(state).facts : storage_facts(state.storage())) {
        if (fact.name == title) {
            return fact.value;
        }
    }
    return muted("…");
}

std::string unbreakable(const std::string& text) {
    std::string joined;
    for (const char c : text) {
        joined += c == ' ' ? "\u00A0" : std::string(1, c);
    }
    return joined;
}

std::optional<RichText> live_number(const Workspace& state, std::string_view name, Site site) {
    constexpr std::string_view fact_prefix = "fact ";
    if (name.starts_with(fact_prefix)) {
        return panel_fact(state, name.substr(fact_prefix.size()));
    }
    for (const LiveNumber& live : live_numbers) {
        if (live.name == name) {
            return live.of(state, site);
        }
    }
    const Result<const Convention*> form = find_convention(name);
    return form ? std::optional(inked(site, **form)) : std::nullopt;
}

} // namespace

RichText with_live_numbers(const Workspace& state, std::string_view text, Site site) {
    RichText filled;
    for (std::size_t close = text.find('}'); close != std::string_view::npos; close = text.find('}')) {
        const std::size_t open = text.rfind('{', close);
        const auto live = open != std::string_view::npos
                              ? live_number(state, text.substr(open + 1, close - open - 1), site)
                              : std::nullopt;
        filled << text.substr(0, live ? open : close + 1);
        const RichText value = live.value_or(RichText());
        for (const explain::Span& span : value.spans()) {
            // What is live should look it.
            filled << explain::Span{value.plain().size() < 26 ? unbreakable(span.text) : span.text,
                                    span.ink == explain::Ink::plain ? explain::Ink::accent : span.ink};
        }
        text.remove_prefix(close + 1);
    }
    return filled << text;
}

Site lesson_focus(const Workspace& state) {
    const Site tool_end = state.explorer().end();
    if (state.mode() == workspace::Mode::algorithms) {
        return state.last_hovered().value_or(tool_end);
    }
    const std::vector<Site>& hull = state.views().hull();
    const auto in_view = std::find_if(hull.rbegin(), hull.rend(), [&](Site site) {
        return state.views().shows(workspace::View::lattice, site);
    });
    return state.last_hovered().value_or(state.views().is_flat() || in_view == hull.rend() ? tool_end
                                                                                           : *in_view);
}

} // namespace hexscope::scene
