#pragma once

#include <hexscope/io/table.hpp>

namespace hexscope::io::table {

/// Gives a column the kind, palette and settings that its file lists for it, as far as its values allow.
void apply_declared(const Channel& declared, TableColumn& column);

} // namespace hexscope::io::table
