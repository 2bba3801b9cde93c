#pragma once

#include <string>
#include <string_view>

namespace hexscope::io {

/// Text as one CSV field: quoted where needed, and with a leading apostrophe where a spreadsheet would run
/// it as a formula.
std::string csv_field(std::string_view text);

} // namespace hexscope::io
