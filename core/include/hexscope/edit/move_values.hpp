#pragma once

#include <hexscope/edit/patch.hpp>

namespace hexscope {

struct SiteMove {
    Site from;
    Site to;
};

/// Lifts the values of the visible channels from every `from`, then sets them down at each `to`, so moves
/// may overlap or form a cycle. An empty `from` leaves its `to` as it is.
Patch move_values(Document& document, std::span<const SiteMove> moves);

} // namespace hexscope
