#include "drawing/cell_formulas.hpp"
#include "features/rotation/rotation.hpp"

#include <fmt/format.h>
#include <hexscope/storage/ring_array.hpp>
#include <hexscope/text.hpp>

namespace hexscope::app::rotation {
namespace {

using State = const Workspace&;

RichText triplex_product(State /*state*/, Site site) {
    const Triplex product = to_triplex(site.cell()) * turn_factor(1);
    return RichText("(") << colored_triplex(to_triplex(site.cell()))
                         << ")(1 − f) = " << colored_triplex(product) << ", and half is "
                         << colored_triplex(halve(product));
}

Objection other_turn(const TaskClick& click) {
    const Hex pivot = click.state.moves().pivot().cell();
    const Hex from = click.cell.cell();
    const Hex to = click.site.cell();
    if (to == rotate(from, click.number, pivot)) {
        return {};
    }
    if (distance(pivot, to) != distance(pivot, from)) {
        return RichText(fmt::format("That is {} from the centre of the turn, and it must stay {} away.",
                                    count_of(distance(pivot, to), "step"), distance(pivot, from)));
    }
    for (Coord turns = -2; turns <= 3; ++turns) {
        if (turns != 0 && to == rotate(from, turns, pivot)) {
            return RichText(
                fmt::format("That is {}° {}clockwise.", 60 * magnitude(turns), turns < 0 ? "counter-" : ""));
        }
    }
    return RichText("That is on the right ring, but no turn of 60° ends there.");
}

std::string ring_place(Site site) {
    return fmt::format("That is ring {}, position {}", to_ring(site.cell()).ring,
                       to_ring(site.cell()).position);
}

Objection other_outward_step(const TaskClick& click) {
    return unless(click.cell.cell() != Hex{} &&
                      to_ring(click.site.cell()) == outward_step(to_ring(click.cell.cell())),
                  ring_place(click.site) + '.');
}

Objection no_corner(const TaskClick& click) {
    const bool is_in_ring = length(click.site.cell()) == click.number && click.number > 0;
    return unless(is_in_ring && is_corner(to_ring(click.site.cell())),
                  ring_place(click.site) + (is_in_ring
                                                ? fmt::format(", which {} does not divide.", click.number)
                                                : fmt::format(", and not in ring {}.", click.number)));
}

void describe_turn(RotationSetup& setup, SceneFields& scene) {
    scene.one_of("axis", setup.turn.axis, lattice_axes, &LatticeAxis::name);
    scene.field("degrees", setup.turn.degrees);
    setup.turn.degrees = setup.turn.degrees % 360 != 0 ? setup.turn.degrees % 360 : 60;
}

void add_commands(CommandList& list) {
    list.start_group("Edit", 32);
    list.add("Select the ring about the pivot", "", SelectRing{});
    list.start_group("Edit", 34);
    list.add_change("Place the pivot", "P", rotation_setup,
                    [](RotationSetup& setup) { setup.places_pivot = true; })
        .checked = [](State state) { return rotation_setup(state).places_pivot; };
    list.start_group("Edit", 40, [](State state) {
        return !state.mode()->edits_map && has_selection(state) && !state.guidance().hides_answers;
    });
    list.add("Turn clockwise", "R", TurnSelection{1});
    list.add("Turn counter-clockwise", "Shift+R", TurnSelection{-1});
    list.start_group("Edit", 41,
                     [](State state) { return !state.mode()->edits_map && !state.guidance().hides_answers; });
    list.add("Spin forward", "S", SpinSelection{1});
    list.add("Spin back", "Shift+S", SpinSelection{-1});
}

} // namespace

Rotation::Rotation(Workspace& owner) : Feature(owner) {
    routes().add<RotationSetup, TurnSelection, SpinSelection, SelectRing>(*this);
}

void Rotation::apply(const RotationSetup& setup) {
    if (setup.places_pivot && !setup_.places_pivot && workspace().mode() != &geometry_mode) {
        workspace().dispatch(ShowPanel{&rotation_panel});
    }
    setup_ = setup;
    setup_.ring = std::clamp(setup_.ring, Coord{1}, RotationSetup::max_ring);
}

void Rotation::update() {
    if (!workspace().stacking().is_fcc() && setup_.turn.axis != layer_axis) {
        setup_.turn = {};
    }
    if (setup_.turn.degrees % setup_.turn.step() != 0) {
        setup_.turn.degrees = setup_.turn.axis.degrees;
    }
}

void Rotation::apply(const TurnSelection& action) {
    setup_.turn.degrees = magnitude(setup_.turn.degrees) * action.direction;
    workspace().dispatch(ShowPanel{&rotation_panel});
    workspace().moves().turn(setup_.turn, {setup_.moves_values, false, "; the Rotation panel shows why"});
}

void Rotation::apply(const SpinSelection& action) {
    workspace().dispatch(ShowPanel{&rotation_panel});
    if (!has_selection(workspace())) {
        apply(SelectRing{});
    }
    workspace().moves().spin(action.steps, {setup_.moves_values});
}

void Rotation::apply(const SelectRing& /*action*/) {
    // Position 0 comes last, so that it is the picked cell, whose progress can be followed.
    const Site pivot = workspace().moves().pivot();
    std::vector<Site> sites;
    for (Coord position = 1; position <= ring_size(setup_.ring); ++position) {
        sites.push_back(pivot + from_ring({setup_.ring, position}));
    }
    workspace().picking().select(std::move(sites));
    ring_selection_ = workspace().map().revisions().selection;
    workspace().picking().follow_site(pivot);
}

bool Rotation::click(const ClickAt& click, const Hover& under) {
    if (!under.site || workspace().mode() != &geometry_mode ||
        (click.mode != ClickMode::pivot && !setup_.places_pivot)) {
        return false;
    }
    setup_.places_pivot = false;
    workspace().dispatch(SetPivot{*under.site});
    workspace().dispatch(ShowPanel{&rotation_panel});
    return true;
}

std::string Rotation::mouse_hint(View /*view*/, const std::string& camera) const {
    if (workspace().mode() != &geometry_mode) {
        return {};
    }
    return setup_.places_pivot ? "Click: place the pivot   Escape: cancel"
                               : "Click: pick   Shift-click: add   Right-click: pivot   " + camera;
}

bool Rotation::back_out() {
    setup_.places_pivot = false;
    return false;
}

void add_feature(Catalog& catalog) {
    catalog.add_state<Rotation>();
    catalog.add_panel(rotation_panel);
    add_commands(catalog.commands);
    catalog.script_terms.add_settings(rotation_setup, describe_turn);
    catalog.script_terms.live_numbers["product"] = triplex_product;
    catalog.tool_functions.push_back(
        [](State state) -> std::string_view { return state.shows(rotation_panel) ? "rotate" : ""; });
    catalog.script_terms.add_rules({{"turned", true, true, other_turn},
                                    {"outward", true, false, other_outward_step},
                                    {"corner", false, true, no_corner}});
}

} // namespace hexscope::app::rotation
