#pragma once

#include "codegen/expand.hpp"
#include "codegen/game_code.hpp"

namespace hexscope::app::codegen {

/// All that the templates know of a convention.
Values template_values(const Target& target);

} // namespace hexscope::app::codegen
