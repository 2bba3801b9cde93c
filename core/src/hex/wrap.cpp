#include <hexscope/hex/wrap.hpp>

namespace hexscope {

Result<WrappedBoard> WrappedBoard::joined(Kind kind, Coord width, Coord height, Stagger stagger) {
    if (width < 1 || height < 1) {
        return Error::of(ErrorCode::out_of_range, "a board needs at least one column and one row");
    }
    if (std::max(width, height) > max_coordinate ||
        !in_range(from_offset({width - 1, height - 1}, stagger))) {
        return Error::of(ErrorCode::out_of_range, "the board's far corner is out of range");
    }
    if (!staggers_rows(stagger) && !is_even(width)) {
        return Error::of(ErrorCode::invalid_argument, "staggered columns join up only if the width is even");
    }
    if (staggers_rows(stagger) && kind == Kind::torus && !is_even(height)) {
        return Error::of(ErrorCode::invalid_argument, "staggered rows join up only if the height is even");
    }
    return WrappedBoard(kind, 0, rectangle(width, height, stagger));
}

Result<WrappedBoard> WrappedBoard::cylinder(Coord width, Coord height, Stagger stagger) {
    return joined(Kind::cylinder, width, height, stagger);
}

Result<WrappedBoard> WrappedBoard::torus(Coord width, Coord height, Stagger stagger) {
    return joined(Kind::torus, width, height, stagger);
}

} // namespace hexscope
