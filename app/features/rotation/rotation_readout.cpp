#include "features/rotation/rotation.hpp"

#include "drawing/cell_formulas.hpp"

#include <hexscope/hex/wobble.hpp>
#include <hexscope/lattice/symmetry.hpp>
#include <hexscope/storage/ring_array.hpp>

#include <set>

namespace hexscope::app::rotation {
namespace {

RichText tuple(Wobble cell) {
    return RichText("(") << colored(Coordinates{cell.x, cell.y, cell.w}, convention("wobble")) << ")";
}

RichText tuple(Fcc site) {
    return RichText("(") << colored({site.a, site.b, site.c, site.d}, convention("fcc")) << ")";
}

/// "= (1, 2, −1) → (0, 2, 1)", without the arrow if there is nothing to carry.
RichText normalized(Wobble raw) {
    RichText text = RichText(" = ") << tuple(raw);
    return raw == normalize(raw) ? text : text << " → " << tuple(normalize(raw));
}

RichText product_terms(Triplex a, Triplex b) {
    return RichText("= (") << a.real << "·" << operand(b.real) << " − 3·" << operand(a.surd) << "·"
                           << operand(b.surd) << ") + (" << a.real << "·" << operand(b.surd) << " + "
                           << operand(a.surd) << "·" << operand(b.real) << ")f";
}

FccSymmetry symmetry_of(Turn turn) {
    constexpr Fcc generic{1, 2, 4, -7}; // No two symmetries agree on it.
    const Fcc image = to_fcc(*turn_site(Stacking::fcc(), to_site(generic), turn, {}));
    const auto all = fcc_symmetries();
    return *std::ranges::find(all, image, [&](const FccSymmetry& each) { return each.apply(generic); });
}

RichText permutation(const FccSymmetry& symmetry) {
    const Convention& fcc = convention("fcc");
    RichText text = RichText("(") << axis_names(fcc) << ") → (";
    for (const std::size_t source : symmetry.source) {
        text << muted(source == symmetry.source[0] ? "" : ", ")
             << Span{(symmetry.negated ? "−" : "") + std::string(fcc.axes[source]), axis_role(fcc, source)};
    }
    return text << ")";
}

RichText ring_places(std::span<const RingPosition> places) {
    const std::string list = join(places, ", ", [](RingPosition p) { return std::to_string(p.position); });
    return RichText("ring ") << number_text(places.front().ring, TextRole::first_axis)
                             << muted(places.size() > 1 ? ", positions " : ", position ")
                             << Span{list, TextRole::second_axis};
}

/// Requires every selected site to land on a site.
Coord count_overwritten(const Workspace& state) {
    const std::set<Site> moving(state.selection().sites.begin(), state.selection().sites.end());
    const auto is_filled = [&](Site site) { return state.document().top_channel(site) != nullptr; };
    return std::ranges::count_if(moving, [&](Site site) {
        const Site to = *turn_site(state.stacking(), site, rotation_setup(state).turn, state.moves().pivot());
        return is_filled(site) && is_filled(to) && !moving.contains(to);
    });
}

} // namespace

std::vector<WorkedStep> turn_steps(Hex cell, Coord turns, Hex pivot) {
    const WobbleTurn t = trace_turn(to_wobble(cell), turns, to_wobble(pivot));
    return {
        {"Relative wobble form: cell − pivot",
         {tuple(t.cell) << " − " << tuple(t.pivot) << normalized(t.cell - t.pivot)}},
        {"Triplex number: (2x + w) + y·f",
         {RichText("(2·") << operand(t.relative.x, TextRole::first_axis) << " + "
                          << number_text(t.relative.w, TextRole::third_axis) << ") + "
                          << operand(t.relative.y, TextRole::second_axis)
                          << "f = " << colored_triplex(t.number)}},
        {"Product, with f² = −3",
         {RichText("(") << colored_triplex(t.number) << ") × (" << colored_triplex(t.factor) << ")",
          product_terms(t.number, t.factor) << " = " << colored_triplex(t.product)}},
        {"Halving, which is always exact",
         {RichText("(") << colored_triplex(t.product) << ") / 2 = " << colored_triplex(t.halved)}},
        {"Way back: (floor(R/2), S, R mod 2) + pivot",
         {tuple(t.turned) << " + " << tuple(t.pivot) << normalized(t.turned + t.pivot)}},
    };
}

std::vector<WorkedStep> fcc_turn_steps(Site site, Turn turn, Site pivot) {
    const FccSymmetry symmetry = symmetry_of(turn);
    const Fcc relative = to_fcc(site) - to_fcc(pivot);
    const Fcc turned = symmetry.apply(relative);
    return {
        {"Relative FCC form: site − pivot",
         {tuple(to_fcc(site)) << " − " << tuple(to_fcc(pivot)) << " = " << tuple(relative)}},
        {"Rearrange the four coordinates",
         {permutation(symmetry), tuple(relative) << " → " << tuple(turned)}},
        {"Way back: add the pivot",
         {tuple(turned) << " + " << tuple(to_fcc(pivot)) << " = " << tuple(turned + to_fcc(pivot))}},
    };
}

std::string why_turn_fails(const Stacking& stacking, Site site, Turn turn, Site pivot) {
    const Family family = *std::ranges::find(families, turn.axis.name, [](Family f) { return name(f); });
    const Coord layer = to_slice(site, family).layer;
    const char own = stacking.letter(layer);
    const char fixed = stacking.letter(to_slice(pivot, family).layer);
    const auto other = static_cast<char>('A' + 'B' + 'C' - own - fixed);
    return fmt::format(
        "{0}° is not a symmetry of the stack. Layer {1} has {2} positions only, and the turn swaps {2} "
        "with {3} around the pivot's {4}, so this {2} site lands on a {3} position, between sites. 120° "
        "works",
        magnitude(turn.degrees), layer, own, other, fixed);
}

RotationReadout rotation_readout(const Workspace& state) {
    const std::optional<Site> picked = state.selection().picked();
    if (!picked) {
        return {};
    }
    const Stacking& stacking = state.stacking();
    const Turn turn = rotation_setup(state).turn;
    const Site pivot = state.moves().pivot();
    RotationReadout readout;
    readout.title = fmt::format("The next turn: {}° {}clockwise", magnitude(turn.degrees),
                                turn.degrees < 0 ? "counter-" : "");
    // This is worked out for every frame, so a huge selection is judged by its picked cell.
    const bool is_large = state.selection().is_large();
    for (const Site site : is_large ? std::vector{*picked} : state.selection().sites) {
        if (!turn_site(stacking, site, turn, pivot)) {
            readout.failure = why_turn_fails(stacking, site, turn, pivot) + '.';
            return readout;
        }
    }
    readout.overwritten = rotation_setup(state).moves_values && !is_large ? count_overwritten(state) : 0;
    if (turn.axis == layer_axis && stacking.shift(picked->layer) == stacking.shift(pivot.layer)) {
        readout.steps = turn_steps(picked->cell(), turn.degrees / 60, pivot.cell());
    } else if (stacking.is_fcc() && turn.degrees % turn.axis.degrees == 0) {
        readout.steps = fcc_turn_steps(*picked, turn, pivot);
    }
    const auto after = [&](Coord turns) {
        return site_name(state, *turn_site(stacking, *picked, {turn.axis, turns * turn.degrees}, pivot));
    };
    RichText orbit;
    for (Coord turns = 0; magnitude(turns * turn.degrees) < 360; ++turns) {
        orbit << muted(turns > 0 ? ") (" : "(") << after(turns);
    }
    readout.results = {{"Result", after(0) << muted("  →  ") << after(1)
                                           << muted("  " + std::string(state.label_convention().name))},
                       {"Orbit", orbit << muted(")")}};
    return readout;
}

std::vector<Fact> ring_facts(const Workspace& state) {
    const std::optional<Site> picked = state.selection().picked();
    if (!picked || picked->cell() == state.moves().pivot().cell()) {
        return {};
    }
    const RingPosition place = to_ring(picked->cell() - state.moves().pivot().cell());
    const RingNeighbors around = ring_neighbors(place);
    return {{"Picked", ring_places({&place, 1}) << muted(fmt::format(" of {}{}", ring_size(place.ring),
                                                                     is_corner(place) ? ": a corner" : ""))},
            {"Inner", ring_places({around.inner.begin(), around.inner.size()})},
            {"Outer", ring_places({around.outer.begin(), around.outer.size()})}};
}

} // namespace hexscope::app::rotation
