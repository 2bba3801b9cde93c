#pragma once

#include <hexscope/map/document.hpp>

// Maps as rectangles of staggered rows or columns.

namespace hexscope::io {

/// True if the two give every cell the same numbers.
bool same_numbers(const Convention& a, const Convention& b);

/// Whichever of odd-r, even-r, odd-q and even-q has the same numbers as `form`; failing that, the odd one
/// with that top.
const Convention& stagger_for(const Convention& form, Orientation top);

/// The least rectangle around both. One without cells counts as none.
Frame joined(Frame a, Frame b);

/// Around the values of all channels, hidden ones too.
Frame value_bounds(Document document, const Convention& stagger);

/// The document's frame, if it is a rectangle in that stagger too.
std::optional<Frame> frame_in(const Document& document, const Convention& stagger);

} // namespace hexscope::io
