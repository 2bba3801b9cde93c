#pragma once

#include <hexscope/map/channel.hpp>

// Battle for Wesnoth's terrain codes: `Base` or `Base^Overlay`, where the first letter gives the class.

namespace hexscope::io::wesnoth {

inline constexpr std::string_view off_map = "_off^_usr";

/// True for anything that a map may hold as a code, add-ons' own included.
bool is_code(std::string_view text);

/// A colour, and a cost and sight as for a soldier on foot. Requires a code.
Swatch terrain_swatch(std::string_view code);

/// One of the game's codes for some other terrain: by a word in its name, or else the nearest in colour. It
/// can be entered if the swatch can, unless that is plain.
std::string_view closest_code(const Swatch& swatch);

} // namespace hexscope::io::wesnoth
