#pragma once

#include <hexscope/io/table.hpp>

namespace hexscope::io::table {

/// True for rows like those that are published beside a HexJSON map: places that lie side by side, each with
/// a code and a name of its own. Requires two axes. O(rows), and O(1) for over 100,000.
bool is_cartogram(const Table& table);

} // namespace hexscope::io::table
