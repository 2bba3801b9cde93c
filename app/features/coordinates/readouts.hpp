#pragma once

#include "features/modes.hpp"
#include "workspace/workspace.hpp"

namespace hexscope::app::coordinates {

inline constexpr Panel coordinates_panel{.name = "coordinates",
                                         .mode = &geometry_mode,
                                         .has_bold_labels = true,
                                         .has_legend_in_3d = true,
                                         .is_optional = true};

/// Reads "3,-1" in `convention`, or "odd-q 3,-1" in the convention named. A cell lands in the implied layer.
Result<Site> parse_cell_to_go_to(const Workspace& state, std::string_view text, const Convention& convention);

/// The distance, difference and shared row of the last two selected cells, or else of the picked and the last
/// hovered. Empty if there is no such pair.
std::vector<Fact> distance_facts(const Workspace& state);

} // namespace hexscope::app::coordinates
