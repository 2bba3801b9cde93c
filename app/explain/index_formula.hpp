#pragma once

#include "explain/rich_text.hpp"

#include <hexscope/storage/solid_layout.hpp>

namespace hexscope::explain {

/// The layout's formula in letters.
RichText index_formula(Layout layout);
RichText index_formula(Packing packing);

/// The same with a cell's numbers filled in; the last line ends in the index. Requires a cell on the board.
std::vector<RichText> worked_index(const BoardLayout& board, Hex cell);
std::vector<RichText> worked_index(const SolidLayout& solid, Site site);

} // namespace hexscope::explain
