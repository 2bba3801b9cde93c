#pragma once

#include "workspace/workspace.hpp"

namespace hexscope::workspace {

/// Reads "3,-1" in `form`, or "odd-q 3,-1" in the convention named. A cell lands in the implied layer.
Result<Site> parse_destination(const Workspace& state, std::string_view text, const Convention& form);

} // namespace hexscope::workspace
