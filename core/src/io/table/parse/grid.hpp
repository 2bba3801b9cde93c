#pragma once

#include "reading.hpp"

// Tables that are pictures of the map: row y, column x.
namespace hexscope::io::table {

/// Finds the delimiter, and any titles and any numbers along the top and the left side.
Result<Dialect> grid_dialect(std::string_view sample);

/// As `read_delimited`.
std::size_t read_grid(const Piece& piece, Reading& reading);

/// The first four numbers of a row, or zeros.
using RowStart = std::array<Coord, 4>;
inline constexpr std::size_t most_judged_rows = 5000;

/// True if rows of `width` unnamed numbers could as well be a picture as a cell and its values each.
bool may_be_picture(std::span<const RowStart> starts, std::size_t width);
bool may_be_picture(const Table& table, std::size_t width);

/// True for rows of equally many bare words or numbers, which no log has.
bool is_block_of_values(std::string_view sample);

} // namespace hexscope::io::table
