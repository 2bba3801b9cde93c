#pragma once

#include <string>

namespace hexscope::diagnose {

/// Lays out a JSON array of records, or records that are indented over several lines, with one record a line.
/// Each stays on the line where it began, unless an earlier one has that. Any other text comes back as it is.
std::string one_record_a_line(std::string text);

} // namespace hexscope::diagnose
