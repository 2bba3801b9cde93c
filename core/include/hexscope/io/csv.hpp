#pragma once

#include <hexscope/notation/convention.hpp>

#include <string>
#include <string_view>

namespace hexscope::io {

/// Text as one CSV field: quoted where needed, and with a leading apostrophe where a spreadsheet would run it
/// as a formula. O(length).
std::string csv_field(std::string_view text);

/// As `csv_field`, for a column whose texts all look like numbers: those that would change, such as 1e5 or
/// NA, get the apostrophe. O(length).
std::string csv_text_field(std::string_view text);

/// An unquoted field without the apostrophe that `csv_field` put before it, if it has one. O(length).
std::string_view without_formula_guard(std::string_view field);

/// A cell as CSV, and the heading over it: a field for each axis, or one named `hex` for a label. O(1).
std::string csv_cell(Site site, const Convention& convention);
std::string csv_cell_heading(const Convention& convention);

} // namespace hexscope::io
