#pragma once

#include <optional>
#include <string_view>

// The terrain that Battle for Wesnoth 1.16 has without add-ons.
namespace hexscope::io::wesnoth {

/// True if the game loads a map that has it.
bool is_game_code(std::string_view code);

/// To a unit of the `smallfoot` move type; empty if it cannot enter. A part that the game lacks counts as
/// the commonest that begins with its letter.
std::optional<double> foot_cost(std::string_view code);

} // namespace hexscope::io::wesnoth
