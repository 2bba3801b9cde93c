// The tools that show a well-known mistake beside the right method.

#include "scene/sketch.hpp"

#include "explain/coordinates.hpp"

#include <hexscope/diagnose/shortcuts.hpp>
#include <hexscope/hex/shapes.hpp>
#include <hexscope/storage/ring_array.hpp>
#include <hexscope/text.hpp>

#include <fmt/format.h>

namespace hexscope::scene {
namespace {

explain::RichText three_decimals(const std::array<double, 3>& numbers) {
    explain::RichText text;
    for (std::size_t axis = 0; axis < numbers.size(); ++axis) {
        text << explain::muted(axis > 0 ? ", " : "")
             << explain::Span{
                    fmt::format("{}{:.2f}", numbers[axis] <= -0.005 ? "−" : "", std::abs(numbers[axis])),
                    explain::axis_ink(convention("cube"), axis)};
    }
    return text;
}

} // namespace

void sketch_rounding(Sketch& sketch) {
    constexpr Coord grain = 1000;
    const Point within = sketch.state.explorer().within_end();
    const Hex guess = diagnose::rounded_separately(sketch.end, within);
    const Color color = guess == sketch.end ? sketch.colors.ghost : sketch.colors.error;
    sketch.wash(sketch.end, sketch.colors.accent);
    Stroke rhombus{{}, color, 3};
    for (const Hex corner : {Hex{1, 1}, Hex{-1, 1}, Hex{-1, -1}, Hex{1, -1}, Hex{1, 1}}) {
        rhombus.points.push_back(sketch.place(guess * 2 + corner, 2));
    }
    sketch.preview.marks.strokes.push_back(std::move(rhombus));
    sketch.point(
        sketch.place(sketch.end * grain + Hex{std::llround(within.x * grain), std::llround(within.y * grain)},
                     grain),
        sketch.colors.selection);
    sketch.legend(sketch.colors.accent, "the nearest cell");
    sketch.legend(color, "what rounds to the same q and r");

    const glm::dvec2 exact = workspace::to_vec(sketch.end) + glm::dvec2(within.x, within.y);
    const auto error = [](double number) { return std::abs(number - std::round(number)); };
    sketch.fact("Exact", three_decimals({exact.x, exact.y, -exact.x - exact.y}));
    const Coord rounded_s = sketch.end.s() + std::llround(-within.x - within.y);
    sketch.fact("q and r only", sketch.name(guess));
    sketch.fact("All three", explain::inked(Coordinates{guess.q, guess.r, rounded_s}, convention("cube"))
                                 << explain::muted(", with a sum of ") << guess.q + guess.r + rounded_s);
    sketch.fact("Errors", three_decimals({error(within.x), error(within.y), error(within.x + within.y)}));
    sketch.fact("Nearest", sketch.name(sketch.end));
    sketch.preview.code = "pick(pixel, layout)";
}

void sketch_ring_array(Sketch& sketch) {
    constexpr Coord marked_rings = 16;
    for (const Hex cell : hexagon({}, marked_rings)) {
        if (sketch.state.document().top_channel(sketch.site(cell)) == nullptr || cell == Hex{} ||
            sketch.state.course().awaits_answer()) {
            continue;
        }
        if (is_corner(to_ring(cell))) {
            sketch.wash(cell, sketch.colors.muted, 0.45);
        } else if (diagnose::is_false_corner(cell)) {
            sketch.preview.marks.marks.push_back(
                {{sketch.site(cell)}, MarkShape::cross, sketch.colors.error, 1, 0.7});
        }
    }
    const RingPosition place = to_ring(sketch.end);
    const RingNeighbors around = ring_neighbors(place);
    const auto add_group = [&](const char* title, const auto& places, Color color) {
        for (const RingPosition each : places) {
            sketch.wash(from_ring(each), color, 0.85);
        }
        sketch.fact(title, places.empty() ? "none" : join(places, "  ", [](RingPosition each) {
                        return fmt::format("{},{}", each.ring, each.position);
                    }));
        sketch.legend(color, fold_name(title));
    };
    sketch.wash(sketch.end, sketch.colors.selection, 0.85);
    const bool is_real = place.ring > 0 && is_corner(place);
    sketch.fact("Kind", std::array{"the centre", "on a side",
                                   "a corner"}[(place.ring > 0 ? 1 : 0) + (is_real ? 1 : 0)]);
    add_group("Inner", around.inner, sketch.colors.neighbors[2]);
    add_group("Outer", around.outer, sketch.colors.neighbors[1]);
    sketch.legend(sketch.colors.muted, "corners");
    if (place.ring > 0) {
        const double sides = static_cast<double>(place.position) / static_cast<double>(place.ring);
        const double fraction = sides - std::floor(sides);
        // At the threshold, the last digit is the whole story.
        sketch.fact("Fraction", std::abs(fraction - 0.1) < 1e-9 ? format_number(fraction)
                                                                : fmt::format("{:.3f}", fraction));
        sketch.fact("Shortcut", is_real || diagnose::is_false_corner(sketch.end) ? "corner" : "no corner");
    }
    sketch.preview.code = fmt::format("ring_neighbors({{{}, {}}})", place.ring, place.position);
}

} // namespace hexscope::scene
