#include "explain/turn_steps.hpp"

#include "explain/coordinates.hpp"

#include <hexscope/hex/wobble.hpp>
#include <hexscope/lattice/slicing.hpp>
#include <hexscope/lattice/symmetry.hpp>

#include <fmt/format.h>

namespace hexscope::explain {
namespace {

RichText tuple(Wobble form) {
    return RichText("(") << inked(Coordinates{form.x, form.y, form.w}, convention("wobble")) << ")";
}

RichText tuple(Fcc site) {
    return RichText("(") << inked({site.a, site.b, site.c, site.d}, convention("fcc")) << ")";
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
    return *std::find_if(all.begin(), all.end(),
                         [&](const FccSymmetry& s) { return s.apply(generic) == image; });
}

RichText permutation(const FccSymmetry& symmetry) {
    const Convention& fcc = convention("fcc");
    RichText text = RichText("(") << axis_names(fcc) << ") → (";
    std::string_view separator;
    for (const std::size_t source : symmetry.source) {
        text << muted(separator)
             << Span{(symmetry.negated ? "−" : "") + std::string(fcc.axes[source]), axis_ink(fcc, source)};
        separator = ", ";
    }
    return text << ")";
}

} // namespace

std::vector<Step> turn_steps(Hex cell, Coord turns, Hex pivot) {
    const WobbleTurn t = trace_turn(to_wobble(cell), turns, to_wobble(pivot));
    return {
        {"Relative wobble form: cell − pivot",
         {tuple(t.cell) << " − " << tuple(t.pivot) << normalized(t.cell - t.pivot)}},
        {"Triplex number: (2x + w) + y·f",
         {RichText("(2·") << operand(t.relative.x, Ink::first_axis) << " + "
                          << number(t.relative.w, Ink::third_axis) << ") + "
                          << operand(t.relative.y, Ink::second_axis) << "f = " << inked_triplex(t.number)}},
        {"Product, with f² = −3",
         {RichText("(") << inked_triplex(t.number) << ") × (" << inked_triplex(t.factor) << ")",
          product_terms(t.number, t.factor) << " = " << inked_triplex(t.product)}},
        {"Halving, which is always exact",
         {RichText("(") << inked_triplex(t.product) << ") / 2 = " << inked_triplex(t.halved)}},
        {"Way back: (floor(R/2), S, R mod 2) + pivot",
         {tuple(t.turned) << " + " << tuple(t.pivot) << normalized(t.turned + t.pivot)}},
    };
}

std::vector<Step> fcc_turn_steps(Site site, Turn turn, Site pivot) {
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
    const Family family =
        *std::find_if(families.begin(), families.end(), [&](Family f) { return name(f) == turn.axis.name; });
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

} // namespace hexscope::explain
