#pragma once

#include <hexscope/notation/convention.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace hexscope {

/// Integers joined by commas: "3,-1".
std::string format_coordinates(const Coordinates& numbers);
std::string format_cell(Site site, const Convention& form);

/// Reads a cell as people paste it: `3,-1`, `(3, -1)`, `[3,-1]`, `3 -1`, `3;-1`, `Vector2i(3, -1)`,
/// `{q: 3, r: -1}`, `3.0,-1.0`, a Unicode minus, and Unity's `(3, -1, 0)` in Unity's conventions.
/// Labels decide the order, and must fit the convention. FCC's fourth coordinate may be left out.
/// The error's place is the text.
Result<Site> parse_cell(std::string_view text, const Convention& form);

struct LabeledNumber {
    std::string label; ///< The "q" of "q: 3", as `fold_name` gives it; often empty.
    Coord number = 0;
};

/// The whole numbers of a cell, up to four, as `parse_cell` finds them before it applies a convention.
Result<std::vector<LabeledNumber>> split_cell(std::string_view text);

/// Reads two finite numbers, in the same forms as a cell.
Result<Point> parse_point(std::string_view text);

/// Reads one whole number; `3.0` and `3e0` count as one.
Result<Coord> parse_whole(std::string_view text);

/// Reads one finite number, whatever the locale; it may end in C's `f`.
Result<double> parse_real(std::string_view text);

} // namespace hexscope
