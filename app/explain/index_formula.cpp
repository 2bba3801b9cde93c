#include "explain/index_formula.hpp"

#include <hexscope/lattice/fcc.hpp>

namespace hexscope::explain {
namespace {

Span first(std::string_view letter) { return {std::string(letter), Ink::first_axis}; }
Span second(std::string_view letter) { return {std::string(letter), Ink::second_axis}; }
Span first(Coord value) { return operand(value, Ink::first_axis); }
Span second(Coord value) { return operand(value, Ink::second_axis); }

RichText equals(Coord index) { return RichText(" = ") << number(index, Ink::accent); }

RichText moved_to_origin(Hex cell, Hex origin) {
    const Hex moved = cell + origin;
    return RichText(first("a")) << " = " << number(cell.q, Ink::first_axis) << " + " << origin.q << " = "
                                << first(moved.q) << ",   " << second("b") << " = "
                                << number(cell.r, Ink::second_axis) << " + " << origin.r << " = "
                                << number(moved.r, Ink::second_axis);
}

} // namespace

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
        return RichText("index = (") << Span{"layer", Ink::layer_axis} << " + N)·cells + row index";
    }
    const RichText cube = RichText("((") << Span{"z", Ink::third_axis} << " + N)·2N + " << second("y")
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
        return {RichText("row ") << number(cell.r, Ink::second_axis) << " starts at slot "
                                 << board.row_start(cell.r) << ", with q = " << board.first_q(cell.r),
                RichText() << board.row_start(cell.r) << " + " << first(cell.q) << " − "
                           << operand(board.first_q(cell.r)) << result};
    case Layout::spiral: {
        const auto [k, position] = to_ring(cell);
        const RichText place = RichText("ring ")
                               << first("k") << " = " << first(k) << ", position " << second(position);
        return {place, k == 0 ? RichText("the centre") << result
                              : RichText("1 + 3·")
                                    << first(k) << "·" << (k - 1) << " + " << second(position) << result};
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
            RichText("(") << number(cell.q, Ink::first_axis) << " + " << board.hexmod_stride() << "·"
                          << second(cell.r) << ") mod " << board.cells() << result};
}

std::vector<RichText> worked_index(const SolidLayout& solid, Site site) {
    const RichText result = equals(*solid.index(site));
    const Coord n = solid.size;
    if (solid.packing == Packing::hex_layers) {
        const Coord in_board = solid.board().index(site.cell());
        return {RichText("slot ") << in_board << " of its layer's packed rows",
                RichText("(") << number(site.layer, Ink::layer_axis) << " + " << n << ")·"
                              << solid.slots_per_layer() << " + " << in_board << result};
    }
    const auto [x, y, z] = to_cubic(to_fcc(site));
    const RichText cube = RichText("(") << number(z + n, Ink::third_axis) << "·" << solid.side() << " + "
                                        << second(y + n) << ")·" << solid.side() << " + " << first(x + n);
    return {RichText("cubic ") << number(x, Ink::first_axis) << ", " << number(y, Ink::second_axis) << ", "
                               << number(z, Ink::third_axis) << "; add N = " << n << " to each",
            solid.packing == Packing::cubic ? RichText(cube) << result
                                            : RichText("(") << cube << ") / 2" << result};
}

} // namespace hexscope::explain
