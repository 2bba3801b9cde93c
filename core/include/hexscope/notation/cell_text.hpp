#pragma once

#include <hexscope/notation/convention.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace hexscope {

/// Integers joined by commas: "3,-1". O(1).
std::string format_coordinates(const Coordinates& numbers);

/// A site as the convention writes it: "3,-1", or its label if it has `labels`. Requires a site in range.
/// O(1).
std::string format_cell(Site site, const Convention& convention);

/// Column 3 and row 4 as `0304` or `C4`. Digits have a point between them if either number is negative or
/// over 99: `100.04`. Letters go on with AA after Z, and a cell that has none is written as numbers. O(1).
std::string format_label(const Coordinates& numbers, LabelStyle style);

/// The column and the row of `0304`, `03.04` or `C4`; empty for any other text. O(1).
std::optional<Coordinates> split_label(std::string_view text);

/// Reads a cell as people paste it: `3,-1`, `(3, -1)`, `[3,-1]`, `3 -1`, `3;-1`, `Vector2i(3, -1)`,
/// `{q: 3, r: -1}`, `3.0,-1.0`, a Unicode minus, and Unity's `(3, -1, 0)` in Unity's conventions, and a
/// tabletop label in an offset one. Names such as `q:` decide the order, and must fit the convention. FCC's
/// fourth coordinate may be left out. The error's place is the text. Refuses a cell out of range. O(length).
Result<Site> parse_cell(std::string_view text, const Convention& convention);

struct LabeledNumber {
    std::string label; ///< The "q" of "q: 3", as `fold_name` gives it; often empty.
    Coord number = 0;
};

/// The whole numbers of a cell, up to four, as `parse_cell` finds them before it applies a convention.
/// O(length).
Result<std::vector<LabeledNumber>> split_cell(std::string_view text);

/// Reads two finite numbers, written in any way that a cell may be. O(length).
Result<Point> parse_point(std::string_view text);

/// Reads one whole number that fits 64 bits; `3.0` and `3e0` count as one. O(length).
Result<Coord> parse_whole(std::string_view text);

/// Reads one finite number, whatever the locale; it may end in C's `f`. O(length).
Result<double> parse_real(std::string_view text);

} // namespace hexscope
