#pragma once

#include "tiled/syntax/element.hpp"

#include <hexscope/map/document.hpp>

namespace hexscope::io::tiled {

/// Larger layers are compressed, unless they came as CSV.
inline constexpr Coord max_csv_cells = Coord{1} << 20U;

/// Gives each tile layer the values of its channel, which are tiles by now. `size` is empty for an infinite
/// map.
void fill_layers(Element& map, const Document& document, const Convention& offsets,
                 std::optional<MapRectangle> size, bool as_json);

} // namespace hexscope::io::tiled
