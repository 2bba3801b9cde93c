#include "features/storage/storage.hpp"

#include "drawing/cell_formulas.hpp"

#include <hexscope/lattice/fcc.hpp>

namespace hexscope::app::storage {
namespace {

LayoutCost solid_cost(const StorageSetup& setup, const Stacking& stacking) {
    const SolidLayout& solid = setup.solid;
    LayoutCost cost{std::string(name(solid.packing)), solid.sites(), solid.length() * setup.slot_bytes, 0, 0};
    for (Coord slot = 0; slot < solid.length(); ++slot) {
        const Coord lines = solid.site(slot) ? std::ssize(touched_lines(setup, stacking, slot)) : 0;
        cost.mean_lines += static_cast<double>(lines) / static_cast<double>(solid.sites());
        cost.worst_lines = std::max(cost.worst_lines, lines);
    }
    return cost;
}

double waste_share(StorageSetup setup, Coord radius) {
    setup.board.radius = setup.solid.size = radius;
    return static_cast<double>(setup.waste()) / static_cast<double>(setup.length());
}

Span first(std::string_view letter) { return {std::string(letter), TextRole::first_axis}; }
Span second(std::string_view letter) { return {std::string(letter), TextRole::second_axis}; }
Span first(Coord value) { return operand(value, TextRole::first_axis); }
Span second(Coord value) { return operand(value, TextRole::second_axis); }

RichText equals(Coord index) { return RichText(" = ") << number_text(index, TextRole::accent); }

RichText moved_to_origin(Hex cell, Hex origin) {
    const Hex moved = cell + origin;
    return RichText(first("a")) << " = " << number_text(cell.q, TextRole::first_axis) << " + " << origin.q
                                << " = " << first(moved.q) << ",   " << second("b") << " = "
                                << number_text(cell.r, TextRole::second_axis) << " + " << origin.r << " = "
                                << number_text(moved.r, TextRole::second_axis);
}

} // namespace

std::set<Coord> neighbor_slots(const StorageSetup& setup, const Stacking& stacking, Coord slot) {
    std::set<Coord> slots;
    if (const std::optional<Site> site = setup.site_at(slot, 0)) {
        for (const Site neighbor : stacking.neighbors(*site)) {
            const std::optional<Coord> index = setup.index_of(neighbor);
            if (index && (setup.in_3d || neighbor.layer == site->layer)) {
                slots.insert(*index);
            }
        }
    }
    return slots;
}

std::set<Coord> touched_lines(const StorageSetup& setup, const Stacking& stacking, Coord slot) {
    const Coord per_line = cache_line_bytes / setup.slot_bytes;
    std::set<Coord> lines{slot / per_line};
    for (const Coord neighbor : neighbor_slots(setup, stacking, slot)) {
        lines.insert(neighbor / per_line);
    }
    return lines;
}

std::vector<Fact> storage_facts(const StorageSetup& setup) {
    const Coord used = setup.length() - setup.waste();
    const double share = 100 * static_cast<double>(setup.waste()) / static_cast<double>(setup.length());
    RichText array = count_of(setup.length(), "slot");
    if (setup.is_rectangle()) {
        array << muted(fmt::format(" = W × H, with W = {}", setup.board.width));
    } else if (!setup.in_3d && setup.board.length() == setup.board.side() * setup.board.side()) {
        array << muted(fmt::format(" = h × h, with h = {}", setup.board.side()));
    }
    std::vector<Fact> facts{
        {"Array", array},
        {"Waste", RichText(fmt::format("{} ({:.2f}%)", count_of(setup.waste(), "slot"), share))
                      << muted(", beside " + count_of(used, setup.in_3d ? "site" : "cell"))}};
    if (setup.in_3d || setup.is_rectangle()) {
        return facts;
    }
    const BoardLayout& board = setup.board;
    const Coord middle = board.index({});
    if (board.layout == Layout::square || board.layout == Layout::rhombus) {
        const Coordinates origin{middle / board.side(), middle % board.side()};
        facts.push_back({"2D origin", colored(origin, convention("odd-q")) << muted(", in slot ") << middle});
    } else {
        facts.push_back({"Origin", RichText("slot ") << middle});
    }
    facts.push_back({"Cube origin", colored(in_layer(board.cube_origin(), 0), convention("cube"))});
    return facts;
}

std::vector<LayoutCost> layout_costs(const StorageSetup& setup, const Stacking& stacking) {
    std::vector<LayoutCost> costs;
    if (setup.in_3d) {
        for (StorageSetup each = setup; const Packing packing : packings) {
            each.solid.packing = packing;
            costs.push_back(solid_cost(each, packing == Packing::hex_layers ? stacking : Stacking::fcc()));
        }
        return costs;
    }
    for (BoardLayout board = setup.board; const Layout layout : all_layouts) {
        board.layout = layout;
        const CacheCost cost = cache_cost(board, setup.slot_bytes);
        costs.push_back({std::string(name(layout)), board.cells(), board.length() * setup.slot_bytes,
                         cost.mean, cost.worst});
    }
    return costs;
}

Drawing waste_plot(const StorageSetup& setup, glm::dvec2 size, Pen pen) {
    const Theme& colors = *pen.colors;
    const Coord chosen = setup.in_3d ? setup.solid.size : setup.board.radius;
    const Coord least = setup.in_3d ? 1 : 0;
    const Coord last = std::max<Coord>(10, ceil_div(chosen, 10) * 10);
    const double limit = setup.in_3d ? 0.5 : 0.25;
    const double text = 12 * pen.scale;
    const glm::dvec2 low{34 * pen.scale, 8 * pen.scale};
    const glm::dvec2 high = size - glm::dvec2(10, 18) * pen.scale;
    const auto point = [&](Coord radius, double share) {
        return glm::dvec2(low.x + (high.x - low.x) * static_cast<double>(radius) / static_cast<double>(last),
                          high.y - (high.y - low.y) * share / limit);
    };
    Drawing drawing;
    for (const double share : {0.0, 0.4 * limit, 0.8 * limit, limit}) {
        drawing.emplace_back(Polyline{{point(0, share), point(last, share)}, colors.border, pen.scale});
        drawing.emplace_back(Label{point(0, share) - glm::dvec2(5 * pen.scale, 0),
                                   muted(fmt::format("{:.0f}%", 100 * share)), text, 1});
    }
    for (Coord radius = 0; radius <= last; radius += last / 5) {
        drawing.emplace_back(
            Label{point(radius, 0) + glm::dvec2(0, 11 * pen.scale), muted(std::to_string(radius)), text});
    }
    const auto add_curve = [&](const StorageSetup& of, Color color, double weight) {
        Polyline curve{{}, color, weight * pen.scale};
        for (Coord radius = least; radius <= last; ++radius) {
            curve.points.push_back(point(radius, waste_share(of, radius)));
        }
        drawing.emplace_back(std::move(curve));
    };
    StorageSetup wasteful = setup;
    wasteful.board.layout = Layout::square;
    wasteful.solid.packing = Packing::cubic;
    add_curve(wasteful, colors.muted, 1);
    add_curve(setup, colors.accent, 2);
    const glm::dvec2 now = point(chosen, waste_share(setup, chosen));
    drawing.emplace_back(Circle{now, 4 * pen.scale, colors.selection, colors.panel, pen.scale});
    const char* remark = setup.in_3d ? "cubic: always half" : "square and rhombus approach 25%";
    drawing.emplace_back(Label{point(last, 0.6 * limit), muted(remark), text, 1});
    return drawing;
}

RichText index_formula(Layout layout) {
    RichText text("index = ");
    switch (layout) {
    case Layout::square:
        return text << first("a") << "·h + " << second("b") << " + floor(" << first("a") << "/2)";
    case Layout::rhombus: return text << second("b") << "·h + " << first("a");
    case Layout::rows:
        return text << "start[" << second("r") << "] + " << first("q") << " − first_q[" << second("r") << "]";
    case Layout::spiral:
        return text << "1 + 3" << first("k") << "(" << first("k") << " − 1) + " << second("position");
    case Layout::rectangle: return text << second("y") << "·W + " << first("x");
    case Layout::hexmod: break;
    }
    return text << "(" << first("q") << " + (3N + 2)·" << second("r") << ") mod cells";
}

RichText index_formula(Packing packing) {
    if (packing == Packing::hex_layers) {
        return RichText("index = (") << Span{"layer", TextRole::layer_axis} << " + N)·cells + row index";
    }
    const RichText cube = RichText("((") << Span{"z", TextRole::third_axis} << " + N)·2N + " << second("y")
                                         << " + N)·2N + " << first("x") << " + N";
    return packing == Packing::cubic ? RichText("index = ") << cube
                                     : RichText("index = (") << cube << ") / 2";
}

std::vector<RichText> worked_index(const BoardLayout& board, Hex cell) {
    const RichText result = equals(board.index(cell));
    const Hex moved = cell + board.cube_origin();
    switch (board.layout) {
    case Layout::square:
        return {moved_to_origin(cell, board.cube_origin()),
                RichText(first(moved.q)) << "·" << board.side() << " + " << second(moved.r) << " + floor("
                                         << first(moved.q) << "/2)" << result};
    case Layout::rhombus:
        return {moved_to_origin(cell, board.cube_origin()),
                RichText(second(moved.r)) << "·" << board.side() << " + " << first(moved.q) << result};
    case Layout::rows:
        return {RichText("row ") << number_text(cell.r, TextRole::second_axis) << " starts at slot "
                                 << board.row_start(cell.r) << ", with q = " << board.first_q(cell.r),
                RichText() << board.row_start(cell.r) << " + " << first(cell.q) << " − "
                           << operand(board.first_q(cell.r)) << result};
    case Layout::spiral: {
        const auto [k, position] = to_ring(cell);
        const RichText sum = RichText("1 + 3·") << first(k) << "·" << (k - 1) << " + " << second(position);
        return {RichText("ring ") << first("k") << " = " << first(k) << ", position " << second(position),
                RichText(k == 0 ? "the centre" : sum) << result};
    }
    case Layout::rectangle: {
        const auto [x, y] = to_offset(cell, board.stagger);
        return {RichText("column ") << first("x") << " = " << first(x) << ", row " << second("y") << " = "
                                    << second(y),
                RichText(second(y)) << "·" << board.width << " + " << first(x) << result};
    }
    case Layout::hexmod: break;
    }
    return {RichText("neighbours are ±1, ±")
                << (board.hexmod_stride() - 1) << " and ±" << board.hexmod_stride() << " away",
            RichText("(") << number_text(cell.q, TextRole::first_axis) << " + " << board.hexmod_stride()
                          << "·" << second(cell.r) << ") mod " << board.cells() << result};
}

std::vector<RichText> worked_index(const SolidLayout& solid, Site site) {
    const RichText result = equals(*solid.index(site));
    const Coord n = solid.size;
    if (solid.packing == Packing::hex_layers) {
        const Coord in_board = solid.board().index(site.cell());
        return {RichText("slot ") << in_board << " of its layer's packed rows",
                RichText("(") << number_text(site.layer, TextRole::layer_axis) << " + " << n << ")·"
                              << solid.slots_per_layer() << " + " << in_board << result};
    }
    const auto [x, y, z] = to_cubic(to_fcc(site));
    const RichText cube = RichText("(")
                          << number_text(z + n, TextRole::third_axis) << "·" << solid.side() << " + "
                          << second(y + n) << ")·" << solid.side() << " + " << first(x + n);
    return {RichText("cubic ") << number_text(x, TextRole::first_axis) << ", "
                               << number_text(y, TextRole::second_axis) << ", "
                               << number_text(z, TextRole::third_axis) << "; add N = " << n << " to each",
            solid.packing == Packing::cubic ? RichText(cube) << result
                                            : RichText("(") << cube << ") / 2" << result};
}

} // namespace hexscope::app::storage
