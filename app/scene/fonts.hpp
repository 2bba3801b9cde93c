#pragma once

#include <string_view>

// The font files that the build compiles in, for the window and for figures.

namespace hexscope::embedded {

std::string_view regular_font();
std::string_view bold_font();

} // namespace hexscope::embedded
