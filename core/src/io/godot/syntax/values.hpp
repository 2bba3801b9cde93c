#pragma once

#include <hexscope/hex/pixel.hpp>
#include <hexscope/map/color.hpp>

#include <string>
#include <string_view>
#include <vector>

// Godot's values as text. Each reader gives its fallback for a value that is absent or of another type.
namespace hexscope::io::godot {

/// A String or a StringName without its quotes and escapes, and anything else as it is.
std::string text_of(std::string_view value);

double number_of(std::string_view value, double fallback);
bool flag_of(std::string_view value, bool fallback);

/// What stands between the brackets of `Vector2i(3, 4)`.
std::string_view arguments_of(std::string_view value);

/// Up to four, each within ±10⁹.
std::vector<double> numbers_of(std::string_view value);
Point point_of(std::string_view value, Point fallback);
Color color_of(std::string_view value, Color fallback);

/// Godot cannot hold U+0000, which becomes U+FFFD.
std::string string_literal(std::string_view text);

/// With a point or an exponent, since 2 would be an int.
std::string float_literal(double number);
std::string color_literal(Color color);

} // namespace hexscope::io::godot
