#pragma once

#include "reading.hpp"

// Tables whose cells are tabletop labels, such as 0304 or C4.
namespace hexscope::io::table {

/// Empty unless nearly every row has a label in one column.
std::optional<Dialect> detect_labelled(std::string_view sample);

/// The fields of a line that is laid out in columns, as Traveller's sector files are.
std::vector<std::string_view> split_at_columns(std::string_view line, const std::vector<std::size_t>& starts);

} // namespace hexscope::io::table
