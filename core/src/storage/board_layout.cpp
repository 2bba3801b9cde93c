#include <hexscope/storage/board_layout.hpp>

#include <hexscope/text.hpp>

namespace hexscope {
namespace {

Hex hexmod_cell(const BoardLayout& board, Coord index) {
    // This cell has the right index. It lies on the board or on one of three copies that tile the plane.
    const Hex unwrapped{index % board.hexmod_stride(), index / board.hexmod_stride()};
    const Coord n = board.radius;
    for (const Hex copy : {Hex{0, 0}, Hex{n + 1, n}, Hex{2 * n + 1, -n - 1}}) {
        if (board.contains(unwrapped - copy)) {
            return unwrapped - copy;
        }
    }
    return unwrapped - Hex{3 * n + 2, -1};
}

} // namespace

std::string_view name(Layout layout) {
    switch (layout) {
    case Layout::square: return "square";
    case Layout::rhombus: return "rhombus";
    case Layout::rows: return "rows";
    case Layout::spiral: return "spiral";
    case Layout::hexmod: return "hexmod";
    case Layout::rectangle: return "rectangle";
    }
    return {};
}

std::string_view summary(Layout layout) {
    switch (layout) {
    case Layout::square: return "Odd-q offset coordinates, column by column";
    case Layout::rhombus: return "Axial coordinates, row by row";
    case Layout::rows: return "Rows of differing length, packed";
    case Layout::spiral: return "Ring after ring, from the centre";
    case Layout::hexmod: return "Neighbours are constant steps, and the board wraps around";
    case Layout::rectangle: return "A rectangle of offset coordinates, row by row";
    }
    return {};
}

Result<Layout> find_layout(std::string_view text) {
    for (const Layout layout : layouts) {
        if (name(layout) == fold_name(text)) {
            return layout;
        }
    }
    return Error::of(ErrorCode::unknown_name,
                     "unknown layout " + quote(text) + "; choose from " +
                         join(layouts, ", ", [](Layout layout) { return name(layout); }));
}

Hex BoardLayout::slot_cell(Coord index) const {
    assert(index >= 0 && index < length());
    const Coord major = index / side();
    const Coord minor = index % side();
    switch (layout) {
    case Layout::square: return Hex{major, minor - floor_half(major)} - cube_origin();
    case Layout::rhombus: return Hex{minor, major} - cube_origin();
    case Layout::rows: {
        const Coord r = last_where(-radius, radius, [&](Coord row) { return row_start(row) <= index; });
        return {first_q(r) + index - row_start(r), r};
    }
    case Layout::spiral: return from_spiral(index);
    case Layout::rectangle: return from_offset({minor, major}, stagger);
    case Layout::hexmod: break;
    }
    return hexmod_cell(*this, index);
}

std::optional<Hex> BoardLayout::cell(Coord index) const {
    if (index < 0 || index >= length()) {
        return std::nullopt;
    }
    const Hex found = slot_cell(index);
    return contains(found) ? std::optional(found) : std::nullopt;
}

} // namespace hexscope
